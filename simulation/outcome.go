package simulation

// An outcome is how a game ended, or one seat's lone run. From the top it holds
// the ending, the round and the seat, so that a game's outcome is simply the least
// of its seats': the earliest win, or else a seat that is still going, or else a
// stalemate.
type outcome int64

const (
	seatBits  = 10
	roundBits = 40

	won       outcome = 0
	cutOff    outcome = 1 << (roundBits + seatBits)
	stalemate outcome = 2 * cutOff
	unplayed  outcome = 3 * cutOff
)

func newOutcome(ending outcome, round int64, seat int) outcome {
	return ending | outcome(round)<<seatBits | outcome(seat)
}

func (o outcome) round() int64 { return int64(o % cutOff >> seatBits) }
func (o outcome) seat() int    { return int(o & (1<<seatBits - 1)) }
