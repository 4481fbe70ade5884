package snakes

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/snakes/snakes/internal/words"
)

// Dice know the odds of each roll (R4). The zero value is one fair six-sided die;
// [NewDice] and [ParseDice] make others. Dice never change.
type Dice struct {
	// Notation is exported only so that encoding/json and the like keep the dice, as
	// the text of [ParseDice].
	Notation dice `json:",omitzero"`
}

type dice struct {
	notation  string
	count     int
	low, high int // the faces of each die
	keep      Keep
	running   []uint64  // for a loaded die, the running total of its faces' weights, in millionths
	chances   []float64 // by roll, from the lowest up
}

// Keep says how the faces of several dice make one roll.
type Keep int

// The choices of [Keep].
const (
	KeepSum Keep = iota
	KeepHighest
	KeepLowest
)

// A DiceSpec says what dice are made of.
type DiceSpec struct {
	Count     int
	Low, High int // the faces of each die
	Keep      Keep
	Weights   []float64 // of a loaded die's faces from 1 to High; nil for fair dice
}

// NewDice returns count fair dice, each with the faces low to high, whose sum is the roll.
func NewDice(count, low, high int) (Dice, error) { return fairDice(count, low, high, KeepSum) }

func fairDice(count, low, high int, keep Keep) (Dice, error) {
	switch {
	case count < 1:
		return Dice{}, refuse(ErrDice, "cannot roll %d dice: use at least 1", count)
	case count > MaxDice:
		return Dice{}, refuse(ErrLimit, "%d dice are past the limit of "+words.Number(MaxDice)+": use fewer", count)
	case low < 1 || high < low:
		return Dice{}, refuse(ErrDice, "a die cannot run from %d to %d: its faces go upwards from at least 1", low, high)
	case high > maxRoll || keep == KeepSum && count*high > maxRoll:
		return Dice{}, refuse(ErrLimit, "the highest roll is past the limit of %s: use smaller dice", words.Number(maxRoll))
	case count > 1 && high-low >= maxFaces:
		return Dice{}, refuse(ErrLimit, "%d faces are past the limit of "+words.Number(maxFaces)+" on each of several dice: use fewer", high-low+1)
	}
	d := dice{count: count, low: low, high: high, keep: keep}
	if faces := high - low + 1; count == 1 {
		d.keep, d.chances = KeepSum, slices.Repeat([]float64{1 / float64(faces)}, faces)
	} else {
		d.chances = shares(countWays(count, faces, keep))
	}
	d.notation = fairNotation(d)
	return Dice{d}, nil
}

// loadedDie takes the weights of the faces from 1 up, of which one at least is positive.
func loadedDie(notation string, weights []uint64) Dice {
	low := 1 + slices.IndexFunc(weights, func(w uint64) bool { return w > 0 })
	for weights[len(weights)-1] == 0 {
		weights = weights[:len(weights)-1]
	}
	d := dice{notation: notation, count: 1, low: low, high: len(weights)}
	var total uint64
	ways := make([]big.Int, d.high-d.low+1)
	for i, weight := range weights[low-1:] {
		total += weight
		d.running = append(d.running, total)
		ways[i].SetUint64(weight)
	}
	d.chances = shares(ways)
	return Dice{d}
}

// get fills in the zero value.
func (d Dice) get() dice {
	if d.Notation.count == 0 {
		d, _ = NewDice(1, 1, 6) // cannot fail
	}
	return d.Notation
}

// Spec returns what the dice are made of.
func (d Dice) Spec() DiceSpec { return d.get().spec() }

func (d dice) spec() DiceSpec {
	spec := DiceSpec{Count: d.count, Low: d.low, High: d.high, Keep: d.keep}
	if d.running != nil {
		spec.Weights = make([]float64, d.high)
	}
	var below uint64
	for i, total := range d.running {
		spec.Weights[d.low-1+i], below = float64(total-below)/weightUnit, total
	}
	return spec
}

// Min returns the lowest roll.
func (d Dice) Min() int { return d.get().min() }

// Max returns the highest roll, which the house rules call a six.
func (d Dice) Max() int { return d.get().max() }

// Chance returns the probability of a roll, which is 0 if the dice cannot show it.
func (d Dice) Chance(roll int) float64 { return d.get().chance(roll) }

// String returns the dice in the notation of [ParseDice]. Equal strings mean equal dice.
func (d Dice) String() string { return d.get().String() }

// Roll rolls the dice outside any game, with one number from a source such as
// [rand.NewPCG]. A nil source means the package rand's own.
func (d Dice) Roll(source rand.Source) (roll int, faces []int) {
	word := rand.Uint64
	if source != nil {
		word = source.Uint64
	}
	dice, from := d.get(), stream(word())
	return dice.roll(from), dice.faces(from)
}

func (d dice) min() int {
	if d.keep == KeepSum {
		return d.count * d.low
	}
	return d.low
}

func (d dice) max() int { return d.min() + len(d.chances) - 1 }

func (d dice) chance(roll int) float64 {
	if roll < d.min() || roll > d.max() {
		return 0
	}
	return d.chances[roll-d.min()]
}

func (d dice) check(roll int) error {
	if d.chance(roll) == 0 {
		return refuse(ErrRoll, "%.40v cannot show %d: use one of its rolls, from %d to %d", d, roll, d.min(), d.max())
	}
	return nil
}

// total returns the roll that real dice make.
func (d dice) total(faces []int) (int, error) {
	if len(faces) != d.count || slices.Min(faces) < d.low || slices.Max(faces) > d.high {
		return 0, refuse(ErrRoll, "%.40v cannot show the faces %.40s: give %d of them, each from %d to %d", d, fmt.Sprint(faces), d.count, d.low, d.high)
	}
	roll := faces[0]
	for _, face := range faces[1:] {
		roll = d.keep.combine(roll, face)
	}
	return roll, nil
}

func (k Keep) combine(roll, face int) int {
	return [...]int{KeepSum: roll + face, KeepHighest: max(roll, face), KeepLowest: min(roll, face)}[k]
}

func (d *dice) roll(from stream) int {
	if d.count == 1 && d.running == nil { // the everyday case, worth its own line
		return d.low + int(from.below(uint64(len(d.chances))))
	}
	roll := d.face(&from)
	for range d.count - 1 {
		roll = d.keep.combine(roll, d.face(&from))
	}
	return roll
}

func (d *dice) faces(from stream) []int {
	faces := make([]int, d.count)
	for i := range faces {
		faces[i] = d.face(&from)
	}
	return faces
}

func (d *dice) face(from *stream) int {
	if d.running == nil {
		return d.low + int(from.below(uint64(d.high-d.low+1)))
	}
	i, _ := slices.BinarySearch(d.running, 1+from.below(d.running[len(d.running)-1]))
	return d.low + i
}
