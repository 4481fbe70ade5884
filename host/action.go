package host

import (
	"errors"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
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
	m.game, m.seats = trial.game, trial.seats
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
