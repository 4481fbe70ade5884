package lines_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lines"
)

func ExampleRead() {
	source := strings.Join([]string{"From,27,5", "To,8,24"}, "\n")
	d := draft.New()
	d.Begin("mine", source)
	lines.Read(d, source)
	fmt.Println(d.Layout.Entities)
	// Output: [{27 8} {5 24}]
}
