package snakes

import (
	"cmp"
	"iter"
	"slices"

	"github.com/snakes/snakes/internal/luck"
)

// Preview returns what [Game.PlayWith] would, and leaves the game as it is. A host with a
// rule of its own looks at that turn, and then plays it, with a [Given.Ruling] or without.
// The same Given brings the same dice both times.
//
// It shows the game's own luck. [Game.Outcomes] and [Game.Fork] look ahead without that.
func (g *Game) Preview(given Given) (Turn, error) {
	return orZero(g).withoutPast().PlayWith(given)
}

// Outcomes yields every way in which the next turn may go, with its chance: each roll,
// each answer and each pick of an entity. The game is unchanged, and the turns are
// marked as Given. It yields nothing unless the game is [InProgress]. The rules' strategy makes any choices.
func (g *Game) Outcomes() iter.Seq2[Turn, float64] { return g.OutcomesWith("", "") }

// OutcomesWith is [Game.Outcomes] for a player who chooses these dice, and this way at any
// ladder. Either may be left empty. It yields nothing for a way that is not offered.
func (g *Game) OutcomesWith(dice, ladder Way) iter.Seq2[Turn, float64] {
	return func(yield func(Turn, float64) bool) {
		if g.State() != InProgress {
			return
		}
		now := g.Fork(0)
		given, err := now.rules.numberWays(dice, ladder)
		if err != nil {
			return
		}
		taken := branch{decided: now.withDice(decided{dice: given.dice})}
		for branch, chance := range now.rules.branches(now.roller(), taken) {
			isAtLadder := branch.ladder != 0
			if isAtLadder && branch.ladder != cmp.Or(given.ladder, now.rules.planned(now.roller(), branch)) {
				continue
			}
			turn := now.withoutPast().play(input{roll: branch.roll}, branch)
			if !yield(turn, chance) {
				return
			}
		}
	}
}

// Fork returns a game that stands where this one does, but goes on with the luck of
// another seed. Use it to play a position out many times. It rolls and answers by
// itself, whatever this game's options, and keeps no history.
func (g *Game) Fork(seed uint64) *Game {
	g = orZero(g)
	beforeFirstTurn := g.history.countWhile(record.isAction)
	fork := g.withoutPast()
	fork.history = slices.Clone(g.history[:beforeFirstTurn])
	fork.settings = settings{seed: seed, turnLimit: g.turnLimit, noHistory: true}
	fork.luck = luck.New(seed)
	return fork
}
