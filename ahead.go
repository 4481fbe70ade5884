package snakes

import (
	"iter"
	"slices"
)

// This file lets a program look ahead without seeing the game's own luck.

// Outcomes yields every way in which the next turn may go, with its chance: each roll,
// each answer and each pick of an entity. The game is unchanged, and the turns are
// marked as Given. It yields nothing unless the game is [InProgress].
func (g *Game) Outcomes() iter.Seq2[Turn, float64] {
	return func(yield func(Turn, float64) bool) {
		if g.State() != InProgress {
			return
		}
		now, more := g.Fork(0), true
		now.rules.eachMove(now.token(now.field.Seat), func(c chance, m move) {
			if !more {
				return
			}
			next, turn := *now, Turn{picked: c.pick}
			next.field = now.field.Clone()
			next.begin(&turn, record{roll: int32(c.roll), given: true})
			next.finish(&turn, m)
			more = yield(turn, c.probability)
		})
	}
}

// Fork returns a game that stands where this one does, but goes on with the luck of
// another seed. Use it to play a position out many times. It rolls and answers by
// itself, whatever this game's options, and keeps no history.
func (g *Game) Fork(seed uint64) *Game {
	fork := *orZero(g)
	fork.names, fork.field = slices.Clone(fork.names), fork.field.Clone()
	fork.history = slices.Clone(fork.history[:fork.eventsWhile(func(r record) bool { return !r.isTurn() })])
	fork.settings, fork.luck = settings{seed: seed, turnLimit: fork.turnLimit, forget: true}, newLuck(seed)
	return &fork
}
