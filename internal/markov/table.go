// Package markov holds the table of moves that the engine builds and the other
// packages read, and the mathematics on that table. It knows no rule of the game.
package markov

import (
	"cmp"
	"slices"

	"github.com/snakes/snakes/internal/field"
)

// A State is one situation in which a token can begin a turn.
type State struct {
	Cell     int32
	Back     int32 // with Sixes, what carries over from earlier turns of the round
	Sixes    uint8 // 0 on a fresh turn
	Finished bool
	Stuck    bool // no moves lead from here to a finished state
	Reached  bool // a token can get here; the other states only serve "what if it stood there?"
}

// Open reports whether a token in the state has yet to finish and still can.
func (s State) Open() bool { return !s.Finished && !s.Stuck }

// A Move is one way in which a turn can go.
type Move struct {
	Chance float64
	Next   int32 // the state after the turn
	Roll   int32
	Landed int32 // the cell that the roll led to, or 0 if the token did not land
	Rounds int16 // 0 if the player goes again, otherwise 1 plus the turns to miss
	Acts   bool  // an entity acts where the token landed
}

// A Table lists every move from every state. States are numbered in order of cell,
// then of sixes and of back. The last is the only finished one.
type Table struct {
	States []State
	Start  int32
	Moves  []Move  // in order of the state that they leave, then of roll, answer and pick
	First  []int32 // where each state's moves begin, and where the last one's end
	Fresh  []int32 // by position, the state of a fresh turn there, or Missing

	Field   field.Rules        // for those who move several tokens
	Chained func(cell int) int // where the entity is that acts after the one on a cell, or Missing
}

// Missing stands in place of a state that the table lacks.
const Missing = -1

// Find returns a state's number. A state inside a run of sixes must be in the table.
func (t *Table) Find(cell, sixes, back int) int32 {
	if sixes == 0 {
		return t.Fresh[cell]
	}
	return t.search(State{Cell: int32(cell), Sixes: uint8(sixes), Back: int32(back)})
}

func (t *Table) search(want State) int32 {
	state, _ := slices.BinarySearchFunc(t.States, want, func(s, want State) int {
		return cmp.Or(int(s.Cell-want.Cell), int(s.Sixes)-int(want.Sixes), int(s.Back-want.Back))
	})
	return int32(state)
}

// From returns the moves that leave a state. A finished state has none.
func (t *Table) From(state int32) []Move { return t.Moves[t.First[state]:t.First[state+1]] }

// Len returns the number of states.
func (t *Table) Len() int32 { return int32(len(t.States)) }

// FieldMove returns a move as the field takes it.
func (t *Table) FieldMove(move Move) field.Move {
	return field.Move{To: t.States[move.Next].Cell, Rounds: move.Rounds, Stuck: t.States[move.Next].Stuck}
}

// OnField returns the field's token for a state.
func (t *Table) OnField(state int32, due int) field.Token {
	return field.Token{Cell: t.States[state].Cell, Stuck: t.States[state].Stuck, Due: due}
}

// A Token says where one player of a game stands in the table.
type Token struct {
	State int32 // Missing for a player who has finished or left
	Wait  int   // whole rounds, counting the present one, before the player's next turn
}

// A Sealed table can pass through public API, as only this module can open it.
type Sealed struct{ table *Table }

// Seal wraps a table.
func Seal(t *Table) Sealed { return Sealed{t} }

// Unseal returns the table, which must not be changed, or nil for the zero Sealed.
func Unseal(s Sealed) *Table { return s.table }
