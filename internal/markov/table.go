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

// Spot returns what the state holds.
func (s State) Spot() Spot { return Spot{Cell: int(s.Cell), Sixes: int(s.Sixes), Back: int(s.Back)} }

func (s Spot) compare(other Spot) int {
	return cmp.Or(s.Cell-other.Cell, s.Sixes-other.Sixes, s.Back-other.Back)
}

// Open reports whether a token in the state has yet to finish and still can.
func (s State) Open() bool { return !s.Finished && !s.Stuck }

// A Move is one way in which a turn can go.
type Move struct {
	Chance  float64 // once the player's choices are made
	Next    int32   // the state after the turn
	Roll    int32
	Landed  int32 // the cell that the roll led to, or 0 if the token did not land
	Rounds  int16 // 0 if the player goes again, otherwise 1 plus the turns to miss
	Dice    uint8 // which were chosen, from 0
	Contact Contact
}

// A Contact says what came of the entity on the cell where a token landed.
type Contact uint8

// The kinds of [Contact]. At an optional ladder, the moves that climb come just before the one that declines.
const (
	NoContact Contact = iota
	Acted
	Climbed
	Declined
)

// Acts reports whether an entity acts where the token landed.
func (m Move) Acts() bool { return m.Contact == Acted || m.Contact == Climbed }

// A Table lists every move from every state. States are numbered in order of cell,
// then of sixes and of back. The last is the only finished one.
type Table struct {
	States []State
	Start  int32
	Moves  []Move  // in order of the state that they leave, then of dice, roll, answer, ladder and pick
	First  []int32 // where each state's moves begin, and where the last one's end
	Fresh  []int32 // by position, the state of a fresh turn there, or Missing

	// A table as it is built has the moves of every choice. One that is folded has only those
	// of one plan, and so is like the table of a game with no choices.
	Dice int   // how many there are to choose from; 1 if there is no choice
	Best *Best // in a folded table; otherwise nil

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
	state, _ := slices.BinarySearchFunc(t.States, spot, func(s State, want Spot) int { return s.Spot().compare(want) })
	return int32(state)
}

// Lookup is Find for a spot that the table may lack.
func (t *Table) Lookup(spot Spot) (state int32, found bool) {
	if spot.Cell < 0 || spot.Cell >= len(t.Fresh) {
		return Missing, false
	}
	state = t.Find(spot)
	isInTable := state != Missing && state < t.Len()
	return state, isInTable && t.States[state].Spot() == spot
}

// From returns the moves that leave a state. A finished state has none.
func (t *Table) From(state int32) []Move { return t.Moves[t.First[state]:t.First[state+1]] }

// Work returns what it cost to make the table, as so many moves listed.
func (t *Table) Work() int {
	if t.Best == nil {
		return len(t.Moves)
	}
	return len(t.Best.all.Moves) + int(t.Best.steps/StepsToListAMove)
}

// StepsToListAMove is what the builder takes for one, in the solver's steps.
const StepsToListAMove = 40

// Len returns the number of states.
func (t *Table) Len() int32 { return int32(len(t.States)) }

// FinishedState returns the state of a token on the last cell.
func (t *Table) FinishedState() int32 { return t.Len() - 1 }

// MayStick reports whether any state is stuck.
func (t *Table) MayStick() bool {
	return slices.ContainsFunc(t.States, func(s State) bool { return s.Stuck })
}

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
func Seal(t *Table) Sealed { return Sealed{table: t} }

// Unseal returns the table, which must not be changed, or nil for the zero Sealed.
func Unseal(s Sealed) *Table { return s.table }
