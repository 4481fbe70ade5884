package snakes

import (
	"iter"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// An Event is a [Turn] or an [Action].
type Event interface{ event() }

func (Turn) event()   {}
func (Action) event() {}

// A record is all that a game keeps of an event: the seed decides the rest. Undo and
// Events play the records again, so they cannot forget a rule.
type record struct {
	input  input   // of a turn
	action *Action // nil for a turn
}

func (r record) isAction() bool { return r.action != nil }
func (r record) isSetUp() bool  { return r.isAction() && r.action.State == NotStarted }

// A history has nil for each turn to which the host gave nothing, which keeps a long one small.
type history []*record

func (h history) at(index int) record {
	if h[index] == nil {
		return record{}
	}
	return *h[index]
}

// countWhile counts the records from the first on that pass a test.
func (h history) countWhile(test func(record) bool) int {
	count := 0
	for count < len(h) && test(h.at(count)) {
		count++
	}
	return count
}

func (g *Game) rememberTurn(input input) {
	switch {
	case g.noHistory:
	case input.isEmpty():
		g.history = append(g.history, nil)
	default:
		g.history = append(g.history, &record{input: input})
	}
}

func (g *Game) rememberAction(action Action) {
	if g.historyIsWhole() {
		g.history = append(g.history, &record{action: new(action.clone())})
	}
}

// historyIsWhole is true of any game until its first turn, so each can be reset to its set-up.
func (g *Game) historyIsWhole() bool { return !g.noHistory || g.turns == 0 }

// Undo takes back the last turns, and every action after the first of them. It works
// after the end too. Playing on gives the same rolls again, unless they were made on
// real dice. A call takes time in proportion to the length of the game, so ask for
// many turns in one call.
func (g *Game) Undo(turns int) error {
	g = orZero(g)
	held := g.turns
	if g.noHistory {
		held = 0
	}
	if turns < 0 || turns > held {
		return refusal.New(ErrUndo, "cannot undo %s: the history holds %d", words.Count(turns, "turn"), held)
	}
	if turns == 0 {
		return nil
	}
	kept := len(g.history)
	for turns > 0 {
		kept--
		if !g.history.at(kept).isAction() {
			turns--
		}
	}
	g.rewind(kept)
	return nil
}

// UndoEvent takes back the last turn or action, and nothing else. What set the game
// up can be taken back only before the start.
func (g *Game) UndoEvent() error {
	g = orZero(g)
	fixed := 0
	if g.started {
		fixed = g.history.countWhile(record.isSetUp)
	}
	if len(g.history) == fixed || !g.historyIsWhole() {
		return refusal.New(ErrUndo, "the history holds no event to undo")
	}
	g.rewind(len(g.history) - 1)
	return nil
}

// History yields the turns played so far, from the first. [Game.Events] has the actions too.
func (g *Game) History() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		for event := range g.Events() {
			turn, isTurn := event.(Turn)
			if isTurn && !yield(turn) {
				return
			}
		}
	}
}

// Events yields every turn and action so far, in order.
func (g *Game) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		replay := g.Clone()
		replay.seatFirstPlayers()
		for i := range replay.history {
			if !yield(replay.redo(replay.history.at(i))) {
				return
			}
		}
	}
}

func (g *Game) redo(event record) Event {
	if !event.isAction() {
		return g.play(event.input, g.follow(event.input))
	}
	g.act(*event.action)
	return event.action.clone()
}

// rewind keeps the first events of the history, and plays them again. It does not call redo,
// whose Event would make Reset allocate.
func (g *Game) rewind(kept int) {
	g.history = g.history[:kept]
	g.seatFirstPlayers()
	for i := range g.history {
		event := g.history.at(i)
		if event.isAction() {
			g.act(*event.action)
		} else {
			g.play(event.input, g.follow(event.input))
		}
	}
}

func (g *Game) seatFirstPlayers() {
	g.names = g.names[:g.seated]
	g.field.Reset(g.seated)
	g.run = run{}
	g.turns = 0
}
