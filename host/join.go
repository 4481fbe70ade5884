package host

import (
	"errors"
	"slices"

	"github.com/snakes/snakes"
)

// Join gives players the last seats, in the lobby or in a game in progress: all of them, or none.
// Under the name of one who has left, that player comes back, to their seat as it was.
func (m *Match) Join(seats ...Seat) error {
	if m.State() == snakes.NotStarted {
		return m.joinLobby(seats)
	}
	err := m.mustBeInProgress()
	if err != nil {
		return err
	}
	trial := &Match{game: m.game.Clone(), seats: m.seats, language: m.language}
	var actions []snakes.Action
	for i, seat := range seats {
		action, err := trial.joinGame(seat)
		refusal, isRefusal := errors.AsType[*Refusal](err)
		if isRefusal {
			refusal.Index = i
		}
		if err != nil {
			return err
		}
		actions = append(actions, action)
	}
	m.game = trial.game
	m.seats = trial.seats
	m.afterActions(actions...)
	return nil
}

func (m *Match) joinLobby(newcomers []Seat) error {
	first := len(m.seats)
	seats, err := m.seatBeside(m.seats, newcomers)
	if err == nil {
		err = m.setUp(seats, m.headStarts())
	}
	if err != nil {
		return err
	}
	var joins []snakes.Action
	for _, seat := range seats[first:] {
		joins = append(joins, snakes.Action{Kind: snakes.Joined, Player: seat.Name})
	}
	m.afterActions(joins...)
	return nil
}

func (m *Match) joinGame(seat Seat) (snakes.Action, error) {
	own := m.seatOf(seat.Name)
	comesBack := own >= 0 && m.game.Players()[own].Left
	if !comesBack {
		seats, err := m.seatBeside(m.seats, []Seat{seat})
		if err != nil {
			return snakes.Action{}, err
		}
		m.seats = seats
	}
	return m.game.Join(seat.Name)
}

// Leave takes a player out. In the lobby their seat goes too; in a game it is kept for their return.
// A roll of theirs that waits at a question or a ladder is dropped.
func (m *Match) Leave(name string) error {
	refusal := m.checkIsIn(name)
	if refusal != nil {
		return refusal
	}
	if m.State() == snakes.NotStarted {
		return m.leaveLobby(m.seatOf(name))
	}
	return m.act(func() (snakes.Action, error) { return m.game.Leave(name) })
}

func (m *Match) leaveLobby(seat int) error {
	name := m.seats[seat].Name
	err := m.setUp(slices.Delete(slices.Clone(m.seats), seat, seat+1), m.headStarts())
	if err != nil {
		return err
	}
	m.afterActions(snakes.Action{Kind: snakes.Left, Player: name})
	return nil
}
