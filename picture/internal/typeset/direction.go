package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	class "golang.org/x/text/unicode/bidi"
)

// This file orders text that runs both ways, by Unicode's bidirectional algorithm.

// The unseen marks that count as a letter of each kind.
const (
	leftToRightMark = "\u200e"
	rightToLeftMark = "\u200f"
	arabicMark      = "\u061c"
)

var markOfClass = map[class.Class]string{class.L: leftToRightMark, class.R: rightToLeftMark, class.AL: arabicMark}

func classOf(r rune) class.Class {
	properties, _ := class.LookupRune(r)
	return properties.Class()
}

func isStrong(r rune) bool { return markOfClass[classOf(r)] != "" }

// markAt returns the mark for the letter at a place in a text, or none for the place -1.
func markAt(text string, place int) string {
	if place < 0 {
		return ""
	}
	letter, _ := utf8.DecodeRuneInString(text[place:])
	return markOfClass[classOf(letter)]
}

// RightToLeft reports whether the first strong letter of a text runs that way.
func RightToLeft(text string) bool {
	mark := markAt(text, strings.IndexFunc(text, isStrong))
	return mark == rightToLeftMark || mark == arabicMark
}

// FromTheRight has a text run that way, by an unseen mark if it needs one.
func FromTheRight(text string) string { return InParagraph(text, "", true) }

// InParagraph gives a line the order that it has within its paragraph, by unseen marks if
// it needs them. Before is the paragraph up to the line.
func InParagraph(line, before string, rightToLeft bool) string {
	direction := leftToRightMark
	if rightToLeft {
		direction = rightToLeftMark
	}
	// The order of 7-3 depends on the last letter before it, which may be on the line above.
	first := strings.IndexFunc(line, func(r rune) bool { return isStrong(r) || unicode.IsDigit(r) })
	beginsWithNumber := first >= 0 && markAt(line, first) == ""
	lastLetter := markAt(before, strings.LastIndexFunc(before, isStrong))
	if beginsWithNumber && lastLetter != direction {
		line = lastLetter + line
	}
	if RightToLeft(line) != rightToLeft {
		line = direction + line
	}
	return line
}

// A stretch is a part of a line at one depth. Odd depths run from right to left.
type stretch struct{ start, end, depth int }

// stretches lists the parts of a line in the order of reading.
func stretches(text []rune, rightToLeft bool) (all []stretch) {
	for i, depth := range depths(text, rightToLeft) {
		if i == 0 || all[len(all)-1].depth != depth {
			all = append(all, stretch{start: i, depth: depth})
		}
		all[len(all)-1].end = i + 1
	}
	return all
}

// depths gives each character its level. A board's text has no marks that embed, so none is deeper than 2.
//
// The library only tells odd from even. In a line that runs from the left that leaves 0 and 2
// together, and a 2 is a number that no left-to-right letter leads. With those letters
// and their numbers turned round, the library finds just such numbers to be even.
func depths(text []rune, rightToLeft bool) []int {
	base := bidi.LeftToRight
	if rightToLeft {
		base = bidi.RightToLeft
	}
	isOdd := oddLevels(text, base)
	isNoDeepNumber := oddLevels(withLettersTurned(text), bidi.RightToLeft)
	levels := make([]int, len(text))
	for i := range text {
		switch {
		case isOdd[i]:
			levels[i] = 1
		case rightToLeft, !isNoDeepNumber[i]:
			levels[i] = 2
		}
	}
	return levels
}

func oddLevels(text []rune, base bidi.Direction) []bool {
	isOdd := make([]bool, len(text))
	runs := new(bidi.Paragraph).Segment(text, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End; at++ {
			isOdd[at] = !run.IsLeftToRight()
		}
	}
	return isOdd
}

// withLettersTurned puts a Hebrew letter for each left-to-right one, and for each European digit that follows such.
func withLettersTurned(text []rune) []rune {
	turned := slices.Clone(text)
	afterLeftToRight := true // the start of the line counts as such a letter
	for i, r := range text {
		kind := classOf(r)
		if isStrong(r) {
			afterLeftToRight = kind == class.L
		}
		if kind == class.L || kind == class.EN && afterLeftToRight {
			turned[i] = 'א'
		}
	}
	return turned
}

// fromTheLeft puts parts in the order in which they are seen (rule L2): from the deepest
// level up, it reverses each row of parts that are at least so deep.
func fromTheLeft[Part any](parts []Part, depthOf func(Part) int) {
	const deepest = 2
	for depth := deepest; depth > 0; depth-- {
		from := 0
		for to := range len(parts) + 1 {
			if to == len(parts) || depthOf(parts[to]) < depth {
				slices.Reverse(parts[from:to])
				from = to + 1
			}
		}
	}
}
