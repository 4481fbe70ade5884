package field

import "math"

// The queue (R3) is the round in which each token is next due. So an extra turn, a
// missed turn and the end of a player's game are all the same step.

const never = math.MaxInt

// In reports whether the token still takes turns.
func (t Token) In() bool { return t.Due != never }

// passDice hands the dice to the first seat that is due soonest, which after an
// extra turn is the present one.
func (f *Field) passDice() {
	for f.End == NotOver && f.Tokens[f.Seat].Due != f.Round {
		if f.Seat++; f.Seat == len(f.Tokens) {
			f.Seat, f.Round = 0, f.Round+1
		}
	}
}

// ToMiss returns the number of turns that a seat has still to miss.
func (f *Field) ToMiss(seat int) int {
	switch token := f.Tokens[seat]; {
	case !token.In():
		return 0
	case seat <= f.Seat: // its place in this round has come
		return max(token.Due-f.Round-1, 0)
	default:
		return token.Due - f.Round
	}
}
