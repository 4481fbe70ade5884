package snakes

import (
	"math/rand/v2"

	"github.com/snakes/snakes/internal/dice"
	"github.com/snakes/snakes/internal/luck"
)

// Dice know the odds of each roll (R4). The zero value is one fair six-sided die;
// [NewDice] and [ParseDice] make others. Dice never change.
type Dice struct {
	// Notation is exported only so that encoding/json and the like keep the dice, as
	// the text of [ParseDice].
	Notation notation `json:",omitzero"`
}

// Keep says how the faces of several dice make one roll.
type Keep int

// The choices of [Keep].
const (
	KeepSum     = Keep(dice.Sum)
	KeepHighest = Keep(dice.Highest)
	KeepLowest  = Keep(dice.Lowest)
)

// A DiceSpec says what dice are made of.
type DiceSpec struct {
	Count     int
	Low, High int // the faces of each die
	Keep      Keep
	Weights   []float64 // of a loaded die's faces from 1 to High; nil for fair dice
}

// NewDice returns count fair dice, each with the faces low to high, whose sum is the roll.
func NewDice(count, low, high int) (Dice, error) {
	set, err := dice.Fair(count, low, high, dice.Sum)
	return Dice{Notation: notation{set: set}}, err
}

// ParseDice reads dice in one of these forms, ignoring letter case and spaces
// around the parts:
//
//	d6                   one die with the faces 1 to 6
//	2d6                  the sum of two
//	2d6:max, 2d6:min     the higher or the lower of two
//	1-15                 a spinner
//	2x3-8                the sum of two spinners; also with :max or :min
//	weights:1,1,1,1,1,3  one loaded die, with the weights of its faces from 1 up
func ParseDice(text string) (Dice, error) {
	set, err := dice.Parse(text)
	return Dice{Notation: notation{set: set}}, err
}

// Spec returns what the dice are made of.
func (d Dice) Spec() DiceSpec {
	set := d.set()
	return DiceSpec{Count: set.Count, Low: set.Low, High: set.High, Keep: Keep(set.Keep), Weights: set.Weights()}
}

// Min returns the lowest roll.
func (d Dice) Min() int { return d.set().Min() }

// Max returns the highest roll, which the house rules call a six.
func (d Dice) Max() int { return d.set().Max() }

// Chance returns the probability of a roll, which is 0 if the dice cannot show it.
func (d Dice) Chance(roll int) float64 { return d.set().Chance(roll) }

// String returns the dice in the notation of [ParseDice]. Equal strings mean equal dice.
func (d Dice) String() string { return d.set().String() }

// Roll rolls the dice outside any game, with one number from a source such as
// [rand.NewPCG]. A nil source means the package rand's own.
func (d Dice) Roll(source rand.Source) (roll int, faces []int) {
	word := rand.Uint64
	if source != nil {
		word = source.Uint64
	}
	set := d.set()
	stream := luck.Stream(word())
	return set.Roll(stream), set.Faces(stream)
}

// set fills in the zero value.
func (d Dice) set() *dice.Set {
	set := d.Notation.set
	if set.Count == 0 {
		set, _ = dice.Fair(1, 1, 6, dice.Sum) // cannot fail
	}
	return &set
}

// A notation is dice that encode as their text.
type notation struct{ set dice.Set }

func (n notation) String() string { return n.set.String() }

// MarshalText returns the notation.
func (n notation) MarshalText() ([]byte, error) {
	return []byte(Dice{Notation: n}.String()), nil
}

// UnmarshalText parses the notation.
func (n *notation) UnmarshalText(text []byte) error {
	set, err := dice.Parse(string(text))
	if err != nil {
		return err
	}
	n.set = set
	return nil
}
