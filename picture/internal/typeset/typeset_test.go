package typeset_test

import (
	"fmt"
	"os"
	"strconv"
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
	toHebrew, back := strings.NewReplacer("a", "א", "b", "ב", "c", "ג", "d", "ד"), strings.NewReplacer("א", "a", "ב", "b", "ג", "c", "ד", "d")
	for typed, seen := range map[string]string{
		"ab cd": "dc ba", "ab 12 cd": "dc 12 ba", "ab XY Z?": "?XY Z ba", "X ab 12 YZ": "X 12 ba YZ", "X ab 1.5% cd Y": "X dc 1.5% ba Y", "\u200f7 × 8": "8 × 7",
	} {
		testkit.Equal(t, typed, back.Replace(fromTheLeft(set(t, toHebrew.Replace(typed)))), seen)
	}
}

func TestLettersJoin(t *testing.T) {
	testkit.Equal(t, "the first piece of किताब", set(t, "किताब").Glyphs[0].Text, "कि")
	if joined, alone := set(t, "ببب").Width, set(t, "ب").Width; joined > 2*alone {
		t.Errorf("three joined letters are %v wide, and one alone %v", joined, alone)
	}
}

// Lam and alef are drawn as one shape.
func TestEachCharacterOfAnArabicLigatureIsALetter(t *testing.T) {
	var texts []string
	for _, glyph := range set(t, "لَا").Glyphs {
		texts = append(texts, glyph.Text)
	}
	testkit.Equal(t, "from the left", texts, []string{"ا", "\u064e", "ل"})
}

// A file holds each letter's outline once.
func TestEqualLettersAreShared(t *testing.T) {
	glyphs := set(t, "aha").Glyphs
	testkit.Equal(t, "the two a's are one", glyphs[0].Letter == glyphs[2].Letter, true)
	glyphs = set(t, "بب").Glyphs
	testkit.Equal(t, "a first and a last form are one", glyphs[0].Letter == glyphs[1].Letter, false)
}

func fromTheLeft(line typeset.Line) string {
	seen := ""
	for _, glyph := range line.Glyphs {
		seen += glyph.Text
	}
	return strings.NewReplacer("\u200e", "", "\u200f", "", "\u061c", "").Replace(seen)
}

func TestMixedLinesAreInABrowsersOrder(t *testing.T) {
	table, err := os.ReadFile("testdata/browser.txt")
	testkit.Must(t, err)
	compared := 0
	for row := range strings.Lines(string(table)) {
		typed, escaped, isCase := strings.Cut(strings.TrimSpace(row), "\t")
		if !isCase {
			continue
		}
		seen, err := strconv.Unquote(escaped)
		testkit.Must(t, err)
		testkit.Equal(t, typed, fromTheLeft(set(t, typed)), seen)
		compared++
	}
	testkit.Equal(t, "lines", compared, 34)
}

func TestALineKeepsTheOrderThatItHasInItsParagraph(t *testing.T) {
	for _, c := range []struct{ before, line, seen string }{
		{"Say ", "7 - 3 now", "7 - 3 now"},
		{"Say שלום ", "7 - 3 now", "3 - 7 now"},
		{"Say שלום ", "אב now", "בא now"},
		{"כמה זה ", "7-3", "7-3"},
		{"כמה זה ", "7 - 3", "3 - 7"},
		{"כמה זה ", "ab?", "?ab"},
		{"כמה ab ", "7 - 3?", "?7 - 3"},
		{"كم ", "7-3", "3-7"},
	} {
		marked := typeset.InParagraph(c.line, c.before, typeset.RightToLeft(c.before))
		testkit.Equal(t, c.before+c.line, fromTheLeft(set(t, marked)), c.seen)
	}
	testkit.Equal(t, "a line that needs no mark", typeset.InParagraph("7 - 3", "Say ", false), "7 - 3")
	testkit.Equal(t, "a line that begins with a letter", typeset.InParagraph("now 7", "Say שלום ", false), "now 7")
	testkit.Equal(t, "a sum from the right", fromTheLeft(set(t, typeset.FromTheRight("7 - 3"))), "3 - 7")
}

// These count as characters of format, but are seen.
func TestSignsAroundNumbersAreDrawn(t *testing.T) {
	set(t, "ب") // without an Arabic font, the test is skipped
	setter, err := typeset.New(nil, false)
	testkit.Must(t, err)
	measurer, err := typeset.New(nil, true)
	testkit.Must(t, err)
	for _, sign := range []string{"\u06dd", "\u0600", "\u0601"} {
		line := setter.Set(sign, false)
		testkit.Must(t, setter.Err)
		testkit.Equal(t, fmt.Sprintf("%+q has an outline", sign), len(line.Glyphs[0].Outline) > 0, true)
		testkit.Equal(t, "it is given room", measurer.Set(sign, false).Width > 0, true)
	}
	testkit.Equal(t, "a joiner takes no room", []float64{setter.Set("\u200d", false).Width, measurer.Set("\u200d", false).Width}, []float64{0, 0})
	testkit.Must(t, setter.Err)
}
