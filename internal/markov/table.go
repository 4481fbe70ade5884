// Package markov builds the table of moves from the engine's rules, for the other
// packages to read, and has the mathematics on that table. It knows no rule of the game.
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

// A Spot names a state by what it holds, and not by its number.
type Spot struct{ Cell, Sixes, Back int }

func (s State) spot() Spot { return Spot{Cell: int(s.Cell), Sixes: int(s.Sixes), Back: int(s.Back)} }

func (s Spot) compare(other Spot) int {
	return cmp.Or(s.Cell-other.Cell, s.Sixes-other.Sixes, s.Back-other.Back)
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
func (t *Table) Find(spot Spot) int32 {
	if spot.Sixes == 0 {
		return t.Fresh[spot.Cell]
	}
	state, _ := slices.BinarySearchFunc(t.States, spot, func(s State, want Spot) int { return s.spot().compare(want) })
	return int32(state)
}

// From returns the moves that leave a state. A finished state has none.
func (t *Table) From(state int32) []Move { return t.Moves[t.First[state]:t.First[state+1]] }

// Len returns the number of states.
func (t *Table) Len() int32 { return int32(len(t.States)) }

// FieldMove returns a move as the field takes it.
func (t *Table) FieldMove(move Move) field.Move {
	next := t.States[move.Next]
	return field.Move{To: int(next.Cell), Rounds: int(move.Rounds), Stuck: next.Stuck}
}

// OnField returns the field's token for a state.
func (t *Table) OnField(state int32, due int) field.Token {
	return field.Token{Cell: int(t.States[state].Cell), Stuck: t.States[state].Stuck, Due: due}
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
