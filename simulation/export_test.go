package simulation

import (
	"context"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/markov"
)

// EveryPath simulates on each path that can play the games, whether or not it is the fastest.
func EveryPath(rules *snakes.Rules, options Options) map[string]*Result {
	if options.From != nil {
		rules = options.From.Rules()
	}
	table := markov.Unseal(rules.Table())
	_ = options.fillAndCheck()
	paths := map[string]func() batchPlayer{}
	if !rules.Variant().TokensInteract() && options.From == nil {
		paths["walker"] = apart(table, newWalker(table), options)
		if kernel := newKernel(table); kernel != nil {
			paths["kernel"] = apart(table, kernel, options)
		}
	}
	games := newWholeGames(table, openingOf(table, options), options.MaxRounds)
	paths["field"] = games.newPlayer
	if packed := newPackedTable(games); packed != nil {
		paths["packed"] = packed.newPlayer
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

// OnTheField simulates with every move handed to the field.
func OnTheField(rules *snakes.Rules, options Options) {
	table := markov.Unseal(rules.Table())
	_ = options.fillAndCheck()
	games := newWholeGames(table, openingOf(table, options), options.MaxRounds)
	_ = games.checkLength(context.Background(), options)
	_, _ = playAll(context.Background(), options, games.newPlayer)
}
