package host

import (
	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

// Told is an event, and the line that tells it.
type Told struct {
	Event snakes.Event // a snakes.Turn or a snakes.Action
	Line  string       // with the labels of the cells that a turn reached

	// Undone means that the event was taken back, with all that came after it. The Event is then
	// nil if it was only a roll that waited at a question.
	Undone bool
}

// Listen adds a listener. It is called for each turn, action and undo from now on, once the
// match has changed and before the call that changed it returns.
func (m *Match) Listen(listener func(Told)) {
	if listener != nil {
		m.listeners = append(m.listeners, listener)
	}
}

// Recent returns up to so many of the game's last events, oldest first. It has none that was
// undone, and no coming or going in the lobby.
func (m *Match) Recent(most int) []Told {
	var events []snakes.Event
	for event := range m.game.Events() {
		events = append(events, event)
		if len(events) > most {
			events = events[1:]
		}
	}
	var recent []Told
	for _, event := range events {
		recent = append(recent, m.told(event))
	}
	return recent
}

// Ending tells how the game ended, with the winner on the last line, or nothing if it has not.
func (m *Match) Ending() []string { return narration.Ending(m.game) }

func (m *Match) told(event snakes.Event) Told {
	return Told{Event: event, Line: narration.EventWithLabels(event, m.rules)}
}

func (m *Match) tell(event snakes.Event) { m.notify(m.told(event)) }

func (m *Match) notify(told Told) {
	for _, listener := range m.listeners {
		listener(told)
	}
}
