package snakes

import (
	"math"
	"slices"
)

// A queue knows whose turn it is (R3). It keeps the round in which each seat is
// next due, so an extra turn, a missed turn and leaving the game are all one step.
type queue struct {
	due  []int // by seat
	seat int   // whose turn it is
}

const never = math.MaxInt

func (q *queue) reset() {
	q.seat = 0
	for seat := range q.due {
		q.due[seat] = 1
	}
}

func (q *queue) round() int { return q.due[q.seat] }

// requeue makes the present seat due in the given round, and hands the dice to
// the first seat that is due soonest.
func (q *queue) requeue(due int) {
	round := q.due[q.seat]
	q.due[q.seat] = due
	// Look for a seat due in this round, then in the next, and so on.
	for q.due[q.seat] != round {
		if q.seat++; q.seat == len(q.due) {
			q.seat = 0
			round++
		}
	}
}

// toMiss returns the number of turns that a seat has still to miss.
func (q *queue) toMiss(seat int) int {
	if q.due[seat] == never {
		return 0
	}
	if seat < q.seat { // its place in this round has gone by
		return q.due[seat] - q.round() - 1
	}
	return q.due[seat] - q.round()
}

func (q queue) clone() queue { return queue{slices.Clone(q.due), q.seat} }
