package typeset_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture/internal/typeset"
)

func ExampleJoinSums() {
	fmt.Printf("%q\n", typeset.JoinSums(typeset.Words("Is 7 × 8 = 56 true?")))
	fmt.Printf("%q\n", typeset.Words("水果，好。"))
	fmt.Printf("%q\n", typeset.Words("ประเทศไทย"))
	// Output:
	// ["Is " "7 × 8 = 56 " "true?"]
	// ["水" "果，" "好。"]
	// ["ประ" "เทศ" "ไทย"]
}

func set(t *testing.T, text string) typeset.Line {
	t.Helper()
	setter, err := typeset.New(nil, false)
	testkit.Must(t, err)
	line := setter.Set(text, false)
	testkit.Needs(t, "Noto fonts", setter.Err)
	return line
}

// Each line is given as it is seen from the left, with the Hebrew letters א to ד as a to d.
func TestMixedDirections(t *testing.T) {
	toHebrew, back := strings.NewReplacer("a", "א", "b", "ב", "c", "ג", "d", "ד"), strings.NewReplacer("א", "a", "ב", "b", "ג", "c", "ד", "d", "\u200f", "")
	for typed, seen := range map[string]string{
		"ab cd": "dc ba", "ab 12 cd": "dc 12 ba", "ab XY Z?": "?XY Z ba", "X ab 12 YZ": "X 12 ba YZ", "X ab 1.5% cd Y": "X dc 1.5% ba Y", "\u200f7 × 8": "8 × 7",
	} {
		got := ""
		for _, glyph := range set(t, toHebrew.Replace(typed)).Glyphs {
			got += glyph.Text
		}
		testkit.Equal(t, typed, back.Replace(got), seen)
	}
}

func TestLettersJoin(t *testing.T) {
	testkit.Equal(t, "the first piece of किताब", set(t, "किताब").Glyphs[0].Text, "कि")
	if joined, alone := set(t, "ببب").Width, set(t, "ب").Width; joined > 2*alone {
		t.Errorf("three joined letters are %v wide, and one alone %v", joined, alone)
	}
}
