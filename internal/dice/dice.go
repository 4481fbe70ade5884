// Package dice has the workings of the engine's dice: their notation, their odds, and how
// random numbers become faces.
package dice

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/snakes/snakes/internal/luck"
	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// The limits of dice.
const (
	MaxCount = 100       // dice in one roll
	maxRoll  = 1_000_000 // the highest roll
	maxFaces = 1_000     // on a loaded die, or on each of several dice
)

// A Set is the dice of one roll. It never changes.
type Set struct {
	Count     int
	Low, High int // the faces of each die
	Keep      Keep

	notation string
	lowest   int       // roll
	chances  []float64 // by roll, from the lowest up
	running  []uint64  // for a loaded die, the running total of its faces' weights, in millionths
}

// Keep says how the faces of several dice make one roll.
type Keep int

// The choices of [Keep].
const (
	Sum Keep = iota
	Highest
	Lowest
)

// Fair returns count fair dice, each with the faces low to high.
func Fair(count, low, high int, keep Keep) (Set, error) {
	err := checkFair(count, low, high, keep)
	if err != nil {
		return Set{}, err
	}
	set := Set{Count: count, Low: low, High: high, Keep: keep, lowest: low}
	faces := high - low + 1
	if count == 1 {
		set.Keep = Sum
		set.chances = slices.Repeat([]float64{1 / float64(faces)}, faces)
	} else {
		set.chances = shares(countWays(count, faces, keep))
	}
	if set.Keep == Sum {
		set.lowest = count * low
	}
	set.notation = fairNotation(set)
	return set, nil
}

func checkFair(count, low, high int, keep Keep) error {
	switch {
	case count < 1:
		return refusal.New(refusal.ErrDice, "cannot roll %d dice: use at least 1", count)
	case count > MaxCount:
		return refusal.New(refusal.ErrLimit, "%d dice are past the limit of %d: use fewer", count, MaxCount)
	case low < 1 || high < low:
		return refusal.New(refusal.ErrDice, "a die cannot run from %d to %d: its faces go upwards from at least 1", low, high)
	case high > maxRoll, keep == Sum && count*high > maxRoll:
		return refusal.New(refusal.ErrLimit, "the highest roll is past the limit of %s: use smaller dice", words.Number(maxRoll))
	case count > 1 && high-low >= maxFaces:
		return refusal.New(refusal.ErrLimit, "%d faces are past the limit of %s on each of several dice: use fewer", high-low+1, words.Number(maxFaces))
	}
	return nil
}

// loaded takes the weights of a die's faces from 1 up, of which one at least is positive.
func loaded(notation string, weights []uint64) Set {
	low := 1 + slices.IndexFunc(weights, func(weight uint64) bool { return weight > 0 })
	high := len(weights)
	for weights[high-1] == 0 {
		high--
	}
	set := Set{Count: 1, Low: low, High: high, notation: notation, lowest: low}
	var total uint64
	ways := make([]big.Int, high-low+1)
	for i, weight := range weights[low-1 : high] {
		total += weight
		set.running = append(set.running, total)
		ways[i].SetUint64(weight)
	}
	set.chances = shares(ways)
	return set
}

// String returns the notation of [Parse].
func (s *Set) String() string { return s.notation }

// Weights returns those of a loaded die's faces from 1 to High, or nil for fair dice.
func (s *Set) Weights() []float64 {
	if s.running == nil {
		return nil
	}
	weights := make([]float64, s.High)
	var below uint64
	for i, total := range s.running {
		weights[s.Low-1+i] = float64(total-below) / weightUnit
		below = total
	}
	return weights
}

// Min returns the lowest roll.
func (s *Set) Min() int { return s.lowest }

// Max returns the highest roll.
func (s *Set) Max() int { return s.lowest + s.Rolls() - 1 }

// Rolls counts the rolls from Min to Max. Some of a loaded die's may have no chance.
func (s *Set) Rolls() int { return len(s.chances) }

// Chance returns the probability of a roll.
func (s *Set) Chance(roll int) float64 {
	i := roll - s.lowest
	if i < 0 || i >= len(s.chances) {
		return 0
	}
	return s.chances[i]
}

// Check refuses a roll that the dice cannot show.
func (s *Set) Check(roll int) error {
	if s.Chance(roll) == 0 {
		return refusal.New(refusal.ErrRoll, "%.40v cannot show %d: use one of its rolls, from %d to %d", s, roll, s.Min(), s.Max())
	}
	return nil
}

// Total returns the roll that the faces of real dice make.
func (s *Set) Total(faces []int) (int, error) {
	possible := len(faces) == s.Count && slices.Min(faces) >= s.Low && slices.Max(faces) <= s.High
	if !possible {
		return 0, refusal.New(refusal.ErrRoll, "%.40v cannot show the faces %.40s: give %d of them, each from %d to %d",
			s, fmt.Sprint(faces), s.Count, s.Low, s.High)
	}
	roll := faces[0]
	for _, face := range faces[1:] {
		roll = s.Keep.combine(roll, face)
	}
	return roll, nil
}

// Roll returns the roll that a stream gives.
func (s *Set) Roll(stream luck.Stream) int {
	roll := s.face(&stream)
	for range s.Count - 1 {
		roll = s.Keep.combine(roll, s.face(&stream))
	}
	return roll
}

// Faces returns the faces that make the same stream's roll.
func (s *Set) Faces(stream luck.Stream) []int {
	faces := make([]int, s.Count)
	for i := range faces {
		faces[i] = s.face(&stream)
	}
	return faces
}

func (s *Set) face(stream *luck.Stream) int {
	if s.running == nil {
		return s.Low + int(stream.Below(uint64(s.High-s.Low+1)))
	}
	wholeWeight := s.running[len(s.running)-1]
	i, _ := slices.BinarySearch(s.running, 1+stream.Below(wholeWeight))
	return s.Low + i
}

func (k Keep) combine(roll, face int) int {
	switch k {
	case Highest:
		return max(roll, face)
	case Lowest:
		return min(roll, face)
	default:
		return roll + face
	}
}
