package host

import (
	"errors"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

// A heldTurn waits at a question or an optional ladder. The engine has no such state, so the match keeps the roll.
type heldTurn struct {
	given snakes.Given // so far; it has no roll if the seed rolled

	player     string
	roll, cell int
	question   *snakes.Question // nil at a ladder

	actionsSince int // which an undo takes back first
}

func (h *heldTurn) line(language narration.Language) string {
	if h.given.Answer == snakes.Right {
		return language.Say("now.reached_right", h.player, h.roll, h.cell)
	}
	return language.Say("now.reached", h.player, h.roll, h.cell)
}

// hold returns nil if a turn needs no more than is given, which must have any choice of dice.
func (m *Match) hold(given snakes.Given) *heldTurn {
	turn, err := m.game.Preview(given)
	asked, isAsked := errors.AsType[*snakes.QuestionError](err)
	switch {
	case isAsked:
		return &heldTurn{given: given, player: asked.Player, roll: asked.Roll, cell: asked.Cell, question: &asked.Question}
	case turn.Ladder != "" && given.Ladder == "":
		return &heldTurn{given: given, player: turn.Player, roll: turn.Roll, cell: turn.Landed}
	default:
		return nil
	}
}

func (h *heldTurn) isAtQuestion() bool { return h != nil && h.question != nil }

// dropStaleTurn forgets a held turn whose player has left, or has been moved.
func (m *Match) dropStaleTurn() {
	if m.waiting == nil {
		return
	}
	then, now := m.waiting, m.hold(m.waiting.given)
	if now == nil || now.player != then.player || now.cell != then.cell {
		m.waiting = nil
	}
}
