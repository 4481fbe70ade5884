// Package simulation estimates a board's odds by playing games, tens of millions a
// second. It answers what package analysis cannot, which is capture, and lets anyone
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
	"sync"
	"sync/atomic"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// Options say what to play. The zero value is a million games of two players.
type Options struct {
	Games     int64 // 1,000,000 if left out
	Players   int   // 1 or more; 2 if left out
	MaxRounds int   // a game is cut off after this round; 1,000,000 if left out
	Workers   int   // goroutines; one for each core if left out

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
	o.Games, o.Players = cmp.Or(o.Games, 1_000_000), cmp.Or(o.Players, 2)
	o.MaxRounds, o.Workers = cmp.Or(o.MaxRounds, 1_000_000), cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), 1024))
	for _, option := range []struct {
		name         string
		value, limit int64
		inWords      string
	}{
		{"games", o.Games, 1e15, "1e15"},
		{"players", int64(o.Players), snakes.MaxPlayers, "1,000"},
		{"rounds", int64(o.MaxRounds), 10_000_000, "10,000,000"},
		{"workers", int64(o.Workers), 1024, "1,024"},
	} {
		if option.value < 1 || option.value > option.limit {
			return fmt.Errorf("%w: %d %s; use 1 to the limit of %s", ErrOptions, option.value, option.name, option.inWords)
		}
	}
	return nil
}

// Simulate plays the games. If the context is cancelled, it returns the result of
// the games done so far, marked as partial, together with the context's error.
func Simulate(ctx context.Context, rules *snakes.Rules, options Options) (*Result, error) {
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
	if rules.Variant().TokensInteract() && options.Players > 1 {
		if err := checkLength(ctx, rules, options); err != nil {
			return nil, err
		}
		return playAll(ctx, options, together(rules, options))
	}
	if kernel := newKernel(table); kernel != nil {
		return playAll(ctx, options, apart(table, kernel, options))
	}
	return playAll(ctx, options, apart(table, newWalker(table), options))
}

// A batchPlayer plays whole batches of games, and fills in their outcomes. It reports
// false if it was cancelled. Each worker has its own.
type batchPlayer func(ctx context.Context, random *generator, games []outcome) bool

// playAll hands out numbered batches, each with random numbers of its own. Every game of
// a batch is played to its end, and counts only add up, so neither the workers nor
// the order matter.
func playAll(ctx context.Context, options Options, newPlayer func() batchPlayer) (*Result, error) {
	size := batchSize(ctx, options, newPlayer())
	batches := (options.Games-1)/size + 1

	var nextBatch atomic.Int64
	var mutex sync.Mutex
	var workers sync.WaitGroup
	var played int64
	result := &Result{Wins: make([]int64, options.Players), Histogram: []int64{0}}
	for range min(int64(options.Workers), batches) {
		workers.Go(func() {
			play, games, own := newPlayer(), make([]outcome, size), newTally()
			for batch := nextBatch.Add(1); batch <= batches; batch = nextBatch.Add(1) {
				games := games[:min(size, options.Games-(batch-1)*size)]
				if !play(ctx, newGenerator(options.Seed, batch), games) {
					break
				}
				own.count(games)
				if options.Progress != nil {
					mutex.Lock()
					played += int64(len(games))
					options.Progress(played)
					mutex.Unlock()
				}
			}
			mutex.Lock()
			defer mutex.Unlock()
			own.addTo(result)
		})
	}
	workers.Wait()

	if result.Partial = result.Games < options.Games; result.Partial {
		return result, ctx.Err()
	}
	return result, nil
}

// batchSize makes a batch a few milliseconds of work, so that slow games too are
// shared among the workers and show in a partial result. The trial games that it
// plays for this are not counted.
func batchSize(ctx context.Context, options Options, play batchPlayer) int64 {
	const most, trials, turnsInBatch = 16_384, 8, 1 << 22
	random, game := newGenerator(options.Seed, 0), make([]outcome, 1)
	var games, turns int64
	for ; games < trials && turns < turnsInBatch && play(ctx, random, game); games++ {
		if turns += game[0].round() * int64(options.Players); game[0]&cutOff != 0 && game[0].round() <= int64(options.MaxRounds) {
			turns += maxTurnsInRound
		}
	}
	return max(lanes, min(most, turnsInBatch*games/max(turns, 1)))
}
