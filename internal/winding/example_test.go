package winding_test

import (
	"fmt"

	"github.com/snakes/snakes/internal/winding"
)

func Example() {
	row, column := winding.Place(11, 10)
	fmt.Println(row, column, winding.Cell(row, column, 10), winding.Rows(53, 8))
	// Output: 1 9 11 7
}
