package host

import (
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// A heldTurn waits at a question. The engine has no such state, so the match keeps the roll.
type heldTurn struct {
	asked *snakes.QuestionError
	dice  snakes.Given // empty if the seed rolled

	actionsSince int // which an undo takes back first
}

func (h *heldTurn) line() string {
	return fmt.Sprintf(say.Reached, h.asked.Player, h.asked.Roll, h.asked.Cell)
}

// dropStaleQuestion forgets a question whose player has left, or has been moved.
func (m *Match) dropStaleQuestion() {
	if m.waiting == nil {
		return
	}
	then, now := m.waiting.asked, m.questionAfter(m.waiting.dice)
	if now == nil || now.Player != then.Player || now.Cell != then.Cell {
		m.waiting = nil
	}
}
