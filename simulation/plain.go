package simulation

import (
	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/markov"
)

// A plainMover serves any table. It picks a move with each random word, and hands it to the field.
type plainMover struct {
	table *markov.Table
	slots []slot[turn]
	fresh []row // by position

	random *generator
	field  *field.Field
	next   row // of the player to roll
}

// A turn is a move, and the row for an extra turn after it.
type turn struct {
	field.Move
	again row
}

// plainMovers returns a maker of movers that share their tables.
func plainMovers(table *markov.Table) func() mover {
	slots := newSlots(table, func(move *markov.Move) turn {
		return turn{Move: table.FieldMove(*move), again: rowOf(table, move.Next)}
	})
	fresh := make([]row, len(table.Fresh))
	for position, state := range table.Fresh {
		if state != markov.Missing {
			fresh[position] = rowOf(table, state)
		}
	}
	return func() mover { return &plainMover{table: table, slots: slots, fresh: fresh} }
}

func (m *plainMover) beginBatch(random *generator) { m.random = random }

func (m *plainMover) beginGame(f *field.Field, state int32) {
	m.field = f
	m.next = rowOf(m.table, state)
}

func (m *plainMover) play(turns, lastRound int) int {
	f := m.field
	next := m.next
	played := 0
	for ; played < turns && f.End == field.NotOver && f.Round <= lastRound; played++ {
		column, share := next.column(m.random.word())
		turn := m.slots[column].pick(share)
		f.Apply(turn.Move)
		next = turn.again
		if turn.Rounds != 0 {
			next = m.fresh[f.Tokens[f.Seat].Cell]
		}
	}
	m.next = next
	return played
}
