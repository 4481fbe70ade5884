package luck_test

import (
	"fmt"
	"testing"

	"github.com/snakes/snakes/internal/luck"
)

// Turn 2 has the same die, however often it is asked for.
func Example() {
	for _, turn := range []int{1, 2, 2} {
		stream := luck.New(7).Dice(turn)
		fmt.Println(1 + stream.Below(6))
	}
	// Output:
	// 3
	// 4
	// 4
}

// Of 2^64 words, a quarter would give the multiples of three a double share of this range.
func TestBelowFavoursNoNumber(t *testing.T) {
	stream, multiples := luck.Stream(1), 0
	for range 3000 {
		if stream.Below(3<<62)%3 == 0 {
			multiples++
		}
	}
	if multiples < 900 || multiples > 1100 {
		t.Errorf("%d of 3,000 numbers are multiples of three", multiples)
	}
}
