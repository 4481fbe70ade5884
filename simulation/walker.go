package simulation

import (
	"math/bits"

	"github.com/snakes/snakes/internal/markov"
)

// A walker is the track for any table, a move to each random word.
type walker struct {
	table *markov.Table
	slots []slot[stride]
}

type stride struct {
	position int32
	rounds   int16
}

func newWalker(table *markov.Table) *walker {
	return &walker{table, newSlots(table, func(move *markov.Move) (s stride) {
		s.position, s.rounds = follow(table, move)
		return s
	})}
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
		move := row[column].pick(share)
		lane.position, lane.rounds = move.position, lane.rounds+int64(move.rounds)
		if lane.position < firstState {
			lane.log[lane.ended] = packLane(lane.rounds, lane.position)
			lane.position, lane.ended = firstState+w.table.Start, lane.ended+1
		}
	}
}
