package abandon_test

import (
	"context"
	"fmt"

	"github.com/snakes/snakes/internal/abandon"
)

func ExampleOnCancel() {
	ctx, cancel := context.WithCancel(context.Background())
	_, err := abandon.OnCancel(ctx, func() (int, error) {
		cancel()
		select {}
	})
	fmt.Println(err)
	// Output: context canceled
}
