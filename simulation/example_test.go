package simulation_test

import (
	"context"
	"fmt"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/simulation"
)

func ExampleSimulate() {
	classic, _ := boardfile.Builtin("classic")
	classic.Variant.Capture = true
	rules, _ := classic.Rules()
	result, _ := simulation.Simulate(context.Background(), rules, simulation.Options{Games: 20_000, Players: 4, Seed: 1})
	rounds := result.MeanRounds()
	fmt.Printf("%.1f ± %.1f rounds\n", rounds.Value, rounds.StdErr)
	// Output: 22.1 ± 0.1 rounds
}
