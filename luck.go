package snakes

import "math/bits"

// luck is all the chance in a game. The roll, the pick and the answer of a turn depend
// only on the seed and the turn's number, so undo and resume keep no generator state.
//
// Saved games depend on these numbers: they must never change.
type luck uint64

func newLuck(seed uint64) luck { return luck(scramble(seed)) }

// Each turn owns a stretch of one long stream: half for the dice, a quarter for
// the pick and a quarter for the answer.
const stretch = 1024

// dice returns the stream that gives a turn's faces.
func (l luck) dice(turn int) stream { return stream(uint64(l) + uint64(turn)*stretch*golden) }

// pick returns which of an entity's n effects happens on a turn.
func (l luck) pick(turn, n int) int {
	from := stream(uint64(l) + (uint64(turn)*stretch+stretch/2)*golden)
	return int(from.below(uint64(n)))
}

// answer returns how a question is answered on a turn, if a right answer has the given chance.
func (l luck) answer(turn int, right float64) Answer {
	from := stream(uint64(l) + (uint64(turn)*stretch+3*stretch/4)*golden)
	if float64(from.below(1<<53)) < right*(1<<53) {
		return Right
	}
	return Wrong
}

// stream is the SplitMix64 generator of Steele, Lea and Flood.
type stream uint64

const golden = 0x9e3779b97f4a7c15

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below returns a number from 0 to n-1. It draws again on the few words that
// would favour some numbers (Lemire's method).
func (s *stream) below(n uint64) uint64 {
	for {
		*s += golden
		number, rest := bits.Mul64(scramble(uint64(*s)), n)
		if rest >= n || rest >= -n%n {
			return number
		}
	}
}
