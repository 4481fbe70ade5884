package trees_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/syntax"
)

func ExampleRead() {
	source := strings.Join([]string{"snakeHeads: [27, 33]", "snakeTails: [8, 14]"}, "\n")
	root, _ := syntax.YAML(source)
	d := draft.New()
	d.Begin("mine", source)
	trees.Read(d, root, trees.Data)
	d.End()
	fmt.Println(d.Layout.Entities)
	// Output: [{27 8} {33 14}]
}
