package lexicon_test

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
)

func ExampleRead() {
	for name := range strings.SplitSeq("WIN_SQUARE,board.size,NUMBEROFCHUTES,cell_size,game_length", ",") {
		fmt.Printf("%q ", lexicon.Read(name).Key)
	}
	// Output: "size" "size" "snake_count" "" ""
}
