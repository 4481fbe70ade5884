package lazy_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/lazy"
)

func ExampleCompile() {
	_ = lazy.Compile(`(never used`)
	jump := lazy.Compile(`(\d+) to (\d+)`)
	fmt.Println(jump.FindStringSubmatch("a ladder from 5 to 24")[1:])
	// Output: [5 24]
}
