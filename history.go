package snakes

import (
	"iter"
	"slices"
)

// An Event is a [Turn] or an [Action].
type Event interface{ event() }

func (Turn) event()   {}
func (Action) event() {}

// A record is all that a game keeps of an event: the seed decides the rest. Undo and
// History play the records again, so they cannot forget a rule.
type record struct {
	roll   int32 // 0 for an action
	given  bool
	answer Answer
	more   *details // nil for most turns, which keeps a long history small
}

type details struct {
	faces  []int
	action Action
}

func (r record) isTurn() bool  { return r.roll != 0 }
func (r record) isSetUp() bool { return !r.isTurn() && r.more.action.State == NotStarted }

// Undo takes back the last turns, and every action after the first of them. It works
// after the end too. Playing on gives the same rolls again, unless they were made on
// real dice. A call takes time in proportion to the length of the game, so ask for
// many turns in one call.
func (g *Game) Undo(turns int) error {
	held := g.Turns()
	if orZero(g).forget {
		held = 0
	}
	if turns < 0 || turns > held {
		return refuse(ErrUndo, "cannot undo %d turns: the history holds %d", turns, held)
	}
	if turns == 0 {
		return nil
	}
	keep := len(g.history)
	for turns > 0 {
		if keep--; g.history[keep].isTurn() {
			turns--
		}
	}
	g.replay(keep, true, nil)
	return nil
}

// UndoEvent takes back the last turn or action, and nothing else. What set the game
// up can be taken back only before the start.
func (g *Game) UndoEvent() error {
	last := len(orZero(g).history) - 1
	if last < 0 || g.started && g.history[last].isSetUp() || g.forget && g.turns > 0 {
		return refuse(ErrUndo, "the history holds no event to undo")
	}
	g.replay(last, g.started, nil)
	return nil
}

// History yields the turns played so far, from the first. [Game.Events] has the actions too.
func (g *Game) History() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		g.retell(func(turn Turn, action *Action) bool { return action != nil || yield(turn) })
	}
}

// Events yields every turn and action so far, in order.
func (g *Game) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		g.retell(func(turn Turn, action *Action) bool {
			if action == nil {
				return yield(turn)
			}
			return yield(action.clone())
		})
	}
}

func (g *Game) retell(tell func(Turn, *Action) bool) {
	if len(orZero(g).history) > 0 {
		g.Clone().replay(len(g.history), true, tell)
	}
}

// replay seats the first players again, and goes through the first events of the
// history. It shows each to tell, if that is not nil, until it returns false.
func (g *Game) replay(events int, start bool, tell func(Turn, *Action) bool) {
	g.names, g.history = g.names[:g.seated], g.history[:events]
	g.started, g.turns, g.run = false, 0, run{}
	g.field.Reset(g.seated)
	for _, event := range g.history {
		var turn Turn
		var action *Action
		if g.started = !event.isSetUp(); event.isTurn() {
			g.play(event, &turn)
		} else {
			action = &event.more.action
			g.act(action)
		}
		if tell != nil && !tell(turn, action) {
			return
		}
	}
	g.started = start
}

// eventsWhile counts the events from the first on that pass a test.
func (g *Game) eventsWhile(test func(record) bool) int {
	if i := slices.IndexFunc(g.history, func(r record) bool { return !test(r) }); i >= 0 {
		return i
	}
	return len(g.history)
}
