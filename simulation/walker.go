package simulation

import (
	"math/bits"

	"github.com/snakes/snakes/internal/markov"
)

// A walker is the track for any table, a move to each random word. It picks by
// Walker's alias method: a state's moves are dealt into equal slots, no more than
// two to a slot, so one look-up serves any dice and any portal.
type walker struct {
	table *markov.Table
	slots []slot // one for each move of the table
}

// A slot holds its own move, and another that has the rest of it.
type slot struct {
	own    uint64 // the first move's share, out of 2^64
	next   [2]int32
	rounds [2]int16
}

func newWalker(table *markov.Table) *walker {
	w := &walker{table, make([]slot, len(table.Moves))}
	var shares []float64
	var small, large []int
	for state := range table.Len() {
		moves, slots := table.From(state), w.slots[table.First[state]:]
		put := func(slot, side, move int) {
			slots[slot].next[side], slots[slot].rounds[side] = follow(table, &moves[move])
		}
		shares, small, large = shares[:0], small[:0], large[:0]
		for i := range moves {
			put(i, 0, i)
			put(i, 1, i)
			if shares = append(shares, float64(moves[i].Chance*float64(len(moves)))); shares[i] < 1 {
				small = append(small, i)
			} else {
				large = append(large, i)
			}
		}
		for len(small) > 0 && len(large) > 0 {
			s, l := small[len(small)-1], large[len(large)-1]
			slots[s].own = uint64(shares[s]*(1<<53)) << 11
			put(s, 1, l)
			small = small[:len(small)-1]
			if shares[l] = shares[l] + shares[s] - 1; shares[l] < 1 {
				small, large = append(small, l), large[:len(large)-1]
			}
		}
	}
	return w
}

func (w *walker) lap(random *generator, l *[lanes]lane, steps int) {
	for i := range l {
		l[i].ended = 0
	}
	first, slots := w.table.First, w.slots
	for i := range uint(steps * lanes) {
		lane := &l[i%lanes]
		row := slots[first[lane.position-firstState]:first[lane.position-firstState+1]]
		column, share := bits.Mul64(random.word(), uint64(len(row)))
		slot := &row[column]
		side := 0
		if share >= slot.own {
			side = 1
		}
		lane.position, lane.rounds = slot.next[side], lane.rounds+int64(slot.rounds[side])
		if lane.position < firstState {
			lane.log[lane.ended] = packLane(lane.rounds, lane.position)
			lane.position, lane.ended = firstState+w.table.Start, lane.ended+1
		}
	}
}
