package snakes

import "iter"

// A record is all that a game keeps of a turn: with the seed, the rolls decide
// everything else. Undo and History play them again, so they cannot forget a rule.
type record struct {
	roll  int32
	given bool
}

func (g *Game) remember(event record) {
	if !g.forget {
		g.history = append(g.history, event)
	}
}

// Undo takes back the last turns, also after the end. Playing on gives the same
// rolls again, unless they were made on real dice. A call takes time in proportion
// to the length of the game, so ask for many turns in one call.
func (g *Game) Undo(turns int) error {
	held := len(orZero(g).history)
	if turns < 0 || turns > held {
		return refuse(ErrUndo, "cannot undo %d turns: the history holds %d", turns, held)
	}
	if turns > 0 {
		g.replay(held-turns, func(Turn) bool { return true })
	}
	return nil
}

// History yields the turns played so far, from the first.
func (g *Game) History() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		clone := g.Clone()
		clone.replay(len(clone.history), yield)
	}
}

// replay begins the game again and plays the first turns of its history.
func (g *Game) replay(turns int, yield func(Turn) bool) {
	records := g.history[:turns]
	g.Reset(g.seed)
	g.started = true
	for _, record := range records {
		if !yield(g.play(record)) {
			return
		}
	}
}
