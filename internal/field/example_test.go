package field_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/field"
)

func Example() {
	f := field.Field{Rules: field.Rules{Last: 10, Capture: true, PlayOn: true}}
	f.Reset(3)
	for _, move := range []field.Move{
		{To: 2, Rounds: 0},  // seat 0 earns an extra turn,
		{To: 4, Rounds: 3},  // and then has two to miss;
		{To: 10, Rounds: 1}, // seat 1 finishes;
		{To: 4, Rounds: 1},  // seat 2 captures seat 0,
		{To: 5, Rounds: 1},  // and has the dice to itself for a while
		{To: 6, Rounds: 1},
	} {
		result := f.Apply(move)
		fmt.Println("captured:", result.Captured, "next:", f.Seat, "in round", f.Round)
	}
	// Output:
	// captured: -1 next: 0 in round 1
	// captured: -1 next: 1 in round 1
	// captured: -1 next: 2 in round 1
	// captured: 0 next: 2 in round 2
	// captured: -1 next: 2 in round 3
	// captured: -1 next: 0 in round 4
}
