package simulation

import "math/bits"

// A roller takes a roll for every lane from one random word. A roll is one of some equally likely cases.
type roller struct {
	cases  uint64
	ways   uint64 // in which all lanes can roll; 0 for 2^64
	excess uint64 // the words that are left when each way has had as many
}

func newRoller(cases int) roller {
	r := roller{cases: uint64(cases), ways: 1}
	for range lanes {
		r.ways *= r.cases
	}
	if r.ways != 0 {
		r.excess = -r.ways % r.ways
	}
	return r
}

// fairWord draws again on the words that would favour some rolls (Lemire's method).
func (r *roller) fairWord(random *generator) uint64 {
	for {
		word := random.word()
		if word*r.ways >= r.excess {
			return word
		}
	}
}

// roll takes one roll out of a fair word.
func (r *roller) roll(word uint64) (roll, rest uint64) { return bits.Mul64(word, r.cases) }
