package analysis

import (
	"github.com/snakes/snakes/internal/markov"
)

// raceFrom races tokens that do not affect each other from where they stand.
func raceFrom(table *markov.Table, tokens []markov.Token, meter *markov.Meter) (raceResult, error) {
	const maxStatesFollowed = 5_000_000
	solution, err := markov.Solve(table, meter)
	if err != nil {
		return raceResult{}, err
	}
	soonest := solution.MeanTurns(table.Start)
	for _, token := range tokens {
		if table.States[token.State].Open() {
			soonest = min(soonest, solution.MeanTurns(token.State))
		}
	}
	course, err := newCourse(solution, meter, soonest)
	if err != nil {
		return raceResult{}, err
	}
	runners := map[int32]*runner{}
	var entrants []entrant
	for _, token := range tokens {
		if runners[token.State] == nil {
			if len(runners) > maxStatesFollowed/len(table.States) {
				return raceResult{}, markov.ErrBudget
			}
			runners[token.State] = course.runner(token.State)
		}
		entrants = append(entrants, entrant{runner: runners[token.State], wait: token.Wait})
	}
	result, err := race(entrants, meter)
	result.stalemate = 1
	stuck := solution.StuckChances()
	for _, token := range tokens {
		result.stalemate *= stuck[token.State]
	}
	return result, err
}

// An entrant is a seat in a race. Seats in the same state share a runner.
type entrant struct {
	runner *runner
	wait   int // rounds before its first
}

type raceResult struct {
	bySeat        []float64
	byRound       Distribution
	rounds, turns float64 // each win's, times its chance
	stalemate     float64
}

// newRaceResult is that of a race which nobody has won yet.
func newRaceResult(seats int) raceResult {
	return raceResult{bySeat: make([]float64, seats), byRound: Distribution{0}}
}

// addRound takes the chance of a win in the next round.
func (r *raceResult) addRound(wins float64) {
	number := len(r.byRound)
	r.byRound = append(r.byRound, wins)
	r.rounds += float64(float64(number) * wins)
}

// race combines players who do not affect each other. A seat wins in a round if it
// finishes then, the seats before it have not finished after that round, and the
// seats behind it had not after the round before.
func race(seats []entrant, meter *markov.Meter) (raceResult, error) {
	const stepsForASeat = 8
	result := newRaceResult(len(seats))
	behind := make([]share, len(seats)+1)
	behind[len(seats)] = share{chance: 1}
	won := 0.0
	for number := 1; ; number++ {
		for seat := len(seats) - 1; seat >= 0; seat-- {
			before, _ := seats[seat].runner.after(number - 1 - seats[seat].wait) // known since the last round
			behind[seat] = before.still.and(behind[seat+1])
		}
		ahead := share{chance: 1}
		var wins share
		mayStillFinish := 0.0 // the seats' chances to, added up
		for seat, entrant := range seats {
			now, err := entrant.runner.after(number - entrant.wait)
			if err != nil {
				return raceResult{}, err
			}
			win := ahead.and(now.finish).and(behind[seat+1])
			result.bySeat[seat] += win.chance
			wins = wins.plus(win)
			ahead = ahead.and(now.still)
			if now.toCome > 0 {
				mayStillFinish += now.toCome / now.still.chance
			}
		}
		result.addRound(wins.chance)
		result.turns += wins.turns
		won += wins.chance
		// A later win needs everyone to be still playing, and someone not to be stuck.
		mostToCome := ahead.chance * min(mayStillFinish, 1)
		if mostToCome <= negligible*won {
			return result, nil
		}
		if err := meter.Spend(stepsForASeat*len(seats), won); err != nil {
			return raceResult{}, err
		}
	}
}
