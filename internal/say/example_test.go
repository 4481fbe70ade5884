package say_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/say"
)

func Example() {
	fmt.Printf(say.CameBack, "Ada", 12)
	// Output: Ada came back and is on 12
}
