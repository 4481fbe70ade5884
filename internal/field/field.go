// Package field is the engine's rulebook for several tokens: captures, whose turn it
// is, and the end. It has no names, dice or history. A Game, the exact odds and the
// simulator all drive it, so these rules are written once.
package field

import "slices"

// Rules are the settings that concern more than one token.
type Rules struct {
	Start, Last     int32 // positions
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
	Cell  int32
	Stuck bool
	Due   int // the round of its next turn
}

// A Move is what the rules for one token made of a roll.
type Move struct {
	To     int32
	Rounds int16 // until the player's next turn: 0 for an extra turn, else 1 plus the turns to miss
	Stuck  bool
}

// An End says how a game is over.
type End uint8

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
	f.Tokens, f.Ranking = f.Tokens[:0], slices.Grow(f.Ranking[:0], players)
	f.Seat, f.Round, f.End = 0, 1, NotOver
	for range players {
		f.Join()
	}
}

// Clone returns a field that goes on apart from this one.
func (f Field) Clone() Field {
	f.Tokens, f.Ranking = slices.Clone(f.Tokens), slices.Clone(f.Ranking)
	return f
}

// Apply makes the move of the seat whose turn it is. It returns the seat that is
// captured, or Nobody.
func (f *Field) Apply(move Move) (captured int) {
	if captured = f.Meets(f.Seat, move.To); captured != Nobody {
		f.Put(captured, f.Start, false)
	}
	f.Tokens[f.Seat] = Token{move.To, move.Stuck, f.Round + int(move.Rounds)}
	if move.To == f.Last || move.Stuck { // no other move can end a game
		f.arrive()
	}
	f.passDice()
	return captured
}

func (f *Field) arrive() {
	if token := &f.Tokens[f.Seat]; token.Cell == f.Last {
		f.Ranking, token.Due = append(f.Ranking, f.Seat), never
	}
	f.Judge()
}

// Meets returns the other seat whose token cannot share a position with this one's, or Nobody.
func (f *Field) Meets(seat int, position int32) int {
	if !f.Capture || position == f.Start || position == 0 { // those on the last cell are no longer in
		return Nobody
	}
	for other := range f.Tokens {
		if token := &f.Tokens[other]; token.Cell == position && other != seat && token.In() {
			return other
		}
	}
	return Nobody
}

// Put moves a token, and leaves its turns as they are.
func (f *Field) Put(seat int, position int32, stuck bool) {
	f.Tokens[seat].Cell, f.Tokens[seat].Stuck = position, stuck
}

// Judge settles whether the game is over (R9).
func (f *Field) Judge() {
	in, hopeful := 0, 0
	for _, token := range f.Tokens {
		if token.In() {
			if in++; !token.Stuck {
				hopeful++
			}
		}
	}
	switch won := len(f.Ranking) > 0; {
	case won && (!f.PlayOn || in < 2 || hopeful == 0):
		f.End = Won
	case in == 0:
		f.End = Abandoned
	case hopeful == 0:
		f.End = Stalemate
	default:
		f.End = NotOver
	}
}
