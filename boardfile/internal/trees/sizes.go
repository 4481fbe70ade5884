package trees

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
)

// This file finds the sizes in a program that cannot be taken for the board's. A size's owner is
// the call, function or class in which it stands, and indentation shows that in any language.

// How far to look for an owner, and for how many sizes.
const (
	mostLines      = 500
	mostLooks      = 20
	mostBytesALine = 1000
)

var (
	setsUpItsParent = lazy.Compile(`(?i)(\b|_)(init|initiali[sz]e|constructor|construct|reset)(\b|_)`)
	setsUpTheWhole  = lazy.Compile(`(?i)main|constants`)
)

// definesTheSize is true of PHP's `define('BOARD_SIZE', 50)`.
func (r *reader) definesTheSize(s statement) bool {
	arguments := s.value.Items
	return s.key.Text == "define" && len(arguments) == 2 && r.Name(arguments[0].Text).Key == "size" && arguments[1].IsNumber()
}

// suspectCells takes the length of a list of all cells, which may have one to spare.
func (r *reader) suspectCells(s statement) {
	length := slices.Max(append(cellsIn(s.numbers), 0))
	if length != draft.UsualSide+1 && length != draft.UsualSize+1 {
		r.SuspectSize(s.key, length)
	}
	r.ignoreCode(s.key, s.numbers)
}

// mayMeasureAnotherThing is true of the size in `pen.write(text, size=32)`.
func (r *reader) mayMeasureAnotherThing(s statement) bool {
	isBareName := !s.name.Has(lexicon.Board | lexicon.Game | lexicon.Cell | lexicon.Cells | lexicon.Goal)
	isCommonName := s.name.Key == "size" || s.isMeasure() && s.key.Is(syntax.Argument)
	if r.source != Program || !isBareName || !isCommonName || !s.value.IsNumber() || s.onlySoundsLikeOurs() {
		return false
	}
	r.looks++
	if r.looks > mostLooks {
		return true
	}
	owner := r.ownerOf(s.key)
	return owner != 0 && !r.isAboutTheBoard(owner)
}

// ownerOf returns a line, or 0 for the program as a whole.
func (r *reader) ownerOf(key node) int {
	code := r.code(key.Line())
	before := code[:max(strings.LastIndex(code, key.Text), 0)]
	opensOnItsLine := strings.Contains(before, "{") || key.Is(syntax.Argument) && strings.Contains(before, "(")
	owner := key.Line()
	if !opensOnItsLine {
		owner = r.parentOf(owner)
	}
	if owner != 0 && setsUpItsParent.MatchString(r.code(owner)) {
		return r.parentOf(owner)
	}
	return owner
}

func (r *reader) parentOf(line int) int {
	for above := line - 1; above > max(line-mostLines, 0); above-- {
		if r.hasWords(above) && r.indent(above) < r.indent(line) {
			return above
		}
	}
	return 0
}

// isAboutTheBoard reports whether an owner is named for the game, or has its jumps within it.
func (r *reader) isAboutTheBoard(owner int) bool {
	const jumps = lexicon.Kinds | lexicon.Jump
	head := r.code(owner)
	switch {
	case lexicon.SpeaksOfDrawing(head):
		return false
	case lexicon.Words(head)&(lexicon.Board|lexicon.Game|jumps) != 0, setsUpTheWhole.MatchString(head):
		return true
	}
	for line := owner + 1; line < owner+mostLines; line++ {
		if r.hasWords(line) && r.indent(line) <= r.indent(owner) {
			break
		}
		if lexicon.Words(r.code(line))&jumps != 0 {
			return true
		}
	}
	return false
}

func (r *reader) code(line int) string {
	code := r.Source(line)
	return code[:min(len(code), mostBytesALine)]
}

// hasWords is false of a blank line, a lone bracket and a remark.
func (r *reader) hasWords(line int) bool {
	code := strings.TrimSpace(r.code(line))
	return strings.ContainsFunc(code, unicode.IsLetter) && !strings.ContainsAny(code[:1], "#/*%")
}

func (r *reader) indent(line int) int {
	code := r.code(line)
	return len(code) - len(strings.TrimLeft(code, " \t"))
}
