package field

// The queue (R3) is the round in which each token is next due. So an extra turn, a
// missed turn and the end of a player's game are all the same step.

const never = -1

// Out is a token that takes no turns.
var Out = Token{Due: never}

// In reports whether the token still takes turns.
func (t Token) In() bool { return t.Due != never }

// HasLeft reports whether a seat is out of the game without having finished.
func (f *Field) HasLeft(seat int) bool { return !f.Tokens[seat].In() && f.Tokens[seat].Cell != f.Last }

// Join adds a last seat, which is due in the present round.
func (f *Field) Join() {
	f.Tokens = append(f.Tokens, Token{Cell: f.Start, Due: f.Round})
	f.End = NotOver // before the start, head starts may have left all the others stuck
}

// Leave takes a seat out of the queue.
func (f *Field) Leave(seat int) {
	f.Tokens[seat].Stuck = false
	f.postpone(seat, never)
}

// Pass gives up the turn of the seat that has the dice.
func (f *Field) Pass() { f.postpone(f.Seat, f.Round+1) }

func (f *Field) postpone(seat, due int) {
	f.Tokens[seat].Due = due
	f.Judge()
	f.passDice()
}

// passDice hands the dice to the first seat that is due soonest, which after an
// extra turn is the present one.
func (f *Field) passDice() {
	seat, round := f.Seat, f.Round
	for f.End == NotOver && f.Tokens[seat].Due != round {
		if seat++; seat == len(f.Tokens) {
			seat, round = 0, round+1
		}
	}
	f.Seat, f.Round = seat, round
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
