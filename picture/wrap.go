package picture

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/picture/internal/typeset"
)

// A damage is the worst place at which a line had to break.
type damage int

const (
	betweenWords damage = iota
	insideASum
	insideAWord
)

// wrap breaks text into lines no wider than width.
func (s *scene) wrap(text string, width float64, st style) (lines []string, worst damage) {
	fits := func(text string) bool { return s.width(strings.TrimRight(text, " "), st) <= width }
	for paragraph := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		w := wrapper{fits: fits, rightToLeft: typeset.RightToLeft(paragraph)}
		w.add(typeset.JoinSums(typeset.Words(paragraph)), betweenWords)
		w.endLine()
		lines = append(lines, w.lines...)
		worst = max(worst, w.worst)
	}
	return lines, worst
}

// A wrapper breaks one paragraph.
type wrapper struct {
	fits        func(line string) bool
	rightToLeft bool

	lines  []string
	before string // the text of those
	line   string // the one that is being filled
	worst  damage
}

// add takes parts, and the damage of a break between them. It cuts finer a part that is wider than a line.
func (w *wrapper) add(parts []string, between damage) {
	w.worst = max(w.worst, between)
	for _, part := range parts {
		if w.fits(w.line + part) {
			w.line += part
			continue
		}
		if between == betweenWords && !w.fits(part) {
			w.add(typeset.Words(part), insideASum)
			continue
		}
		if w.line != "" {
			w.endLine()
		}
		if between == insideASum && !w.fits(part) {
			w.add(typeset.Characters(part), insideAWord)
		} else {
			w.line = part
		}
	}
}

func (w *wrapper) endLine() {
	w.lines = append(w.lines, typeset.InParagraph(strings.Trim(w.line, " "), w.before, w.rightToLeft))
	w.before += w.line
	w.line = ""
}

// fit finds the largest size, from the style's down to smallest, at which text fits
// a width and a height. It breaks words only if nothing else will do.
func (s *scene) fit(text string, width, height, smallest float64, st style) (lines []string, fitted style, ok bool) {
	room := point{width, height}
	lines, fitted, ok = s.shrink(text, room, smallestForASum(smallest, st), st, betweenWords)
	if !ok {
		lines, fitted, ok = s.shrink(text, room, smallest, st, insideASum)
	}
	if !ok {
		lines, fitted, ok = s.shrink(text, room, smallest, st, insideAWord)
	}
	return lines, fitted, ok
}

// smallestForASum lets text shrink by a third to keep a sum whole, or by more while it is still large.
func smallestForASum(smallest float64, st style) float64 {
	const large = 12
	return max(smallest, min(st.size*2/3, large))
}

// shrink is [scene.fit] with no worse damage than is allowed.
func (s *scene) shrink(text string, room point, smallest float64, st style, allowed damage) (lines []string, fitted style, ok bool) {
	const longest = 5000 // bytes; far more than any page can take in one place
	fitsAt := func(size float64) bool {
		fitted = st
		fitted.size = size
		var worst damage
		lines, worst = s.wrap(text, room.x, fitted)
		return worst <= allowed && fitted.heightOf(lines) <= room.y && s.fonts.Err == nil
	}
	if len(text) > longest || st.size < smallest || !fitsAt(smallest) {
		return nil, st, false
	}
	size := st.size
	for !fitsAt(size) {
		size = max(smallest, size-max(0.25, size/32))
	}
	return lines, fitted, true
}
