package host

import (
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
	given, err := m.rollOwnDice(chosen)
	if err != nil {
		return err
	}
	return m.playOrWait(given)
}

// rollOwnDice rolls the game's own dice. A source of rolls is asked just this once, however often the turn is previewed.
func (m *Match) rollOwnDice(chosen snakes.Way) (snakes.Given, error) {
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
	return m.playOrWait(given)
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
	return m.playOrWait(given)
}

func (m *Match) playOrWait(given snakes.Given) error {
	waiting := m.waitingAt(given)
	if waiting == nil {
		return m.play(given)
	}
	if m.ruling != nil {
		completions := m.completions(given)
		if m.rulesAlike(completions) {
			return m.play(completions[0])
		}
	}
	if m.waiting != nil {
		waiting.actionsSince = m.waiting.actionsSince
	}
	m.waiting = waiting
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
