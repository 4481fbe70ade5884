package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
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
	boldAtStart = regexp.MustCompile(`^(?:\S{1,4} )?\*\*\S`)
	bold        = regexp.MustCompile(`\*\*(\S(?:.*?\S)?)\*\*`)
)

// withoutBold drops the stars that a chat's text has in place of bold type.
func withoutBold(content string) string {
	const longest = 10_000
	if len(content) > longest || !boldAtStart.MatchString(quiz.Opening(content)) {
		return content
	}
	return bold.ReplaceAllString(content, "$1")
}

var alphabets = [][]string{
	strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
	strings.Split("абвгдежзик", ""),
	strings.Split("αβγδεζηθ", ""),
	strings.Split("أبجدهوزح", ""),
	strings.Split("אבגדהוזח", ""),
	strings.Split("कखगघङचछज", ""),
	strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"),
}

// A letter, perhaps after a bullet or a star; or a number in brackets, or before a colon or a dash and a word.
var (
	letterMark     = regexp.MustCompile(`^(?:[-•*] +|(\*))?(\(?)(\pL|[ivx]{2,5}|[IVX]{2,5})(?:([)）．、])\s*|([.:])\s+|(\.)(\p{Han}|\d|[A-Z][^.]))(\S?)`)
	weakNumberMark = regexp.MustCompile(`^(?:\((\p{Nd}{1,3})(\))|(\p{Nd}{1,3})([:-]| [-–]))\s+([^\p{Nd}\s+×*/÷=−-])`)
)

// inSeries returns a line as it would be in a series. It is plain if it could be in none.
func inSeries(l line) line {
	number := weakNumberMark.FindStringSubmatch(quiz.Opening(l.Text))
	mayBePair := number != nil && strings.HasPrefix(number[4], " ") && !quiz.PlainlyAsks(l.Text) // 1 - uno
	if number != nil && !mayBePair {
		l.kind = numbered
		l.label = text.PlainDigits(number[1] + number[3])
		l.style = "weak" + number[2] + number[4]
		l.rest = l.Text[len(number[0])-len(number[5]):]
		return l
	}
	letter := letterMark.FindStringSubmatch(quiz.Opening(l.Text))
	if letter != nil && letter[7]+letter[8] != "" {
		l.kind = lettered
		l.label = strings.ToLower(letter[3])
		l.style = letter[2] + norm.NFKC.String(letter[4]) + letter[5] + letter[6] + strconv.FormatBool(l.label == letter[3])
		l.starred = letter[1] != ""
		l.rest = l.Text[len(letter[0])-len(letter[7]+letter[8]):]
	}
	return l
}

// markSeries marks the lines that go a, b, c from the start, with any others between them.
func markSeries(lines []line) {
	byStyle := map[string][]int{}
	for i := range lines {
		style := inSeries(lines[i]).style
		if style != "" {
			byStyle[style] = append(byStyle[style], i)
		}
	}
	for _, members := range byStyle {
		for len(members) > 0 {
			length := seriesLength(lines, members)
			for place, i := range members[:length] {
				lines[i] = inSeries(lines[i])
				lines[i].place = place + 1
			}
			members = members[max(1, length):]
		}
	}
}

func seriesLength(lines []line, members []int) int {
	opening := inSeries(lines[members[0]]).label
	known := slices.IndexFunc(alphabets, func(alphabet []string) bool { return alphabet[0] == opening })
	length := 0
	for ; length < len(members); length++ {
		label := inSeries(lines[members[length]]).label
		place, _ := strconv.Atoi(label) // 0 for a letter
		if known >= 0 {
			place = 1 + slices.Index(alphabets[known], label)
		}
		// Straight below another option, a letter that is a little off is a slip of the hand.
		isBelowLast := length > 0 && members[length] == members[length-1]+1
		isSlip := isBelowLast && known >= 0 && place > 1 && place <= length+3
		if place != length+1 && !isSlip {
			break
		}
	}
	if length < 2 {
		return 0
	}
	return length
}

var (
	// Word keeps its bullets in a private part of Unicode, or writes an o and a tab.
	bulletMark  = regexp.MustCompile(`^(?:([-–*•◦▪▫‣⁃·●○■➢➤►✓☐\x{f000}-\x{f0ff}])\s+|([o§])\t\s*)([^\s+×÷=])`)
	sectionMark = regexp.MustCompile(`^#{1,6} +`)
	furniture   = regexp.MustCompile(`^(?:[-_=*.…]{3,} *(?:\[\d+\])?|Page \d+(?: of \d+)?|Total:? \d+ marks)$`)
)

func (l *line) markAlone() {
	content := l.Text[len(sectionMark.FindString(quiz.Opening(l.Text))):]
	number, mark, rest := quiz.CutNumber(content)
	bullet := bulletMark.FindStringSubmatch(quiz.Opening(content))
	initial, _ := utf8.DecodeRuneInString(content)
	switch {
	case mark != "":
		*l = line{Line: l.Line, kind: numbered, rest: rest, style: mark, label: strconv.Itoa(number), place: number}
	case content != l.Text && !unicode.IsLower(initial) && !quiz.PlainlyAsks(content), furniture.MatchString(content):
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
	if len(lines) < 2 || quiz.All(lines[1:], isDashed) && !isSum(lines[0]) || hasOtherMarks {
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
		below := slices.IndexFunc(lines[at+1:min(len(lines), at+quiz.MaxOptions)], func(l line) bool { return l.kind == numbered })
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
