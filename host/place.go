package host

import (
	"errors"
	"slices"

	"github.com/snakes/snakes"
)

// Place puts tokens on positions, as [snakes.Game.Place] does. In the lobby it gives head starts.
func (m *Match) Place(placements ...snakes.Placement) error {
	if len(placements) == 0 {
		return nil
	}
	placements = slices.Clone(placements)
	for i, placement := range placements {
		refusal := m.checkIsIn(placement.Player)
		if refusal != nil {
			return refusal.at(i)
		}
		placements[i].Player = m.seats[m.seatOf(placement.Player)].Name
	}
	err := m.act(func() (snakes.Action, error) { return m.place(placements) })
	_, isEndless := errors.AsType[*snakes.EndlessError](err)
	switch {
	case isEndless:
		return m.refuse(err, "refusal.place_endless")
	case errors.Is(err, snakes.ErrPosition):
		return m.refusePlacements(placements)
	}
	return err
}

func (m *Match) place(placements []snakes.Placement) (snakes.Action, error) {
	action, err := m.game.Place(placements...)
	if err == nil && m.State() == snakes.NotStarted {
		err = m.setUp(m.seats, m.headStarts())
	}
	return action, err
}

func (m *Match) refusePlacements(placements []snakes.Placement) *Refusal {
	last := m.rules.Board().Size()
	for i, placement := range placements {
		if placement.Position < 0 || placement.Position >= last {
			return m.refuse(snakes.ErrPosition, "refusal.place_off_board", placement.Player, placement.Position, last).at(i)
		}
		if slices.ContainsFunc(placements[:i], func(other snakes.Placement) bool { return other.Player == placement.Player }) {
			return m.refuse(snakes.ErrPosition, "refusal.placed_twice", placement.Player).at(i)
		}
	}
	refusal := m.refuse(snakes.ErrPosition, "refusal.place_shared")
	for i := range placements {
		_, err := m.game.Clone().Place(placements[:i+1]...)
		if err != nil {
			return refusal.at(i)
		}
	}
	return refusal
}
