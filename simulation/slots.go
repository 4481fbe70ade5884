package simulation

import (
	"math/bits"

	"github.com/snakes/snakes/internal/markov"
)

// A slot is a piece of Walker's alias method: a state's moves are dealt into equal slots,
// no more than two to a slot, so one look-up serves any dice and any portal.
type slot[T any] struct {
	own   uint64 // the first move's share, out of 2^64
	moves [2]T
}

func (s *slot[T]) pick(share uint64) *T {
	_, side := bits.Sub64(s.own, share, 0) // with no branch, which the processor could not foresee
	return &s.moves[side&1]
}

// newSlots returns a slot for each move of the table, with what the caller keeps of a move.
func newSlots[T any](table *markov.Table, keep func(*markov.Move) T) []slot[T] {
	all := make([]slot[T], len(table.Moves))
	var shares []float64
	var small, large []int
	for state := range table.Len() {
		moves, slots := table.From(state), all[table.First[state]:]
		shares, small, large = shares[:0], small[:0], large[:0]
		for i := range moves {
			kept := keep(&moves[i])
			slots[i].moves = [2]T{kept, kept}
			if shares = append(shares, float64(moves[i].Chance*float64(len(moves)))); shares[i] < 1 {
				small = append(small, i)
			} else {
				large = append(large, i)
			}
		}
		for len(small) > 0 && len(large) > 0 {
			s, l := small[len(small)-1], large[len(large)-1]
			slots[s].own, slots[s].moves[1] = uint64(shares[s]*(1<<53))<<11, slots[l].moves[0]
			small = small[:len(small)-1]
			if shares[l] = shares[l] + shares[s] - 1; shares[l] < 1 {
				small, large = append(small, l), large[:len(large)-1]
			}
		}
	}
	return all
}
