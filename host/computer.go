package host

import (
	"math/rand/v2"

	"github.com/snakes/snakes"
)

// PlayComputer plays one turn of the computer that is to roll. Its answers are right by chance.
func (m *Match) PlayComputer() error {
	seat := m.Wanted().Seat
	if m.State() == snakes.InProgress && !seat.Computer {
		return m.refuse(ErrNotWanted, "refusal.is_a_person", seat.Name)
	}
	return m.Autoplay(seat.Name)
}

// Autoplay plays a seat's turn as a computer would, whoever sits there.
func (m *Match) Autoplay(name string) error {
	err := m.mustBeTurnOf(name)
	if err != nil {
		return err
	}
	seat := m.seats[m.seatOf(name)]
	given := m.givenSoFar()
	if m.waiting == nil {
		given, err = m.rollOwnDice(m.computersDice(seat))
	}
	if err != nil {
		return err
	}
	given = m.withChanceAnswer(given)
	given.Ladder = m.computersWay(seat, given)
	return m.play(given)
}

func (m *Match) computersDice(seat Seat) snakes.Way {
	if !m.choosesDice() {
		return ""
	}
	return m.computersWay(seat, snakes.Given{})
}

// withChanceAnswer gives the answer that the seed would, so that a seed plays as it does in the engine.
func (m *Match) withChanceAnswer(given snakes.Given) snakes.Given {
	if m.waitingAt(given).isAtQuestion() {
		turn, _ := m.game.Fork(m.seed).PlayWith(given) // only the question holds it up
		given.Answer = turn.Answer
	}
	return given
}

// computersWay is empty, and so left to the rules' strategy, unless the computer is easy. That one's
// choice comes from the seed, so that an undo changes it no more than it does a roll.
func (m *Match) computersWay(seat Seat, given snakes.Given) snakes.Way {
	if !seat.Computer || !seat.Easy {
		return ""
	}
	choice, isDue := m.game.Choice(given)
	if !isDue {
		return ""
	}
	number := 2 * uint64(m.game.Turns())
	if choice.AtLadder() {
		number++
	}
	random := rand.New(rand.NewPCG(m.seed, number))
	return choice.Ways[random.IntN(len(choice.Ways))]
}
