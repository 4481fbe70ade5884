package analysis

import (
	"context"

	"github.com/snakes/snakes"
)

// Together works out a game by the joint chain, even if its tokens do not meet.
func Together(rules *snakes.Rules, players int) *Game {
	m, a := startOf(rules, players), analyzer{ctx: context.Background()}
	m.interact = true
	a.playOut(m)
	return a.Game
}
