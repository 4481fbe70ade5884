package simulation

import (
	"context"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// EveryPath simulates rules without capture on each path that can play them.
func EveryPath(rules *snakes.Rules, options Options) map[string]*Result {
	table := markov.Unseal(rules.Table())
	_ = options.fillAndCheck()
	paths := map[string]func() batchPlayer{"walker": apart(table, newWalker(table), options)}
	if kernel := newKernel(table); kernel != nil {
		paths["kernel"] = apart(table, kernel, options)
	}
	if options.Players > 1 {
		paths["plain"] = newWholeGames(table, openingOf(table, options), options.MaxRounds, plainMovers(table)).newPlayer
	}
	results := map[string]*Result{}
	for name, path := range paths {
		results[name], _ = playAll(context.Background(), options, path)
	}
	return results
}

type countingTrack struct {
	track
	steps int
}

func (c *countingTrack) lap(random *generator, l *[lanes]lane, steps int) {
	c.steps += steps * lanes
	c.track.lap(random, l, steps)
}

// WalkerTurns simulates on the walker, and counts every turn that it plays.
func WalkerTurns(rules *snakes.Rules, options Options) (*Result, int) {
	table := markov.Unseal(rules.Table())
	options.Workers = 1
	_ = options.fillAndCheck()
	track := &countingTrack{track: newWalker(table)}
	result, _ := playAll(context.Background(), options, apart(table, track, options))
	return result, track.steps
}
