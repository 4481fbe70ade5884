package snakes

import (
	"slices"
	"testing"
)

func TestTheQueueAlone(t *testing.T) {
	q := queue{due: make([]int, 3)}
	q.reset()
	var got [][2]int
	// Seat 0 goes again and then misses two turns, seat 1 leaves, and seat 2 plays on.
	for _, due := range []int{1, 4, never, 2, 3, 4, 5} {
		q.requeue(due)
		got = append(got, [2]int{q.round(), q.seat})
	}
	if want := [][2]int{{1, 0}, {1, 1}, {1, 2}, {2, 2}, {3, 2}, {4, 0}, {4, 2}}; !slices.Equal(got, want) {
		t.Errorf("rounds and seats: got %v, want %v", got, want)
	}
}
