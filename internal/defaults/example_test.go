package defaults_test

import (
	"cmp"
	"fmt"

	"github.com/snakes/snakes/internal/defaults"
)

func Example() {
	var players int // left out
	fmt.Println(cmp.Or(players, defaults.Players), "players")
	// Output: 2 players
}
