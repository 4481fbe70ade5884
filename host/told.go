package host

import "github.com/snakes/snakes"

// Told is an event, and the line that tells it.
type Told struct {
	Event snakes.Event // a snakes.Turn or a snakes.Action
	Line  string       // with the labels of the cells that a turn reached

	// Undone means that the event was taken back, with all that came after it. The Event is then
	// nil if it was only a roll that waited at a question or a ladder.
	Undone bool
}

// Listen adds a listener. It is called for each turn, action and undo from now on, once the
// match has changed and before the call that changed it returns. It may call the match itself:
// what comes of that is told after all have heard of the present event.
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
func (m *Match) Ending() []string { return m.language.Ending(m.game) }

func (m *Match) told(event snakes.Event) Told {
	return Told{Event: event, Line: m.language.EventWithLabels(event, m.rules)}
}

// tell lets a listener's own call wait its turn, so that all hear of events in their order.
func (m *Match) tell(told ...Told) {
	isTelling := len(m.untold) > 0
	m.untold = append(m.untold, told...)
	if isTelling {
		return
	}
	defer func() { m.untold = nil }() // even if a listener panics
	for next := 0; next < len(m.untold); next++ {
		for _, listener := range m.listeners {
			listener(m.untold[next])
		}
	}
}
