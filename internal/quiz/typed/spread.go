package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
)

// A full stop may follow an initial, so that mark needs a wide gap before it.
var letterOnLine = lazy.Compile(`(?:^|\s)\(?(\pL)[)、．]|(?:^|\t|  )(\pL)\.\s|(?:^|\s)(\pL)\.(?:\p{Han}|\d|[A-Z][^.])`)

type piece struct {
	place int // of its letter in the alphabet
	line  quiz.Line
}

// spread gives a line each to options that stand side by side, if together they run from a without a gap.
func spread(source []quiz.Line) []quiz.Line {
	const mostLines = 3
	var lines []quiz.Line
	for len(source) > 0 {
		var pieces []piece
		taken := 0
		for _, next := range source[:min(len(source), mostLines)] {
			own := piecesOf(next)
			if own == nil {
				break
			}
			pieces = append(pieces, own...)
			taken++
		}
		slices.SortStableFunc(pieces, func(a, b piece) int { return a.place - b.place })
		if len(pieces) == taken || !runFromA(pieces) {
			lines = append(lines, source[0])
			source = source[1:]
			continue
		}
		for _, p := range pieces {
			lines = append(lines, p.line)
		}
		source = source[taken:]
	}
	return lines
}

// piecesOf returns nil unless the line starts with a letter's mark.
func piecesOf(l quiz.Line) []piece {
	const mostMarks = 12
	const longest = 2000
	if len(l.Text) > longest || inSeries(line{Line: l}).kind != lettered {
		return nil
	}
	lastMark := strings.LastIndexAny(l.Text, ").、．")
	marked := l.Text[:min(len(l.Text), lastMark+2*utf8.UTFMax)]
	var pieces []piece
	var starts []int
	for _, mark := range letterOnLine.FindAllStringSubmatchIndex(marked, mostMarks) {
		// One of the three groups holds the letter, and the others are at -1.
		from := max(mark[2], mark[4], mark[6])
		to := max(mark[3], mark[5], mark[7])
		letter := strings.ToLower(l.Text[from:to])
		place := placeInAlphabet(letter)
		isMention := len(pieces) > 0 && place <= pieces[len(pieces)-1].place // c) Both a) and b)
		if place >= 0 && !isMention {
			pieces = append(pieces, piece{place: place})
			starts = append(starts, mark[0])
		}
	}
	if len(starts) == 0 || starts[0] != 0 {
		return nil
	}
	starts = append(starts, len(l.Text))
	for i := range pieces {
		pieces[i].line = quiz.Line{Number: l.Number, Text: strings.TrimSpace(l.Text[starts[i]:starts[i+1]])}
	}
	return pieces
}

func placeInAlphabet(letter string) int {
	const mostOnALine = 6
	for _, alphabet := range alphabets {
		if slices.Contains(alphabet[:mostOnALine], letter) && alphabet[0] != "i" {
			return slices.Index(alphabet, letter)
		}
	}
	return -1
}

func runFromA(pieces []piece) bool {
	for place, p := range pieces {
		if p.place != place {
			return false
		}
	}
	return true
}
