package simulation

import "github.com/snakes/snakes/internal/markov"

// A walker is the track for any table, a move to each random word.
type walker struct {
	table *markov.Table
	slots []slot[stride]
}

func newWalker(table *markov.Table) *walker {
	slots := newSlots(table, func(move *markov.Move) stride { return strideOf(table, move) })
	return &walker{table: table, slots: slots}
}

func (w *walker) lap(random *generator, l *[lanes]lane, steps int) {
	for i := range l {
		l[i].ended = 0
	}
	for i := range uint(steps * lanes) {
		lane := &l[i%lanes]
		column, share := rowOf(w.table, lane.position-firstState).column(random.word())
		stride := w.slots[column].pick(share)
		lane.position = stride.position
		lane.rounds += int64(stride.rounds)
		if lane.position < firstState {
			lane.log[lane.ended] = packLane(lane.rounds, lane.position)
			lane.ended++
			lane.position = firstState + w.table.Start
		}
	}
}
