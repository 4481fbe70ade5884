package main

import (
	"log"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
)

// Ben stands on the tail of the snake that Ada's shield stops, and so is not captured.
func Example() {
	file, _ := boardfile.Read(strings.NewReader("size: 12\nsnakes: {5: 2, 8: 3}\nrules: {capture: true}"), "small")
	if err := play(file, snakes.WithRolls(1, 5, 4, 4, 3, 6)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Ada rolled 1 and moved to 1
	// Ada gains a shield
	// Ben rolled 5, slid down the snake at 5 and moved to 2
	// Ada rolled 4 and moved to 5 by the host's ruling
	// Ada's shield stops the snake, and breaks
	// Ben rolled 4 and moved to 6
	// Ada rolled 3, slid down the snake at 8 and moved to 3
	// Ben rolled 6 and moved to 12
	// Ben won the game
}
