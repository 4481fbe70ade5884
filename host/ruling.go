package host

import (
	"slices"

	"github.com/snakes/snakes"
)

// SetRuling gives the match a rule of the host's own. Before a turn is played, the rule sees what
// the board would make of it, and returns a ruling in its place, or nil; see [snakes.Given].
//
// Where a roll leads to a question or an optional ladder, the rule first sees each way that it may go. If it
// gives one ruling for all, nothing is asked. So it should change nothing: keep its memory in a listener.
// A ruling that the engine refuses fails the call that would play it, with the engine's error.
func (m *Match) SetRuling(rule func(preview snakes.Turn) *snakes.Effect) { m.ruling = rule }

// completions lists each way to give the rest of a turn.
func (m *Match) completions(given snakes.Given) []snakes.Given {
	waiting := m.waitingAt(given)
	one, other := given, given
	switch {
	case waiting == nil:
		return []snakes.Given{given}
	case waiting.isAtQuestion():
		one.Answer = snakes.Right
		other.Answer = snakes.Wrong
	default:
		one.Ladder = snakes.Climb
		other.Ladder = snakes.Stay
	}
	return append(m.completions(one), m.completions(other)...)
}

// rulesAlike reports whether the host's rule gives one ruling for them all.
func (m *Match) rulesAlike(completions []snakes.Given) bool {
	first := m.rulingOn(completions[0])
	differs := func(given snakes.Given) bool {
		ruling := m.rulingOn(given)
		return ruling == nil || *ruling != *first
	}
	return first != nil && !slices.ContainsFunc(completions[1:], differs)
}

func (m *Match) rulingOn(given snakes.Given) *snakes.Effect {
	if m.ruling == nil {
		return nil
	}
	preview, err := m.game.Preview(given)
	if err != nil {
		return nil // playing the turn gives the error again
	}
	return m.ruling(preview)
}
