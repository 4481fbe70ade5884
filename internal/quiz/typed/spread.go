package typed

import (
	"regexp"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
)

// A full stop may follow an initial, so that mark needs a wide gap before it.
var letterOnLine = regexp.MustCompile(`(?:^|\s)\(?([a-fA-F])\)\s|(?:^|\t|  )([a-fA-F])\.\s`)

type piece struct {
	letter byte
	line   quiz.Line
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
		slices.SortStableFunc(pieces, func(a, b piece) int { return int(a.letter) - int(b.letter) })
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
	const mostPieces, longest = 6, 2000
	if len(l.Text) > longest || !strings.ContainsAny(l.Text[:min(len(l.Text), 3)], ").") {
		return nil
	}
	lastMark := max(strings.LastIndex(l.Text, ")"), strings.LastIndex(l.Text, ". "), strings.LastIndex(l.Text, ".\t"))
	marks := letterOnLine.FindAllStringSubmatchIndex(l.Text[:min(len(l.Text), lastMark+2)], mostPieces)
	if marks == nil || marks[0][0] != 0 {
		return nil
	}
	var pieces []piece
	for i, mark := range marks {
		end := len(l.Text)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		letter := strings.ToLower(l.Text[max(mark[2], mark[4]):])[0]
		pieces = append(pieces, piece{letter: letter, line: quiz.Line{Number: l.Number, Text: strings.TrimSpace(l.Text[mark[0]:end])}})
	}
	return pieces
}

func runFromA(pieces []piece) bool {
	for place, p := range pieces {
		if int(p.letter-'a') != place {
			return false
		}
	}
	return true
}
