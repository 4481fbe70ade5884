package simulation

import (
	"context"
	"math/big"
	"sync"
	"sync/atomic"
)

// A batch is a few milliseconds of work, so that slow games too are shared among the
// workers and show in a partial result.
const (
	turnsInBatch    = 1 << 22
	maxGamesInBatch = 1 << 14
)

// A batch is some games, and the sums of the turns of those that are won, if they are counted.
type batch struct {
	games                []outcome
	wonTurns, wonSquares float64
}

// record enters a game that was played turn by turn.
func (b *batch) record(game int, ending outcome, turns int64) {
	b.games[game] = ending
	if ending.isWon() {
		b.wonTurns += float64(turns)
		b.wonSquares += float64(float64(turns) * float64(turns))
	}
}

// A batchPlayer plays whole batches of games, and fills in their outcomes. It reports
// false if it was cancelled. Each worker has its own.
type batchPlayer func(ctx context.Context, random *generator, b *batch) bool

// A job hands out numbered batches, each with random numbers of its own. Every game of
// a batch is played to its end, and counts only add up, so neither the workers nor
// the order matter.
type job struct {
	options            Options
	batchSize, batches int64
	lastTaken          atomic.Int64

	mutex                sync.Mutex // guards the rest
	played               int64
	wonTurns, wonSquares big.Float // exact, so that the order of the batches cannot matter
	result               Result
}

func playAll(ctx context.Context, options Options, newPlayer func() batchPlayer) (*Result, error) {
	job := newJob(options, turnsInGame(ctx, options, newPlayer()))
	var workers sync.WaitGroup
	for range min(int64(options.Workers), job.batches) {
		workers.Go(func() { job.work(ctx, newPlayer()) })
	}
	workers.Wait()

	result := &job.result
	result.setTurns(&job.wonTurns, &job.wonSquares)
	result.Partial = result.Games < job.options.Games
	if result.Partial {
		return result, ctx.Err()
	}
	return result, nil
}

func newJob(options Options, turnsInGame int64) *job {
	const exactBits = 256
	if options.Turns > 0 {
		options.Games = max(lanes, min(options.Games, options.Turns/turnsInGame))
	}
	j := &job{options: options, result: Result{Wins: make([]int64, options.Players), Histogram: []int64{0}}}
	j.batchSize = max(lanes, min(maxGamesInBatch, turnsInBatch/turnsInGame))
	j.batches = (options.Games-1)/j.batchSize + 1
	j.wonTurns.SetPrec(exactBits)
	j.wonSquares.SetPrec(exactBits)
	return j
}

// work plays batches until none is left, or it is cancelled.
func (j *job) work(ctx context.Context, play batchPlayer) {
	games := make([]outcome, j.batchSize)
	tally := newTally()
	for number := j.lastTaken.Add(1); number <= j.batches; number = j.lastTaken.Add(1) {
		gamesLeft := j.options.Games - (number-1)*j.batchSize
		b := batch{games: games[:min(j.batchSize, gamesLeft)]}
		wasPlayed := play(ctx, newGenerator(j.options.Seed, number), &b)
		if !wasPlayed {
			break
		}
		tally.count(b.games)
		j.report(&b)
	}
	j.mutex.Lock()
	defer j.mutex.Unlock()
	tally.addTo(&j.result)
}

func (j *job) report(b *batch) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.wonTurns.Add(&j.wonTurns, big.NewFloat(b.wonTurns))
	j.wonSquares.Add(&j.wonSquares, big.NewFloat(b.wonSquares))
	j.played += int64(len(b.games))
	if j.options.Progress != nil {
		j.options.Progress(j.played)
	}
}

// turnsInGame guesses from a few trial games, which are not counted.
func turnsInGame(ctx context.Context, options Options, play batchPlayer) int64 {
	const trials = 8
	random := newGenerator(options.Seed, 0)
	trial := batch{games: make([]outcome, 1)}
	var games, turns int64
	for games < trials && turns < turnsInBatch {
		wasPlayed := play(ctx, random, &trial)
		if !wasPlayed {
			break
		}
		game := trial.games[0]
		games++
		turns += game.round() * int64(options.Players)
		stalledInRound := game.isCutOff() && game.round() <= int64(options.MaxRounds)
		if stalledInRound {
			turns += maxTurnsInRound
		}
	}
	return max(turns/max(games, 1), 1)
}
