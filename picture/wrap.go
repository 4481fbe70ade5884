package picture

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/picture/internal/typeset"
)

const leading = 1.2 // from line to line, as a share of the size

// A damage is the worst place at which a line had to break.
type damage int

const (
	betweenWords damage = iota
	insideASum
	insideAWord
)

// wrap breaks text into lines no wider than width.
func (s *scene) wrap(text string, width float64, st style) (lines []string, worst damage) {
	for paragraph := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		line, before := "", ""
		rightToLeft := typeset.RightToLeft(paragraph)
		fits := func(text string) bool { return s.width(strings.TrimRight(text, " "), st) <= width }
		endLine := func() {
			lines = append(lines, typeset.InParagraph(strings.Trim(line, " "), before, rightToLeft))
			before += line
			line = ""
		}
		var add func(parts []string, harm damage)
		add = func(parts []string, harm damage) {
			worst = max(worst, harm)
			for _, part := range parts {
				switch {
				case fits(line + part):
					line += part
				case harm == betweenWords && !fits(part):
					add(typeset.Words(part), insideASum)
				default:
					if line != "" {
						endLine()
					}
					if harm == insideASum && !fits(part) {
						add(typeset.Characters(part), insideAWord)
					} else {
						line = part
					}
				}
			}
		}
		add(typeset.JoinSums(typeset.Words(paragraph)), betweenWords)
		endLine()
	}
	return lines, worst
}

// fit finds the largest size, from the style's down to smallest, at which text fits
// a width and a height. It breaks words only if nothing else will do.
func (s *scene) fit(text string, width, height, smallest float64, st style) (lines []string, fitted style, ok bool) {
	for allowed, least := range []float64{betweenWords: smallestForASum(smallest, st), insideASum: smallest, insideAWord: smallest} {
		lines, fitted, ok = s.shrink(text, point{width, height}, least, st, damage(allowed))
		if ok {
			break
		}
	}
	return lines, fitted, ok
}

// smallestForASum lets text shrink by a third to keep a sum whole, or by more while it is still large.
func smallestForASum(smallest float64, st style) float64 {
	const large = 12
	return max(smallest, min(st.size*2/3, large))
}

func (s *scene) shrink(text string, room point, smallest float64, st style, allowed damage) (lines []string, fitted style, ok bool) {
	const longest = 5000 // bytes; far more than any page can take in one place
	fitsAt := func(size float64) bool {
		fitted = st
		fitted.size = size
		var worst damage
		lines, worst = s.wrap(text, room.x, fitted)
		return worst <= allowed && float64(len(lines))*leading*size <= room.y && s.fonts.Err == nil
	}
	if len(text) > longest || st.size < smallest || !fitsAt(smallest) {
		return nil, st, false
	}
	for size := st.size; !fitsAt(size); {
		size = max(smallest, size-max(0.25, size/32))
	}
	return lines, fitted, true
}

// writeLines sets lines downwards from a top edge.
func (s *scene) writeLines(lines []string, top point, st style) {
	for i, line := range lines {
		s.write(line, top.plus(point{0, (float64(i) + 0.5) * leading * st.size}), st)
	}
}

// writeParagraph sets lines against the side of a column from which they are read.
func (s *scene) writeParagraph(lines []string, top point, width float64, st style) {
	if len(lines) > 0 && typeset.RightToLeft(lines[0]) {
		top.x, st.align = top.x+width, 1
	}
	s.writeLines(lines, top, st)
}
