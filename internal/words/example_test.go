package words_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/words"
)

func Example() {
	fmt.Println(words.List([]string{words.Count(1, "snake"), words.Count(1234567, "cell"), words.Number(-100)}, "and"))
	fmt.Println(words.Safe("Zoë\x1b[2J\u202e"))
	// Output:
	// 1 snake, 1,234,567 cells and -100
	// Zoë\x1b[2J\u202e
}
