package design_test

import (
	"context"
	"fmt"
	"log"

	"github.com/snakes/snakes/design"
)

func ExampleBoard() {
	order := design.Order{Size: 50, Snakes: new(4), Ladders: new(4), Players: 4, Minutes: 10}
	result, err := design.Board(context.Background(), order)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d jumps, %.0f minutes\n", len(result.Rules.Board().Layout().Entities), result.Report.Game.MeanMinutes)
	// Output: 8 jumps, 10 minutes
}
