package analysis

import (
	"math"
	"slices"

	"github.com/snakes/snakes/internal/words"
)

// A Distribution holds the chance of finishing in each round, from round 0 until
// less than 1e-12 of the total is still to come.
type Distribution []float64

const (
	negligible = 1e-12
	tie        = 1e-11 // chances this close are equal but for rounding
)

// Total returns the sum of the chances.
func (d Distribution) Total() (sum float64) {
	for _, chance := range d {
		sum += chance
	}
	return sum
}

// Quantile returns the first round by which the given share of the games that
// are won have ended. A share of 0.5 gives the median.
func (d Distribution) Quantile(share float64) int {
	goal, sum := share*d.Total()*(1-tie), 0.0
	for round, chance := range d {
		if sum += chance; sum >= goal && chance > 0 {
			return round
		}
	}
	return max(len(d)-1, 0)
}

func (d Distribution) mode() int {
	peak := slices.Max(d)
	return slices.IndexFunc(d, func(chance float64) bool { return chance >= peak*(1-tie) })
}

// newGame fills in as much of the game's figures as needs no distribution.
func (a *analyzer) newGame() {
	players, nan := a.options.Players, math.NaN()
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
		a.note("The figures of the whole game are out of reach: under capture, so many tokens on so many cells pass the budget of %s moves or "+billions(jointBudget)+". "+
			"`snakes simulate` estimates them.", words.Number(maxJointMoves))
	case err != nil:
		a.note("The figures of the whole game are out of reach: following it to its end passes the budget of %s. `snakes simulate` estimates them.", roundsBudgetInWords)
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
	a.Game.WinProbability, a.Game.MeanRounds, a.Game.MeanTurns = wins, rounds, turns
	a.Game.MeanMinutes = turns * a.options.SecondsPerTurn / 60
}

// lengths follows a lone player round by round, and races several such players.
func (a *analyzer) lengths() {
	tooLong := "%s out of reach: following the game to its end passes the budget of " + roundsBudgetInWords + ". Use `snakes simulate` for an estimate."
	// Even a bell curve needs seven deviations to fall to 1e-12, so much is known at once.
	atLeast := a.Solo.MeanRounds + 7*a.Solo.StddevRounds
	course, err := newCourse(a.solution, a.meter("following the rounds", roundsBudget), atLeast)
	var lone *runner
	if err == nil {
		lone = course.runner(a.table.Start)
		err = lone.runToEnd()
	}
	if err != nil {
		if a.Game != nil && a.Game.Players > 1 {
			a.note(tooLong, "The distribution, the median, the mode, and the length and winners of a whole game are")
		} else {
			a.note(tooLong, "The distribution, the median and the mode are")
		}
		return
	}
	for _, round := range lone.rounds {
		a.Solo.Distribution = append(a.Solo.Distribution, round.finish.chance)
	}
	a.Solo.MedianRounds, a.Solo.ModeRounds = a.Solo.Distribution.Quantile(0.5), a.Solo.Distribution.mode()

	switch {
	case a.Game == nil:
	case a.Game.Players == 1:
		a.Game.Distribution = slices.Clone(a.Solo.Distribution)
	default:
		result, err := race(slices.Repeat([]entrant{{runner: lone}}, a.Game.Players), course.meter)
		if err != nil {
			a.note(tooLong, "The length and winners of a whole game are")
			return
		}
		a.setRace(result)
	}
}
