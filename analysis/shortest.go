package analysis

import (
	"math"
	"slices"

	"github.com/snakes/snakes/internal/markov"
)

// fewestTurns returns the rolls of a shortest game, by a breadth-first search.
func fewestTurns(table *markov.Table) (rolls []int) {
	type arrival struct{ from, roll int32 }
	arrivals := make([]arrival, table.Len())
	for queue := []int32{table.Start}; len(queue) > 0; queue = queue[1:] {
		for _, move := range table.From(queue[0]) {
			isNew := arrivals[move.Next].roll == 0 && move.Next != table.Start
			if isNew {
				arrivals[move.Next] = arrival{from: queue[0], roll: move.Roll}
				queue = append(queue, move.Next)
			}
		}
	}
	for state := table.FinishedState(); state != table.Start; state = arrivals[state].from {
		rolls = append(rolls, int(arrivals[state].roll))
	}
	slices.Reverse(rolls)
	return rolls
}

// fewestRounds is Dijkstra's search, with a bucket of states for each round.
func fewestRounds(table *markov.Table) int {
	soonest := slices.Repeat([]int{math.MaxInt}, len(table.States))
	soonest[table.Start] = 0
	due := make([][]int32, longestWait(table)+1) // by round, in a ring
	due[0] = []int32{table.Start}
	for round := 0; round < soonest[table.FinishedState()]; round++ {
		now := &due[round%len(due)]
		for i := 0; i < len(*now); i++ { // extra turns add to it
			state := (*now)[i]
			if soonest[state] < round {
				continue
			}
			for _, move := range table.From(state) {
				arrival := round + int(move.Rounds)
				if arrival < soonest[move.Next] {
					soonest[move.Next] = arrival
					due[arrival%len(due)] = append(due[arrival%len(due)], move.Next)
				}
			}
		}
		*now = (*now)[:0]
	}
	return soonest[table.FinishedState()]
}

// longestWait returns the most rounds that one move takes.
func longestWait(table *markov.Table) (rounds int) {
	for i := range table.Moves {
		rounds = max(rounds, int(table.Moves[i].Rounds))
	}
	return rounds
}
