package analysis

import (
	"errors"
	"math"

	"github.com/snakes/snakes/internal/markov"
)

// means solves the table. It returns each state's mean rounds times its chance to finish.
func (a *analyzer) means() []float64 {
	meter := a.meter("solving", markov.SolveBudget)
	s, err := markov.Solve(a.table, meter)
	if err != nil {
		if !a.table.MayStick() {
			a.Solo.FinishProbability = 1
		}
		if errors.Is(err, markov.ErrRange) {
			a.note("The means, and all that builds on them, are out of reach: " +
				"a win is so rare or so slow that its figures pass 1e290. Take some snakes away.")
		} else {
			a.note("The means, and all that builds on them, are out of reach: "+
				"so many long jumps on so large a board pass the budget of %s or 240 MB. "+
				"Use shorter jumps or fewer cells, or simulate the game.", billions(markov.SolveBudget))
		}
		return nil
	}
	a.solution = s
	a.stepsToSolve = markov.SolveBudget - meter.Left()
	rounds := s.Turns
	if !turnsAreRounds(a.table) {
		rounds = s.Rounds()
	}
	a.Solo.FinishProbability = min(s.Finish[s.Start], 1)
	a.Solo.MeanTurns = s.MeanTurns(s.Start)
	a.Solo.MeanRounds = rounds[s.Start] / s.Finish[s.Start]
	return rounds
}

func turnsAreRounds(table *markov.Table) bool {
	for i := range table.Moves {
		if table.Moves[i].Rounds != 1 {
			return false
		}
	}
	return true
}

// spread works out the standard deviation of the rounds.
func (a *analyzer) spread(rounds []float64) {
	s := a.solution
	mean := a.Solo.MeanRounds
	square := s.Expect(func(_ int32, m markov.Move) float64 {
		r := float64(m.Rounds)
		return r*r*s.Finish[m.Next] + 2*r*rounds[m.Next]
	})
	variance := square[s.Start]/s.Finish[s.Start] - mean*mean

	// On a long board the spread is small beside the mean, and that difference loses
	// its digits. Then add up how much each move changes the outlook. (That sum in
	// turn fails for enormous means, whose spread is never small.)
	const smallBy = 1000
	if variance < mean*mean/smallBy {
		surprise := s.Expect(func(from int32, m markov.Move) float64 {
			if s.Finish[m.Next] == 0 || s.Finish[from] == 0 {
				return 0
			}
			change := float64(m.Rounds) + rounds[m.Next]/s.Finish[m.Next] - rounds[from]/s.Finish[from]
			return change * change * s.Finish[m.Next]
		})
		variance = surprise[s.Start] / s.Finish[s.Start]
	}
	if math.IsInf(variance, 0) || math.IsNaN(variance) {
		a.note("The standard deviation is out of reach: its square passes 1e308.")
		return
	}
	a.Solo.StddevRounds = math.Sqrt(variance)
}
