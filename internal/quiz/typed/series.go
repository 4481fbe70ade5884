package typed

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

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
	letterMark     = lazy.Compile(`^(?:[-•*] +|(\*))?(\(?)(\pL|[ivx]{2,5}|[IVX]{2,5})(?:([)）．、])\s*|([.:])\s+|(\.)(\p{Han}|\d|[A-Z][^.]))(\S?)`)
	weakNumberMark = lazy.Compile(`^(?:\((\p{Nd}{1,3})(\))|(\p{Nd}{1,3})([:-]| [-–]))\s+([^\p{Nd}\s+×*/÷=−-])`)
)

// inSeries returns a line as it would be in a series. It is plain if it could be in none.
func inSeries(l line) line {
	number := weakNumberMark.FindStringSubmatch(quiz.Opening(l.Text))
	if number != nil {
		mark := number[2] + number[4]
		textStart := number[5]
		mayBePair := strings.HasPrefix(mark, " ") && !quiz.PlainlyAsks(l.Text) // 1 - uno
		if !mayBePair {
			l.kind = numbered
			l.label = text.PlainDigits(number[1] + number[3])
			l.style = "weak" + mark
			l.rest = l.Text[len(number[0])-len(textStart):]
			return l
		}
	}
	found := letterMark.FindStringSubmatch(quiz.Opening(l.Text))
	if found == nil {
		return l
	}
	star := found[1]
	bracket := found[2]
	letter := found[3]
	mark := norm.NFKC.String(found[4]) + found[5] + found[6]
	textStart := found[7] + found[8]
	if textStart == "" {
		return l
	}
	l.kind = lettered
	l.label = strings.ToLower(letter)
	isLowerCase := l.label == letter
	l.style = bracket + mark + strconv.FormatBool(isLowerCase)
	l.starred = star != ""
	l.rest = l.Text[len(found[0])-len(textStart):]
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
	const farthestSlip = 2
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
		due := length + 1
		isSlip := isBelowLast && known >= 0 && place > 1 && place <= due+farthestSlip
		if place != due && !isSlip {
			break
		}
	}
	if length < 2 {
		return 0
	}
	return length
}
