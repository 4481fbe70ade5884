package refusal_test

import (
	"errors"
	"fmt"

	"github.com/snakes/snakes/internal/refusal"
)

func Example() {
	err := refusal.New(refusal.ErrLimit, "%d dice are too many", 101)
	fmt.Println(err, errors.Is(err, refusal.ErrLimit))
	// Output: 101 dice are too many true
}
