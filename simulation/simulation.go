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
	"math/big"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/snakes/snakes/internal/words"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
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

// maxTurnsInRound cuts off a game in which the dice all but never pass.
const maxTurnsInRound = 1_000_000

// ErrOptions is the error for options that are negative or past a limit.
var ErrOptions = errors.New("bad options")

func (o *Options) fillAndCheck() error {
	if o.Games != 0 {
		o.Turns = 0
	}
	o.Games, o.Players = cmp.Or(o.Games, 1_000_000), cmp.Or(len(o.From.Players()), o.Players, 2)
	o.MaxRounds, o.Workers = cmp.Or(o.MaxRounds, 1_000_000), cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), 1024))
	for _, option := range []struct {
		name         string
		value, limit int64
	}{
		{"games", o.Games, 1e15},
		{"players", int64(o.Players), snakes.MaxPlayers},
		{"rounds", int64(o.MaxRounds), 10_000_000},
		{"workers", int64(o.Workers), 1024},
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
	if winner, won := options.From.Winner(); won {
		return nil, fmt.Errorf("%w: %s has already won, so there is nothing to play; undo a turn", ErrOptions, winner.Name)
	}
	if interact := rules.Variant().TokensInteract() && options.Players > 1; interact || options.From != nil {
		referee := newReferee(table, openingOf(table, options), options.MaxRounds)
		if err := referee.checkLength(ctx, options); err != nil && interact {
			return nil, err
		}
		return playAll(ctx, options, referee.newPlayer)
	}
	if kernel := newKernel(table); kernel != nil {
		return playAll(ctx, options, apart(table, kernel, options))
	}
	return playAll(ctx, options, apart(table, newWalker(table), options))
}

func openingOf(table *markov.Table, options Options) []markov.Token {
	if options.From != nil {
		return options.From.Tokens()
	}
	return slices.Repeat([]markov.Token{{State: table.Start}}, options.Players)
}

// A batch is some games, and the sums of the turns of those that are won, if they are counted.
type batch struct {
	games                []outcome
	wonTurns, wonSquares float64
}

// A batchPlayer plays whole batches of games, and fills in their outcomes. It reports
// false if it was cancelled. Each worker has its own.
type batchPlayer func(ctx context.Context, random *generator, b *batch) bool

// playAll hands out numbered batches, each with random numbers of its own. Every game of
// a batch is played to its end, and counts only add up, so neither the workers nor
// the order matter.
func playAll(ctx context.Context, options Options, newPlayer func() batchPlayer) (*Result, error) {
	// A batch is a few milliseconds of work, so that slow games too are shared among the
	// workers and show in a partial result.
	const most = 16_384
	turns := turnsInGame(ctx, options, newPlayer())
	size := max(lanes, min(most, turnsInBatch/turns))
	if options.Turns > 0 {
		options.Games = max(lanes, min(options.Games, options.Turns/turns))
	}
	batches := (options.Games-1)/size + 1

	var nextBatch atomic.Int64
	var mutex sync.Mutex
	var workers sync.WaitGroup
	var played int64
	var wonTurns, wonSquares big.Float // exact, so that the order of the batches cannot matter
	wonTurns.SetPrec(256)
	wonSquares.SetPrec(256)
	result := &Result{Wins: make([]int64, options.Players), Histogram: []int64{0}}
	for range min(int64(options.Workers), batches) {
		workers.Go(func() {
			play, games, own := newPlayer(), make([]outcome, size), newTally()
			for number := nextBatch.Add(1); number <= batches; number = nextBatch.Add(1) {
				b := batch{games: games[:min(size, options.Games-(number-1)*size)]}
				if !play(ctx, newGenerator(options.Seed, number), &b) {
					break
				}
				own.count(b.games)
				mutex.Lock()
				wonTurns.Add(&wonTurns, big.NewFloat(b.wonTurns))
				wonSquares.Add(&wonSquares, big.NewFloat(b.wonSquares))
				if played += int64(len(b.games)); options.Progress != nil {
					options.Progress(played)
				}
				mutex.Unlock()
			}
			mutex.Lock()
			defer mutex.Unlock()
			own.addTo(result)
		})
	}
	workers.Wait()
	result.setTurns(&wonTurns, &wonSquares)

	if result.Partial = result.Games < options.Games; result.Partial {
		return result, ctx.Err()
	}
	return result, nil
}

const turnsInBatch = 1 << 22

// turnsInGame guesses from a few trial games, which are not counted.
func turnsInGame(ctx context.Context, options Options, play batchPlayer) int64 {
	const trials = 8
	random, trial := newGenerator(options.Seed, 0), batch{games: make([]outcome, 1)}
	var games, turns int64
	for ; games < trials && turns < turnsInBatch && play(ctx, random, &trial); games++ {
		game := trial.games[0]
		if turns += game.round() * int64(options.Players); game&cutOff != 0 && game.round() <= int64(options.MaxRounds) {
			turns += maxTurnsInRound
		}
	}
	return max(turns/max(games, 1), 1)
}
