package picture

import (
	"image/color"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/picture/internal/typeset"
)

// A scene is a page of filled outlines, lines of text and bitmaps, from back to front.
// That is so little that each format's writer is short, and all look alike.
type scene struct {
	page             point
	pixels           int // the page's width on a screen; 0 for paper
	title            string
	language         say.Language
	fonts            *typeset.Setter
	liveText, lowInk bool
	isTurned         bool // it is a wide page that lies on upright paper, with its top to the left
	items            []item
	gallery          gallery
}

// paper returns the size of what is written.
func (s *scene) paper() point {
	if s.isTurned {
		return point{s.page.y, s.page.x}
	}
	return s.page
}

// onPaper returns where a point of the page is written.
func (s *scene) onPaper(p point) point {
	if s.isTurned {
		return point{p.y, s.page.x - p.x}
	}
	return p
}

// printWidth is the width between the margins.
func (s *scene) printWidth() float64 { return s.page.x - 2*margin }

func (s *scene) forScreen() bool { return s.pixels > 0 }

// pixelsPerPoint returns the scale for a screen, or else the one given for paper.
func (s *scene) pixelsPerPoint(onPaper float64) float64 {
	if s.forScreen() {
		return float64(s.pixels) / s.page.x
	}
	return onPaper
}

// An item is an outline, a line of text or a bitmap.
type item struct {
	colour  color.RGBA
	veil    bool // what lies beneath shows through
	outline []point

	text  string
	line  typeset.Line
	at    point // the left end of the baseline
	style style

	bitmap *bitmap
	area   box
}
