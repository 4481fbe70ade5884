package typed

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
)

// A kind is what a line's start says of it.
type kind int

const (
	plain    kind = iota
	numbered      // 1. Why?
	lettered      // a) Why?
	bulleted      // • Why?
	labelled      // Q: Why?
	answer        // Answer: because
	aside         // Explanation: …
	section       // ## Fractions, a ruled line, or a page's number
	option        // numbered, lettered or bulleted, below a question
	wrapped       // the rest of the option or the question above
)

type line struct {
	quiz.Line
	kind    kind
	rest    string // the text after the mark
	style   string // the same for marks of one series
	label   string // its letter, number or word
	place   int    // in its series, from 1
	starred bool   // as the right option
}

func (l line) isMarked() bool {
	return l.kind == numbered || l.kind == lettered || l.kind == bulleted || l.kind == labelled
}

func (l line) isNumbered() bool { return l.kind == numbered }

// isPart reports whether a line belongs to a question above it.
func (l line) isPart() bool { return l.kind == answer || l.kind == option }

func (l *line) unmark() { *l = line{Line: l.Line, rest: l.Text} }

// markAll finds each line's mark. Some count as marks only in a series: "J. K. Rowling" has none.
func markAll(source []quiz.Line) []line {
	lines := make([]line, len(source))
	for i, from := range source {
		from.Text = withoutBold(strings.TrimSpace(from.Text))
		lines[i] = line{Line: from, rest: from.Text}
	}
	markSeries(lines)
	for i := range lines {
		if lines[i].kind == plain {
			lines[i].markAlone()
		}
	}
	unmarkMinusSigns(lines)
	unmarkWrappedDates(lines)
	markLabels(lines)
	return lines
}

var (
	boldAtStart = lazy.Compile(`^(?:\S{1,4} )?\*\*\S`)
	bold        = lazy.Compile(`\*\*(\S(?:.*?\S)?)\*\*`)
)

// withoutBold drops the stars that a chat's text has in place of bold type.
func withoutBold(content string) string {
	if len(content) > farPastAnyLimit || !boldAtStart.MatchString(quiz.Opening(content)) {
		return content
	}
	return bold.ReplaceAllString(content, "$1")
}

var (
	// Word keeps its bullets in a private part of Unicode, or writes an o and a tab.
	bulletMark  = lazy.Compile(`^(?:([-–*•◦▪▫‣⁃·●○■➢➤►✓☐\x{f000}-\x{f0ff}])\s+|([o§])\t\s*)([^\s+×÷=])`)
	sectionMark = lazy.Compile(`^#{1,6} +`)
	furniture   = lazy.Compile(`^(?:[-_=*.…]{3,} *(?:\[\d+\])?|Page \d+(?: of \d+)?|Total:? \d+ marks)$`)
)

func (l *line) markAlone() {
	content := l.Text[len(sectionMark.FindString(quiz.Opening(l.Text))):]
	number, mark, rest := quiz.CutNumber(content)
	bullet := bulletMark.FindStringSubmatch(quiz.Opening(content))
	initial, _ := utf8.DecodeRuneInString(content)
	isHeadline := content != l.Text && !unicode.IsLower(initial) && !quiz.PlainlyAsks(content)
	switch {
	case mark != "":
		*l = line{Line: l.Line, kind: numbered, rest: rest, style: mark, label: strconv.Itoa(number), place: number}
	case isHeadline, furniture.MatchString(content):
		l.kind = section
		l.rest = content
	case bullet != nil && bullet[1] != bullet[3]: // the same again is a row of things to count
		l.kind = bulleted
		l.style = bullet[1] + bullet[2]
		l.rest = content[len(bullet[0])-len(bullet[3]):]
	}
}

// unmarkMinusSigns keeps the dash of "- 5 + 3", unless every line has one, or the line above asks for options.
func unmarkMinusSigns(lines []line) {
	isDashed := func(l line) bool { return l.style == "-" || l.style == "–" }
	hasOtherMarks := slices.ContainsFunc(lines, func(l line) bool { return l.kind != plain && !isDashed(l) })
	if len(lines) < 2 || hasOtherMarks {
		return
	}
	isDashedList := quiz.All(lines[1:], isDashed) && !isSum(lines[0])
	if isDashedList {
		return
	}
	for i, l := range lines {
		initial, _ := utf8.DecodeRuneInString(l.rest)
		if isDashed(l) && unicode.IsDigit(initial) {
			lines[i].unmark()
		}
	}
}

// isSum reports whether a line has no mark, and starts with a number.
func isSum(l line) bool {
	initial, _ := utf8.DecodeRuneInString(l.Text)
	return l.kind == plain && unicode.IsDigit(initial)
}

// unmarkWrappedDates keeps the number of a line that breaks the count, as "8. Mai" does between 4 and 5.
func unmarkWrappedDates(lines []line) {
	for at := 1; at+1 < len(lines); at++ {
		above := lines[at-1]
		below := slices.IndexFunc(lines[at+1:min(len(lines), at+quiz.MaxOptions)], line.isNumbered)
		isUnderUnfinished := above.kind == numbered && lines[at].kind == numbered && !quiz.PlainlyAsks(above.rest)
		if !isUnderUnfinished || below < 0 || lines[at].place == 1 {
			continue
		}
		next := above.place + 1
		if lines[at].place != next && lines[at].place != above.place && lines[at+1+below].place == next {
			lines[at].unmark()
		}
	}
}
