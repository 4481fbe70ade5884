package analysis

import (
	"math"
	"slices"

	"github.com/snakes/snakes/internal/words"
)

// newGame fills in as much of the game's figures as needs no distribution.
func (a *analyzer) newGame() {
	players := a.options.Players
	nan := math.NaN()
	a.Game = &Game{Players: players, StalemateProbability: nan, MeanRounds: nan, MeanTurns: nan, MeanMinutes: nan}
	if !a.table.MayStick() {
		a.Game.StalemateProbability = 0
	} else if a.solution != nil {
		a.Game.StalemateProbability = math.Pow(a.solution.StuckChances()[a.table.Start], float64(players))
	}
	if players == 1 && a.solution != nil {
		a.setGame([]float64{a.Solo.FinishProbability}, a.Solo.MeanRounds, a.Solo.MeanTurns)
	}
}

// playOut fills in the figures of a game whose tokens meet, or that is under way.
func (a *analyzer) playOut(m *moment) {
	result, err := m.playOut(a.meter)
	switch {
	case err != nil && m.interact:
		a.note("The figures of the whole game are out of reach: "+
			"under capture, so many tokens on so many cells pass the budget of %s moves or %s. "+
			"`snakes simulate` estimates them.", words.Number(maxJointMoves), billions(jointBudget))
	case err != nil:
		a.note("The figures of the whole game are out of reach: following it to its end passes the budget of %s. "+
			"`snakes simulate` estimates them.", roundsBudgetInWords)
	default:
		a.Game = &Game{Players: m.allSeats, StalemateProbability: result.stalemate}
		a.setRace(result)
	}
}

func (a *analyzer) setRace(result raceResult) {
	won := result.byRound.Total()
	a.setGame(result.bySeat, result.rounds/won, result.turns/won)
	a.Game.Distribution = result.byRound
}

func (a *analyzer) setGame(wins []float64, rounds, turns float64) {
	a.Game.WinProbability = wins
	a.Game.MeanRounds = rounds
	a.Game.MeanTurns = turns
	a.Game.MeanMinutes = turns * a.options.SecondsPerTurn / 60
}

// lengths follows a lone player round by round, and races several such players.
func (a *analyzer) lengths() {
	// Even a bell curve needs so many deviations to fall to 1e-12, so much is known at once.
	const deviations = 7
	lone, err := a.loneRunner(a.Solo.MeanRounds + deviations*a.Solo.StddevRounds)
	if err == nil {
		err = lone.runToEnd()
	}
	if err != nil {
		if a.Game != nil && a.Game.Players > 1 {
			a.noteTooLong("The distribution, the median, the mode, and the length and winners of a whole game")
		} else {
			a.noteTooLong("The distribution, the median and the mode")
		}
		return
	}
	for _, round := range lone.rounds {
		a.Solo.Distribution = append(a.Solo.Distribution, round.finish.chance)
	}
	a.Solo.MedianRounds = a.Solo.Distribution.Quantile(0.5)
	a.Solo.ModeRounds = a.Solo.Distribution.mode()

	switch {
	case a.Game == nil:
	case a.Game.Players == 1:
		a.Game.Distribution = slices.Clone(a.Solo.Distribution)
	default:
		seats := slices.Repeat([]entrant{{runner: lone}}, a.Game.Players)
		result, err := race(seats, lone.meter)
		if err != nil {
			a.noteTooLong("The length and winners of a whole game")
			return
		}
		a.setRace(result)
	}
}

// loneRunner puts a runner on the start, unless the rounds that it is sure to need pass the budget.
func (a *analyzer) loneRunner(rounds float64) (*runner, error) {
	course, err := newCourse(a.solution, a.meter(followingRounds, roundsBudget), rounds)
	if err != nil {
		return nil, err
	}
	return course.runner(a.table.Start), nil
}

func (a *analyzer) noteTooLong(figures string) {
	a.note("%s are out of reach: following the game to its end passes the budget of %s. "+
		"Use `snakes simulate` for an estimate.", figures, roundsBudgetInWords)
}
