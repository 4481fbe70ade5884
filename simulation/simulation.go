// Package simulation estimates a board's odds by playing games, tens of millions a
// second. It answers what is past the budget of package analysis, and lets anyone
// check the rest. Every game is played from fair rolls.
//
// A game ends at the first win, and every length is over the games that are won.
// docs/simulation.md gives the method and the measured speeds.
package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/words"
)

// Options say what to play. The zero value is a million games of two players.
type Options struct {
	Games     int64 // 1,000,000 if left out
	Players   int   // 1 or more; 2 if left out
	MaxRounds int   // a game is cut off after this round; 1,000,000 if left out
	Workers   int   // goroutines; one for each core if left out

	// From, if not nil, is a game to play on from, with the present round as round 1.
	// Its rules and players count in place of the others.
	From *snakes.Game

	// Turns, if Games is left out, plays as many games as take about so many turns, up to a million.
	Turns int64

	// Seed decides the result, whatever the workers and the platform. Another
	// release may give another result.
	Seed uint64

	// Progress, if not nil, is called with the number of games played so far, by
	// one goroutine at a time.
	Progress func(games int64)
}

const (
	gameLimit   = 1e15
	roundLimit  = 10_000_000
	workerLimit = 1024
)

// maxTurnsInRound cuts off a game in which the dice all but never pass.
const maxTurnsInRound = 1_000_000

// ErrOptions is the error for options that are negative or past a limit.
var ErrOptions = errors.New("bad options")

func (o *Options) fillAndCheck() error {
	if o.Games != 0 {
		o.Turns = 0
	}
	o.Games = cmp.Or(o.Games, defaults.Games)
	o.Players = cmp.Or(len(o.From.Players()), o.Players, defaults.Players)
	o.MaxRounds = cmp.Or(o.MaxRounds, defaults.MaxRounds)
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), workerLimit))
	for _, option := range []struct {
		name         string
		value, limit int64
	}{
		{"games", o.Games, gameLimit},
		{"players", int64(o.Players), snakes.MaxPlayers},
		{"rounds", int64(o.MaxRounds), roundLimit},
		{"workers", int64(o.Workers), workerLimit},
	} {
		if option.value < 1 || option.value > option.limit {
			return fmt.Errorf("%w: %d %s; use 1 to the limit of %s", ErrOptions, option.value, option.name, words.Number(option.limit))
		}
	}
	return nil
}

// Simulate plays the games. If the context is cancelled, it returns the result of
// the games done so far, marked as partial, together with the context's error.
func Simulate(ctx context.Context, rules *snakes.Rules, options Options) (*Result, error) {
	if options.From != nil {
		rules = options.From.Rules()
	}
	table := markov.Unseal(rules.Table())
	if table == nil {
		return nil, snakes.ErrNotMade
	}
	if err := options.fillAndCheck(); err != nil {
		return nil, err
	}
	if ctx == nil {
		ctx = context.Background()
	}
	winner, isWon := options.From.Winner()
	if isWon {
		return nil, fmt.Errorf("%w: %s has already won, so there is nothing to play; undo a turn", ErrOptions, winner.Name)
	}
	tokensMeet := rules.Variant().TokensInteract() && options.Players > 1
	if !tokensMeet && options.From == nil {
		return playAll(ctx, options, apart(table, fastestTrack(table), options))
	}
	games := newWholeGames(table, openingOf(table, options), options.MaxRounds)
	if tokensMeet {
		if err := games.checkLength(ctx, options); err != nil {
			return nil, err
		}
	}
	return playAll(ctx, options, fastestPlayers(games, options.Games))
}

func openingOf(table *markov.Table, options Options) []markov.Token {
	if options.From != nil {
		return options.From.Tokens()
	}
	return slices.Repeat([]markov.Token{{State: table.Start}}, options.Players)
}
