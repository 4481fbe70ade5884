package host

import (
	"errors"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// Roll rolls the game's own dice for a person. If that leads to a question, the turn waits for
// [Match.Answer], and nothing is told until then.
func (m *Match) Roll(name string) error {
	err := m.mustWant(WantRoll, name)
	if err != nil {
		return err
	}
	given, err := m.throw()
	if err != nil {
		return err
	}
	return m.playOrAsk(given)
}

// throw rolls the game's own dice. A source of rolls is asked just this once, however often the turn is previewed.
func (m *Match) throw() (snakes.Given, error) {
	preview, err := m.game.Preview(snakes.Given{Answer: snakes.Right})
	if preview.Given {
		return snakes.Given{Roll: preview.Roll}, nil
	}
	return snakes.Given{}, err
}

// RollReal is [Match.Roll] with real dice. Give the face of each die. Where the dice are
// added up, their sum alone will do.
func (m *Match) RollReal(name string, faces ...int) error {
	err := m.mustWant(WantRoll, name)
	if err != nil {
		return err
	}
	given, refusal := readDice(m.rules.Variant().Dice, faces)
	if refusal != nil {
		return refusal
	}
	return m.playOrAsk(given)
}

// Answer plays the turn that waits at a question, with the verdict on that person's answer.
func (m *Match) Answer(name string, right bool) error {
	err := m.mustWant(WantVerdict, name)
	if err != nil {
		return err
	}
	given := m.waiting.dice
	given.Answer = snakes.Wrong
	if right {
		given.Answer = snakes.Right
	}
	return m.play(given)
}

// PlayComputer plays one turn of the computer that is to roll. Its answers are right by chance.
func (m *Match) PlayComputer() error {
	seat := m.Wanted().Seat
	if m.State() == snakes.InProgress && !seat.Computer {
		return refuse(ErrNotWanted, say.IsAPerson, seat.Name)
	}
	return m.Autoplay(seat.Name)
}

// Autoplay plays a seat's turn as a computer would, whoever sits there.
func (m *Match) Autoplay(name string) error {
	err := m.mustBeTurnOf(name)
	if err != nil {
		return err
	}
	if m.waiting != nil {
		return m.playByChance(m.waiting.dice)
	}
	given, err := m.throw()
	if err != nil {
		return err
	}
	return m.playByChance(given)
}

// playByChance gives the answer that the seed would, so that a seed plays as it does in the engine.
func (m *Match) playByChance(given snakes.Given) error {
	asked := m.questionAfter(given)
	if asked != nil {
		turn, _ := m.game.Fork(m.seed).PlayRoll(asked.Roll) // the game has just taken that roll
		given.Answer = turn.Answer
	}
	return m.play(given)
}

// SetRuling gives the match a rule of the host's own. Before a turn is played, the rule sees what
// the board would make of it, and returns a ruling in its place, or nil; see [snakes.Given].
//
// Where a roll leads to a question, the rule sees both answers first. If it gives one ruling for
// both, nothing is asked. So it should change nothing: keep its memory in a listener.
// A ruling that the engine refuses fails the call that would play it, with the engine's error.
func (m *Match) SetRuling(rule func(preview snakes.Turn) *snakes.Effect) { m.ruling = rule }

func (m *Match) playOrAsk(given snakes.Given) error {
	asked := m.questionAfter(given)
	if asked == nil {
		return m.play(given)
	}
	ifRight, ifWrong := given, given
	ifRight.Answer, ifWrong.Answer = snakes.Right, snakes.Wrong
	one, other := m.rulingOn(ifRight), m.rulingOn(ifWrong)
	answerIsMoot := one != nil && other != nil && *one == *other
	if answerIsMoot {
		return m.play(ifRight)
	}
	m.waiting = &heldTurn{asked: asked, dice: given}
	return nil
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

// questionAfter returns nil unless a roll leads to a question.
func (m *Match) questionAfter(given snakes.Given) *snakes.QuestionError {
	_, err := m.game.Preview(given)
	asked, _ := errors.AsType[*snakes.QuestionError](err)
	return asked
}
