package say_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/say"
)

func ExampleLanguage_Say() {
	fmt.Println(say.English.Say("after.misses", "Ada", 1))
	fmt.Println(say.English.Say("after.misses", "Ada", 2))
	fmt.Println(say.English.Say("now.needs", "Ada", say.Or([]int{2, 3, 5})))
	// Output:
	// Ada misses the next turn
	// Ada misses the next 2 turns
	// Ada can finish with a roll of 2, 3 or 5
}
