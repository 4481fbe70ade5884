package host

import (
	"slices"

	"github.com/snakes/snakes"
)

// LastRoll returns the dice as they lie: the roll that waits at a question or a ladder, or else that of the
// last turn. It is 0 before the first. Real dice that were given as a sum have no faces.
func (m *Match) LastRoll() (roll int, faces []int) {
	last := m.lastRolled()
	return last.Roll, slices.Collect(last.Faces())
}

func (m *Match) lastRolled() (last snakes.Turn) {
	if m.waiting != nil {
		answered := m.waiting.given
		answered.Answer = snakes.Right
		last, _ = m.game.Fork(m.seed).PlayWith(answered) // only the question holds it up
		return last
	}
	for turn := range m.game.History() {
		last = turn
	}
	return last
}

// readDice takes the numbers that a player read off real dice. The engine would refuse the
// same, but cannot say which number is to blame.
func (m *Match) readDice(dice snakes.Dice, numbers []int) (snakes.Given, *Refusal) {
	spec := dice.Spec()
	isWholeRoll := len(numbers) == 1 && (spec.Count == 1 || spec.Keep == snakes.KeepSum)
	switch {
	case isWholeRoll:
		return snakes.Given{Roll: numbers[0]}, m.checkRoll(dice, numbers[0])
	case spec.Count == 1:
		return snakes.Given{}, m.refuse(snakes.ErrRoll, "refusal.one_face")
	case len(numbers) != spec.Count:
		return snakes.Given{}, m.refuse(snakes.ErrRoll, "refusal.each_face", spec.Count)
	}
	for i, face := range numbers {
		if face < spec.Low || face > spec.High {
			return snakes.Given{}, m.refuse(snakes.ErrRoll, "refusal.face_out_of_range", spec.Low, spec.High, face).at(i)
		}
	}
	return snakes.Given{Faces: slices.Clone(numbers)}, nil
}

func (m *Match) checkRoll(dice snakes.Dice, roll int) *Refusal {
	switch {
	case dice.Chance(roll) > 0:
		return nil
	case dice.Min() < roll && roll < dice.Max():
		return m.refuse(snakes.ErrRoll, "refusal.never_rolled", roll)
	case dice.Spec().Count == 1:
		return m.refuse(snakes.ErrRoll, "refusal.face_out_of_range", dice.Min(), dice.Max(), roll)
	default:
		return m.refuse(snakes.ErrRoll, "refusal.roll_out_of_range", dice.Min(), dice.Max(), roll)
	}
}
