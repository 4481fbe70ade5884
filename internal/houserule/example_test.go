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
	// Output:
	// dice 2d8:max, overshoot bounce, six_again
}

func ExampleTokensApart() {
	apart := houserule.TokensApart(snakes.Variant{Capture: true, SixAgain: true})
	fmt.Println(houserule.Summary(apart), apart.TokensInteract())
	// Output: dice d6, six_again false
}
