package snakes

import (
	"math/big"
	"slices"
)

// Dice know the odds of each roll (R4). The zero value is one fair six-sided die;
// [NewDice] and [ParseDice] make others. Dice never change.
type Dice struct {
	notation  string
	count     int
	low, high int // the faces of each die
	keep      Keep
	running   []uint64  // for a loaded die, the running total of its faces' weights, in millionths
	chances   []float64 // by roll, from Min up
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
		return Dice{}, refuse(ErrLimit, "%d dice are past the limit of 100: use fewer", count)
	case low < 1 || high < low:
		return Dice{}, refuse(ErrDice, "a die cannot run from %d to %d: its faces go upwards from at least 1", low, high)
	case high > maxRoll || keep == KeepSum && count*high > maxRoll:
		return Dice{}, refuse(ErrLimit, "the highest roll is past the limit of 1,000,000: use smaller dice")
	case count > 1 && high-low >= maxFaces:
		return Dice{}, refuse(ErrLimit, "%d faces are past the limit of 1,000 on each of several dice: use fewer", high-low+1)
	}
	d := Dice{count: count, low: low, high: high, keep: keep}
	if faces := high - low + 1; count == 1 {
		d.keep, d.chances = KeepSum, slices.Repeat([]float64{1 / float64(faces)}, faces)
	} else {
		d.chances = shares(countWays(count, faces, keep))
	}
	d.notation = fairNotation(d)
	return d, nil
}

// loadedDie takes the weights of the faces from 1 up, of which one at least is positive.
func loadedDie(notation string, weights []uint64) Dice {
	low := 1 + slices.IndexFunc(weights, func(w uint64) bool { return w > 0 })
	for weights[len(weights)-1] == 0 {
		weights = weights[:len(weights)-1]
	}
	d := Dice{notation: notation, count: 1, low: low, high: len(weights)}
	var total uint64
	ways := make([]big.Int, d.high-d.low+1)
	for i, weight := range weights[low-1:] {
		total += weight
		d.running = append(d.running, total)
		ways[i].SetUint64(weight)
	}
	d.chances = shares(ways)
	return d
}

func (d Dice) orD6() Dice {
	if d.count == 0 {
		d, _ = NewDice(1, 1, 6) // cannot fail
	}
	return d
}

// Spec returns what the dice are made of.
func (d Dice) Spec() DiceSpec {
	d = d.orD6()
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
func (d Dice) Min() int {
	if d = d.orD6(); d.keep == KeepSum {
		return d.count * d.low
	}
	return d.low
}

// Max returns the highest roll, which the house rules call a six.
func (d Dice) Max() int { return d.Min() + len(d.orD6().chances) - 1 }

// Chance returns the probability of a roll, which is 0 if the dice cannot show it.
func (d Dice) Chance(roll int) float64 {
	if d = d.orD6(); roll < d.Min() || roll > d.Max() {
		return 0
	}
	return d.chances[roll-d.Min()]
}

// String returns the dice in the notation of [ParseDice]. Equal strings mean equal dice.
func (d Dice) String() string { return d.orD6().notation }

func (d *Dice) roll(from stream) int {
	if d.count == 1 && d.running == nil { // the everyday case, worth its own line
		return d.low + int(from.below(uint64(len(d.chances))))
	}
	roll := d.face(&from)
	for range d.count - 1 {
		switch face := d.face(&from); d.keep {
		case KeepSum:
			roll += face
		case KeepHighest:
			roll = max(roll, face)
		case KeepLowest:
			roll = min(roll, face)
		}
	}
	return roll
}

func (d *Dice) face(from *stream) int {
	if d.running == nil {
		return d.low + int(from.below(uint64(d.high-d.low+1)))
	}
	i, _ := slices.BinarySearch(d.running, 1+from.below(d.running[len(d.running)-1]))
	return d.low + i
}
