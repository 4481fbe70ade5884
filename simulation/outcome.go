package simulation

// An outcome is how a game ended, or one seat's lone run. From the top it holds a
// mark for a stalemate, the round, the seat and a mark for a cut. So a game's outcome
// is simply the least of its seats': the earliest win or cut, or else a stalemate.
type outcome int64

const (
	seatBits   = 10
	roundShift = 1 + seatBits
	roundBits  = 40

	won       outcome = 0
	cutOff    outcome = 1
	stalemate outcome = 1 << (roundShift + roundBits)
	unplayed  outcome = 2 * stalemate
)

func newOutcome(ending outcome, round int64, seat int) outcome {
	return ending | outcome(round)<<roundShift | outcome(seat)<<1
}

func (o outcome) round() int64 { return int64(o % stalemate >> roundShift) }
func (o outcome) seat() int    { return int(o >> 1 & (1<<seatBits - 1)) }

func (o outcome) isCutOff() bool { return o&cutOff != 0 }
func (o outcome) isWon() bool    { return o&(cutOff|stalemate) == 0 }
