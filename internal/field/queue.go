package field

// The queue (R3) is the round in which each token is next due. So an extra turn, a
// missed turn and the end of a player's game are all the same step.

const never = -1

// Out is a token that takes no turns.
var Out = Token{Due: never}

// In reports whether the token still takes turns.
func (t Token) In() bool { return t.Due != never }

// HasLeft reports whether a seat is out of the game without having finished.
func (f *Field) HasLeft(seat int) bool {
	token := f.Tokens[seat]
	return !token.In() && token.Cell != f.Last
}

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

// Return puts a seat that has left back in the queue, owing no turns.
func (f *Field) Return(seat int) { f.Tokens[seat].Due = f.nextRoundOf(seat) }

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
	for f.End == NotOver && f.Tokens[f.Seat].Due != f.Round {
		f.Seat++
		if f.Seat == len(f.Tokens) {
			f.Seat = 0
			f.Round++
		}
	}
}

// ToMiss returns the number of turns that a seat has still to miss.
func (f *Field) ToMiss(seat int) int {
	token := f.Tokens[seat]
	if !token.In() {
		return 0
	}
	return max(token.Due-f.nextRoundOf(seat), 0)
}

// nextRoundOf returns the round in which the dice next come round to a seat.
func (f *Field) nextRoundOf(seat int) int {
	if seat > f.Seat {
		return f.Round
	}
	return f.Round + 1
}
