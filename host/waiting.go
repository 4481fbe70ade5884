package host

import (
	"errors"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

// A waitingTurn waits at a question or an optional ladder. The engine has no such state, so the match keeps the roll.
type waitingTurn struct {
	given snakes.Given // so far; it has no roll if the seed rolled

	player     string
	roll, cell int
	question   *snakes.Question // nil at a ladder

	actionsSince int // which an undo takes back first
}

func (w *waitingTurn) line(language narration.Language) string {
	if w.given.Answer == snakes.Right {
		return language.Say("now.reached_right", w.player, w.roll, w.cell)
	}
	return language.Say("now.reached", w.player, w.roll, w.cell)
}

// waitingAt returns nil if a turn needs no more than is given, which must have any choice of dice.
func (m *Match) waitingAt(given snakes.Given) *waitingTurn {
	turn, err := m.game.Preview(given)
	asked, isAsked := errors.AsType[*snakes.QuestionError](err)
	switch {
	case isAsked:
		return &waitingTurn{given: given, player: asked.Player, roll: asked.Roll, cell: asked.Cell, question: &asked.Question}
	case turn.Ladder != "" && given.Ladder == "":
		return &waitingTurn{given: given, player: turn.Player, roll: turn.Roll, cell: turn.Landed}
	default:
		return nil
	}
}

func (w *waitingTurn) isAtQuestion() bool { return w != nil && w.question != nil }

// dropStaleTurn forgets a waiting turn whose player has left, or has been moved.
func (m *Match) dropStaleTurn() {
	if m.waiting == nil {
		return
	}
	then := m.waiting
	now := m.waitingAt(then.given)
	if now == nil || now.player != then.player || now.cell != then.cell {
		m.waiting = nil
	}
}
