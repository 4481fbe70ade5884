package phrase_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
)

func ExampleJumps() {
	for line := range strings.SplitSeq("go to 8 from 27|5-24, 37-63|tail 8 -> 27", "|") {
		jumps, _ := phrase.Jumps(line, lexicon.Either)
		fmt.Println(jumps)
	}
	// Output:
	// [{27 8 jump false}]
	// [{5 24 jump false} {37 63 jump false}]
	// []
}
