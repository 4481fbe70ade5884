package seating_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/seating"
)

func ExampleSymbols() {
	fmt.Println(seating.Symbols([]string{"Mia", "Ian", "Player 2", "花子", "X1"}, []string{"M"}))
	// Output: [A I 2 B X]
}

func ExampleColour() {
	fmt.Println(seating.Colour(0), seating.Colour(9), seating.Colour(10), seating.Colour(11))
	// Output: #1454c4 #6b7410 #887808 #285878
}
