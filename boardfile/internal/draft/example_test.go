package draft_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
)

func Example() {
	d := draft.New()
	d.Begin("mine", "")
	d.SetSize(1, "6")
	d.AddTyped(2, "33 -> 8", lexicon.Either)
	fmt.Println(d.Finish(func(*snakes.Layout) {}).Size(), strings.Join(d.Notes, " "))
	// Output: 36 The size is given as 6, but the jumps reach cell 33, so it is read as the side: 36 cells.
}
