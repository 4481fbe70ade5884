// Package analysis works out the exact odds of a board, with no sampling, and describes best play. It reads
// the engine's table of moves, so it handles every house rule and every entity.
//
// Every figure ends at the first win, and every length is over the games that are
// won. docs/analysis.md explains the figures, the method and its limits.
package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
)

// Options say which figures to work out. The zero value gives the lone player's
// figures and those of a two-player game.
type Options struct {
	Players        int     // 1 or more; 2 if left out
	SecondsPerTurn float64 // for Game.MeanMinutes; 10 if left out
	MeanOnly       bool    // of Solo, only the chance to finish and the two means; and no Game
	Cells          bool    // also Report.Cells and Report.Entities
	After          *int    // also Report.After, for so many rounds; write new(10) for ten
	WhatIf         bool    // also Report.WhatIf

	// From, if not nil, is a game on the same rules. Report.Game then has its players, and
	// holds what is still to come, with the present round as round 1.
	From *snakes.Game

	// Progress, if not nil, is called now and then during long work, with the name
	// of a stage and the share of it that is done.
	Progress func(stage string, done float64)
}

func (o Options) withDefaults() Options {
	o.Players = cmp.Or(o.Players, defaults.Players)
	o.SecondsPerTurn = cmp.Or(o.SecondsPerTurn, defaults.SecondsPerTurn)
	return o
}

func (o Options) check() error {
	seconds := o.SecondsPerTurn
	switch {
	case o.Players < 1 || o.Players > snakes.MaxPlayers:
		return fmt.Errorf("%w: %d players; use 1 to the limit of %s", ErrOptions, o.Players, words.Number(snakes.MaxPlayers))
	case seconds < 0 || seconds > defaults.LongestTurn || math.IsNaN(seconds):
		return fmt.Errorf("%w: %v seconds a turn; use more than 0 and at most %s", ErrOptions, seconds, words.Number(defaults.LongestTurn))
	case o.After != nil && *o.After < 0:
		return fmt.Errorf("%w: after %d rounds; use 0 or more", ErrOptions, *o.After)
	}
	return nil
}

// A Report holds the figures. One that is out of reach, or was not asked for, is
// NaN, nil, or 0 for a whole number of rounds.
type Report struct {
	Solo     Solo
	Game     *Game // nil if tokens interact, or there is a From, and it is out of reach
	Cells    []Cell
	WhatIf   []WhatIf
	Entities []Entity
	After    []Position // where a lone player is, over all games
	Notes    []string   // why figures are out of reach
}

// Solo holds the figures of a player alone on the board.
type Solo struct {
	FinishProbability float64
	MeanTurns         float64 // rolls
	MeanRounds        float64 // the same, unless turns are earned or missed
	StddevRounds      float64
	MinRounds         int
	MedianRounds      int
	ModeRounds        int
	Distribution      Distribution // adds up to FinishProbability
	Shortest          []int        // the rolls of one game with the fewest turns
}

// Game holds the figures of a game of several players.
type Game struct {
	Players              int
	WinProbability       []float64 // by seat
	StalemateProbability float64
	MeanRounds           float64      // the round of the win
	MeanTurns            float64      // the rolls of all players up to it
	MeanMinutes          float64      // the time that they take
	Distribution         Distribution // of the round of the win
}

// Errors of this package.
var (
	ErrOptions    = errors.New("bad options")
	ErrCapture    = errors.New("under capture, so many tokens pass the budget for exact figures: simulate the game")
	ErrOutOfReach = errors.New("out of reach")
)

// The budgets, in multiplications. Each is a few seconds of work.
const (
	roundsBudget = 3_000_000_000
	jointBudget  = 12_000_000_000
	whatIfBudget = 5_000_000_000
)

// followingRounds is the stage of the work that goes a round at a time.
const followingRounds = "following the rounds"

func billions(steps int64) string { return words.Number(steps/1e9) + " billion steps" }

var roundsBudgetInWords = words.Number(maxRounds) + " rounds or " + billions(roundsBudget)

// Analyze works out the figures. What would pass a budget of work or memory is left
// out, with a note. It fails only on bad arguments or a cancelled context.
func Analyze(ctx context.Context, rules *snakes.Rules, options Options) (*Report, error) {
	table := markov.Unseal(rules.Table())
	if table == nil {
		return nil, snakes.ErrNotMade
	}
	options = options.withDefaults()
	if err := options.check(); err != nil {
		return nil, err
	}
	nan := math.NaN()
	a := analyzer{ctx: orBackground(ctx), rules: rules, table: table, options: options}
	a.Solo = Solo{FinishProbability: nan, MeanTurns: nan, MeanRounds: nan, StddevRounds: nan}
	if err := a.run(); err != nil {
		return nil, err
	}
	report := a.Report // a copy, which keeps none of the working memory alive
	return &report, nil
}

func orBackground(ctx context.Context) context.Context {
	if ctx == nil {
		return context.Background()
	}
	return ctx
}

type analyzer struct {
	Report
	ctx          context.Context
	rules        *snakes.Rules
	table        *markov.Table
	options      Options
	solution     *markov.Solution // nil if out of reach
	stepsToSolve int64
}

func (a *analyzer) run() error {
	rounds := a.means()
	if !a.options.MeanOnly && a.ctx.Err() == nil {
		if err := a.beyondMeans(rounds); err != nil {
			return err
		}
	}
	if a.solution == nil {
		return a.ctx.Err()
	}
	if a.options.Cells {
		a.cellsAndEntities()
	}
	if a.options.After != nil {
		a.after(*a.options.After)
	}
	if a.options.WhatIf {
		a.whatIf()
	}
	return a.ctx.Err()
}

// beyondMeans fills in the rest of the lone player's figures, and the game's.
func (a *analyzer) beyondMeans(rounds []float64) error {
	a.Solo.MinRounds = fewestRounds(a.table)
	a.Solo.Shortest = fewestTurns(a.table)
	m, err := a.firstMoment()
	if err != nil {
		return err
	}
	seatsAreAlike := !m.interact && a.options.From == nil // then the lone player's rounds serve for every seat
	if seatsAreAlike {
		a.newGame()
	}
	if a.solution != nil {
		a.spread(rounds)
		a.lengths()
	}
	if !seatsAreAlike {
		a.playOut(m)
	}
	return nil
}

func (a *analyzer) firstMoment() (*moment, error) {
	if a.options.From != nil {
		return momentOf(a.options.From)
	}
	return startOf(a.rules, a.options.Players), nil
}

func (a *analyzer) meter(stage string, steps int64) *markov.Meter {
	if a.options.Progress == nil {
		return markov.NewMeter(a.ctx, steps, nil)
	}
	return markov.NewMeter(a.ctx, steps, func(done float64) { a.options.Progress(stage, done) })
}

func (a *analyzer) note(format string, args ...any) {
	a.Notes = append(a.Notes, fmt.Sprintf(format, args...))
}
