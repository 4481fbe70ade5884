// Package field is the engine's rulebook for several tokens: captures, whose turn it
// is, and the end. It has no names, dice or history. A Game, the exact odds and the
// simulator all drive it, so these rules are written once.
package field

import "slices"

// Rules are the settings that concern more than one token.
type Rules struct {
	Start, Last     int // positions
	Capture, PlayOn bool
}

// A Field is the tokens of one game.
type Field struct {
	Rules
	Tokens  []Token // by seat
	Seat    int     // whose turn it is
	Round   int     // from 1
	Ranking []int   // the seats that have finished, in order
	End     End
}

// A Token is one player's entry.
type Token struct {
	Cell  int
	Stuck bool
	Due   int // the round of its next turn
}

// A Move is what the rules for one token made of a roll.
type Move struct {
	To     int
	Rounds int // until the player's next turn: 0 for an extra turn, else 1 plus the turns to miss
	Stuck  bool
}

// A Result tells whose move it was, and what came of it.
type Result struct {
	Seat, Round int
	Captured    int // a seat, or Nobody
	Place       int // 1 for the winner, 2 for the second, and so on; 0 if the token has not finished
}

// An End says how a game is over.
type End int

// The ways in which a game can stand.
const (
	NotOver End = iota
	Won
	Stalemate
	Abandoned
)

// Nobody stands in place of a seat.
const Nobody = -1

// Reset puts so many tokens on the start position. It keeps the field's memory.
func (f *Field) Reset(players int) {
	*f = Field{Rules: f.Rules, Tokens: f.Tokens[:0], Ranking: f.Ranking[:0], Round: 1}
	for range players {
		f.Join()
	}
}

// Clone returns a field that goes on apart from this one.
func (f Field) Clone() Field {
	f.Tokens = slices.Clone(f.Tokens)
	f.Ranking = slices.Clone(f.Ranking)
	return f
}

// Apply makes the move of the seat whose turn it is.
func (f *Field) Apply(move Move) Result {
	result := Result{Seat: f.Seat, Round: f.Round, Captured: f.Meets(f.Seat, move.To)}
	if result.Captured != Nobody {
		f.Put(result.Captured, f.Start, false)
	}
	f.Tokens[f.Seat] = Token{Cell: move.To, Stuck: move.Stuck, Due: f.Round + move.Rounds}

	finishes := move.To == f.Last // R9
	if finishes {
		f.Tokens[f.Seat].Due = never
		f.Ranking = append(f.Ranking, f.Seat)
		result.Place = len(f.Ranking)
	}
	if finishes || move.Stuck { // no other move can end a game
		f.Judge()
	}
	f.passDice()
	return result
}

// Meets returns the other seat whose token cannot share a position with this one's, or Nobody.
func (f *Field) Meets(seat, position int) int {
	safe := position == f.Start || position == 0 // so is the last cell, where no token is in
	if !f.Capture || safe {
		return Nobody
	}
	for other, token := range f.Tokens {
		if token.Cell == position && other != seat && token.In() {
			return other
		}
	}
	return Nobody
}

// PlaceOnReturn returns where a token that has left would come back: on its own position,
// unless a capture would be due there.
func (f *Field) PlaceOnReturn(seat int) int {
	position := f.Tokens[seat].Cell
	if f.Meets(seat, position) != Nobody {
		return f.Start
	}
	return position
}

// Put moves a token, and leaves its turns as they are.
func (f *Field) Put(seat, position int, stuck bool) {
	f.Tokens[seat].Cell = position
	f.Tokens[seat].Stuck = stuck
}

// Judge settles whether the game is over (R9).
func (f *Field) Judge() {
	in := 0
	allStuck := true
	for _, token := range f.Tokens {
		if token.In() {
			in++
			allStuck = allStuck && token.Stuck
		}
	}
	won := len(f.Ranking) > 0
	playsOn := f.PlayOn && in >= 2 && !allStuck
	switch {
	case won && !playsOn:
		f.End = Won
	case in == 0:
		f.End = Abandoned
	case allStuck:
		f.End = Stalemate
	default:
		f.End = NotOver
	}
}
