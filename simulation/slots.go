package simulation

import (
	"math/bits"

	"github.com/snakes/snakes/internal/markov"
)

// A slot is a piece of Walker's alias method: some moves are dealt into as many equal slots,
// no more than two to a slot, so one look-up serves any dice and any portal.
type slot[T any] struct {
	firstShare uint64 // the first move's, out of 2^64
	moves      [2]T
}

func (s *slot[T]) pick(share uint64) *T {
	_, side := bits.Sub64(s.firstShare, share, 0) // with no branch, which the processor could not foresee
	return &s.moves[side&1]
}

// A row is some of the table's moves, one of which is to be picked, and so also their slots.
type row struct{ first, count int32 }

// rowOf returns the moves that leave a state.
func rowOf(table *markov.Table, state int32) row {
	return row{first: table.First[state], count: table.First[state+1] - table.First[state]}
}

func (r row) end() int32 { return r.first + r.count }

// column turns a random word into one of the row's slots, and a share to pick with there.
func (r row) column(word uint64) (slot, share uint64) {
	column, share := bits.Mul64(word, uint64(r.count))
	return uint64(r.first) + column, share
}

// newSlots returns a slot for each move of the table, with a row for each state. They
// hold what the caller keeps of a move.
func newSlots[T any](table *markov.Table, keep func(*markov.Move) T) []slot[T] {
	dealer := newDealer(table, keep)
	for state := range table.Len() {
		dealer.deal(rowOf(table, state), 1)
	}
	return dealer.slots
}

// A dealer fills slots, a row at a time.
type dealer[T any] struct {
	moves []markov.Move
	slots []slot[T]

	// Scratch space: each move's chance in slots, and the moves with less or more than one.
	shares       []float64
	small, large []int
}

func newDealer[T any](table *markov.Table, keep func(*markov.Move) T) *dealer[T] {
	slots := make([]slot[T], len(table.Moves))
	for i := range slots {
		kept := keep(&table.Moves[i])
		slots[i].moves = [2]T{kept, kept}
	}
	return &dealer[T]{moves: table.Moves, slots: slots}
}

// deal takes a row, and the sum of its chances. Each small move's slot is topped up from a large move.
func (d *dealer[T]) deal(r row, total float64) {
	slots := d.slots[r.first:r.end()]
	d.shares = d.shares[:0]
	d.small = d.small[:0]
	d.large = d.large[:0]
	for i, move := range d.moves[r.first:r.end()] {
		d.shares = append(d.shares, float64(move.Chance/total*float64(r.count)))
		d.sort(i)
	}
	for len(d.small) > 0 && len(d.large) > 0 {
		small := pop(&d.small)
		large := pop(&d.large)
		slots[small].firstShare = uint64(d.shares[small]*(1<<53)) << 11 // a float64 has 53 bits
		slots[small].moves[1] = slots[large].moves[0]
		d.shares[large] = d.shares[large] + d.shares[small] - 1
		d.sort(large)
	}
}

func (d *dealer[T]) sort(move int) {
	if d.shares[move] < 1 {
		d.small = append(d.small, move)
	} else {
		d.large = append(d.large, move)
	}
}

func pop(stack *[]int) int {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
