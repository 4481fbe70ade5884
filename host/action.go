package host

import (
	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// Pass gives up the turn of the person who is to roll. At a question it counts as a wrong
// answer, or it would dodge a snake, and at a ladder the token climbs. So it suits a time-out.
func (m *Match) Pass(name string) error {
	switch {
	case m.waiting.isAtQuestion():
		return m.Answer(name, false)
	case m.waiting != nil:
		return m.Choose(name, snakes.Climb)
	}
	err := m.mustWant(m.Wanted().Kind, name)
	if err != nil {
		return err
	}
	return m.act(m.game.Pass)
}

// checkIsIn words the engine's refusals of a name, which differ only in their text.
func (m *Match) checkIsIn(name string) *Refusal {
	seat := m.seatOf(name)
	if seat < 0 {
		return m.refuse(snakes.ErrNotIn, "refusal.no_such_player", words.Safe(name))
	}
	player := m.Players()[seat]
	switch {
	case m.State() != snakes.NotStarted && m.State() != snakes.InProgress:
		return m.refuse(snakes.ErrGameOver, "refusal.game_over")
	case player.Left:
		return m.refuse(snakes.ErrNotIn, "refusal.already_left", player.Name)
	case player.Place > 0:
		return m.refuse(snakes.ErrNotIn, "refusal.already_done", player.Name)
	}
	return nil
}

func (m *Match) act(take func() (snakes.Action, error)) error {
	action, err := take()
	if err != nil {
		return err
	}
	m.afterActions(action)
	return nil
}

func (m *Match) afterActions(actions ...snakes.Action) {
	if m.waiting != nil {
		m.waiting.actionsSince += len(actions)
	}
	m.dropStaleTurn()
	var told []Told
	for _, action := range actions {
		told = append(told, m.told(action))
	}
	m.tell(told...)
}
