package dice_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/dice"
)

func Example() {
	set, _ := dice.Parse("2 D 6 : max")
	roll, _ := set.Total([]int{2, 5})
	fmt.Println(&set, roll, set.Chance(roll)*36)
	// Output: 2d6:max 5 9
}
