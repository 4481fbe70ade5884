package houserule_test

import (
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
)

func Example() {
	dice, _ := snakes.ParseDice("2d8:max")
	variant := snakes.Variant{Dice: dice, Overshoot: snakes.OvershootBounce, SixAgain: true}
	fmt.Println(houserule.Summary(variant))
	for _, sentence := range houserule.Sentences(variant) {
		fmt.Println(sentence)
	}
	// Output:
	// dice 2d8:max, overshoot bounce, six_again
	// Roll 2 dice of 8 sides and take the highest.
	// A roll past the last cell bounces back.
	// A roll of 8 earns an extra turn.
}
