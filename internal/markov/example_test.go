package markov_test

import (
	"context"
	"fmt"

	"github.com/snakes/snakes/internal/markov"
)

// A token stays, gets stuck or finishes, with the chances 1/2, 1/8 and 3/8.
func ExampleSolve() {
	table := &markov.Table{
		States: []markov.State{{}, {Stuck: true}, {Finished: true}},
		Moves:  []markov.Move{{Chance: 0.5, Next: 0}, {Chance: 0.125, Next: 1}, {Chance: 0.375, Next: 2}, {Chance: 1, Next: 1}},
		First:  []int32{0, 3, 4, 4},
	}
	solution, _ := markov.Solve(table, markov.NewMeter(context.Background(), 100, nil))
	fmt.Println(solution.Finish[0], solution.StuckChances()[0], solution.MeanTurns(0))
	// Output: 0.75 0.25 2
}
