package host

import (
	"slices"

	"github.com/snakes/snakes"
)

// Undo takes back the last thing that a person did, and the computers' turns since. That is a
// turn, an action, or a roll that waits at a question or a ladder. Where only computers are playing, it
// takes back one event. The game's own dice then give the same rolls again.
func (m *Match) Undo() error {
	if m.waiting != nil && m.waiting.actionsSince == 0 {
		line := m.waiting.line(m.language)
		m.waiting = nil
		m.tell(Told{Line: m.language.Say("action.taken_back", line), Undone: true})
		return nil
	}
	event, turnsSince := m.undoTarget()
	if event == nil {
		return m.refuse(snakes.ErrUndo, "refusal.nothing_to_undo")
	}
	err := m.game.Undo(turnsSince)
	if err == nil {
		err = m.game.UndoEvent()
	}
	if err != nil {
		return m.refuse(err, "refusal.nothing_to_undo") // the game keeps no history
	}
	m.seats = m.seats[:len(m.game.Players())]
	if m.waiting != nil {
		m.waiting.actionsSince--
	}
	m.dropStaleTurn()
	m.tell(Told{Event: event, Line: m.language.Say("action.taken_back", m.language.Event(event, m.rules)), Undone: true})
	return nil
}

// CanUndo reports whether there is anything for [Match.Undo] to take back.
func (m *Match) CanUndo() bool {
	event, _ := m.undoTarget()
	return m.waiting != nil || event != nil
}

// undoTarget returns the event that an undo goes back to, or nil, and counts the turns after it.
func (m *Match) undoTarget() (target snakes.Event, turnsSince int) {
	hasPerson := slices.ContainsFunc(m.Players(), func(player Player) bool { return !player.Computer && !player.Left })
	for event := range m.game.Events() {
		action, isAction := event.(snakes.Action)
		turn, isTurn := event.(snakes.Turn)
		switch {
		case isAction && action.State == snakes.NotStarted:
		case isTurn && hasPerson && m.seats[turn.Seat].Computer:
			turnsSince++
		default:
			target = event
			turnsSince = 0
		}
	}
	return target, turnsSince
}
