package picture

import (
	"image/color"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/picture/internal/typeset"
)

// A style says how to set text.
type style struct {
	size   float64
	bold   bool
	colour color.RGBA
	align  float64 // the share of a line that lies to the left of its point
}

const (
	alignLeft   = 0
	alignCentre = 0.5
	alignRight  = 1
)

// capHeight is the height of digits and capitals, as a share of the size.
const capHeight = 0.72

// write sets a line of text, with its capitals centred on the point's height.
func (s *scene) write(text string, at point, st style) {
	text = norm.NFC.String(text)
	line := s.fonts.Set(text, st.bold)
	if line.Width <= 0 {
		return
	}
	if s.lowInk {
		st.colour = ink
	}
	at = at.plus(point{-st.align * line.Width * st.size, st.size * capHeight / 2})
	written := item{colour: st.colour, text: text, line: line, at: at, style: st}
	s.items = append(s.items, written)
	s.addEmojiOf(written)
}

func (s *scene) width(text string, st style) float64 {
	return s.fonts.Set(text, st.bold).Width * st.size
}

const leading = 1.2 // from line to line, as a share of the size

// heightOf returns the height of some lines.
func (st style) heightOf(lines []string) float64 { return float64(len(lines)) * leading * st.size }

// writeLines sets lines downwards from a top edge.
func (s *scene) writeLines(lines []string, top point, st style) {
	for i, line := range lines {
		s.write(line, top.plus(point{0, (float64(i) + 0.5) * leading * st.size}), st)
	}
}

// writeParagraph sets lines against the side of a column from which they are read.
func (s *scene) writeParagraph(lines []string, top point, width float64, st style) {
	if len(lines) > 0 && typeset.RightToLeft(lines[0]) {
		top.x += width
		st.align = alignRight
	}
	s.writeLines(lines, top, st)
}

// smallestText is the size, in points, below which words are refused.
const smallestText = 5
