// Package luck is all the chance in a game. The dice, the pick and the answer of a turn
// depend only on the seed and the turn's number, so undo and resume keep no generator.
//
// Saved games depend on these numbers: they must never change.
package luck

import (
	"math/bits"
	"math/rand/v2"
)

// Luck is the chance in the games of one seed.
type Luck uint64

// New returns a seed's luck.
func New(seed uint64) Luck { return Luck(scramble(seed)) }

// FreshSeed picks one below 2^53, so that every reader of JSON keeps it whole.
func FreshSeed() uint64 { return rand.Uint64N(1 << 53) }

// Each turn owns a stretch of one long stream of words.
const (
	wordsInTurn     = 1024
	firstDiceWord   = 0
	firstPickWord   = 512
	firstAnswerWord = 768
)

func (l Luck) stream(turn int, firstWord uint64) Stream {
	wordsBefore := uint64(turn)*wordsInTurn + firstWord
	return Stream(uint64(l) + wordsBefore*increment)
}

// Dice returns the stream that gives a turn's faces.
func (l Luck) Dice(turn int) Stream { return l.stream(turn, firstDiceWord) }

// Pick returns which of so many effects happens on a turn, from 1.
func (l Luck) Pick(turn, effects int) int {
	stream := l.stream(turn, firstPickWord)
	return 1 + int(stream.Below(uint64(effects)))
}

// AnswersRightly reports how a turn's question is answered, if a right answer has the given chance.
func (l Luck) AnswersRightly(turn int, chance float64) bool {
	const fractions = 1 << 53 // as many as a float64 tells apart
	stream := l.stream(turn, firstAnswerWord)
	return float64(stream.Below(fractions)) < chance*fractions
}

// A Stream is the SplitMix64 generator of Steele, Lea and Flood.
type Stream uint64

const increment = 0x9e3779b97f4a7c15

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Below returns a number from 0 to n-1. It draws again on the few words that
// would favour some numbers (Lemire's method).
func (s *Stream) Below(n uint64) uint64 {
	for {
		*s += increment
		number, rest := bits.Mul64(scramble(uint64(*s)), n)
		if rest >= n || rest >= -n%n {
			return number
		}
	}
}
