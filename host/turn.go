package host

import (
	"slices"

	"github.com/snakes/snakes"
)

// Roll rolls the game's own dice for a person. If that leads to a question or an optional ladder, the
// turn waits for [Match.Answer] or [Match.Choose], and nothing is told until then.
func (m *Match) Roll(name string) error {
	err := m.mustWant(WantRoll, name)
	if err != nil {
		return err
	}
	return m.roll("")
}

func (m *Match) roll(chosen snakes.Way) error {
	given, err := m.throw(chosen)
	if err != nil {
		return err
	}
	return m.playOrHold(given)
}

// throw rolls the game's own dice. A source of rolls is asked just this once, however often the turn is previewed.
func (m *Match) throw(chosen snakes.Way) (snakes.Given, error) {
	preview, err := m.game.Preview(snakes.Given{Dice: chosen, Answer: snakes.Right})
	given := snakes.Given{Dice: preview.Dice}
	if preview.Given {
		given.Roll = preview.Roll
	}
	return given, err
}

// RollReal is [Match.Roll] with real dice. Give the face of each die. Where the dice are
// added up, their sum alone will do.
func (m *Match) RollReal(name string, faces ...int) error {
	err := m.mustWant(WantRoll, name)
	if err != nil {
		return err
	}
	return m.rollReal("", m.rules.Variant().Dice, faces)
}

func (m *Match) rollReal(chosen snakes.Way, dice snakes.Dice, faces []int) error {
	given, refusal := m.readDice(dice, faces)
	if refusal != nil {
		return refusal
	}
	given.Dice = chosen
	return m.playOrHold(given)
}

// Answer goes on with the turn that waits at a question, with the verdict on that person's answer.
func (m *Match) Answer(name string, right bool) error {
	err := m.mustWant(WantVerdict, name)
	if err != nil {
		return err
	}
	given := m.waiting.given
	given.Answer = snakes.Wrong
	if right {
		given.Answer = snakes.Right
	}
	return m.playOrHold(given)
}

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
		given, err = m.throw(m.computersDice(seat))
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
	if m.hold(given).isAtQuestion() {
		turn, _ := m.game.Fork(m.seed).PlayWith(given) // only the question holds it up
		given.Answer = turn.Answer
	}
	return given
}

// SetRuling gives the match a rule of the host's own. Before a turn is played, the rule sees what
// the board would make of it, and returns a ruling in its place, or nil; see [snakes.Given].
//
// Where a roll leads to a question or an optional ladder, the rule first sees each way that it may go. If it
// gives one ruling for all, nothing is asked. So it should change nothing: keep its memory in a listener.
// A ruling that the engine refuses fails the call that would play it, with the engine's error.
func (m *Match) SetRuling(rule func(preview snakes.Turn) *snakes.Effect) { m.ruling = rule }

func (m *Match) playOrHold(given snakes.Given) error {
	held := m.hold(given)
	if held == nil {
		return m.play(given)
	}
	if m.ruling != nil {
		endings := m.endings(given)
		if m.rulesAlike(endings) {
			return m.play(endings[0])
		}
	}
	if m.waiting != nil {
		held.actionsSince = m.waiting.actionsSince
	}
	m.waiting = held
	return nil
}

// endings lists each way to give the rest of a turn.
func (m *Match) endings(given snakes.Given) []snakes.Given {
	held := m.hold(given)
	one, other := given, given
	switch {
	case held == nil:
		return []snakes.Given{given}
	case held.isAtQuestion():
		one.Answer, other.Answer = snakes.Right, snakes.Wrong
	default:
		one.Ladder, other.Ladder = snakes.Climb, snakes.Stay
	}
	return append(m.endings(one), m.endings(other)...)
}

// rulesAlike reports whether the host's rule gives one ruling for them all.
func (m *Match) rulesAlike(endings []snakes.Given) bool {
	first := m.rulingOn(endings[0])
	differs := func(given snakes.Given) bool {
		ruling := m.rulingOn(given)
		return ruling == nil || *ruling != *first
	}
	return first != nil && !slices.ContainsFunc(endings[1:], differs)
}

func (m *Match) play(given snakes.Given) error {
	given.Ruling = m.rulingOn(given)
	turn, err := m.game.PlayWith(given)
	if err != nil {
		return err
	}
	m.waiting = nil
	m.tell(m.told(turn))
	return nil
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
