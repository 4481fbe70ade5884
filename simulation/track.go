package simulation

import "github.com/snakes/snakes/internal/markov"

// A track moves lone tokens on the table of moves. A token that finishes or gets
// stuck begins its next run at once, so no lane stands idle.
type track interface {
	// lap moves every lane so many steps, up to longestLap, and logs the runs that end.
	lap(random *generator, l *[lanes]lane, steps int)
}

const longestLap = 255

// lanes is the number of tokens in flight. They do not depend on each other, so
// the processor overlaps their look-ups.
const lanes = 8

type lane struct {
	log      [256]packedLane // at the end of each run of the last lap
	ended    uint8           // the number of those runs
	position int32
	rounds   int64 // before a lap, those of the run in hand; the lap adds all that it plays
}

// A packedLane is a lane in one register. From the top it holds the rounds (32 bits), the
// position (24) and the number of runs that have ended (8).
type packedLane int64

const (
	positionShift = 8
	roundsShift   = 32
)

// The positions at which a run ends come before those of the states.
const (
	finished = iota
	stuck
	firstState
)

func packLane(rounds int64, position int32) packedLane {
	return packedLane(rounds)<<roundsShift | packedLane(position)<<positionShift
}

func (g packedLane) rounds() int64   { return int64(g >> roundsShift) }
func (g packedLane) position() int32 { return int32(uint32(g) >> positionShift) }

// A stride is where a move leads, and the rounds that it costs. A state's position is its
// number, counted on from firstState.
type stride struct {
	position int32
	rounds   int16
}

// strideOf charges a move that ends a run just the round in which it is made.
func strideOf(table *markov.Table, move *markov.Move) stride {
	next := table.States[move.Next]
	switch {
	case next.Finished:
		return stride{position: finished, rounds: 1}
	case next.Stuck:
		return stride{position: stuck, rounds: 1}
	default:
		return stride{position: firstState + move.Next, rounds: move.Rounds}
	}
}
