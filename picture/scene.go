package picture

import (
	"image/color"
	"math"
	"slices"

	"golang.org/x/text/unicode/norm"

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

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) unit() point           { return p.times(1 / max(p.length(), 1e-9)) }
func (p point) turned() point         { return point{-p.y, p.x} }

func onCircle(turns float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return point{cos, sin}
}

type box struct{ x, y, w, h float64 }

// at returns the point that lies the given shares across and down the box.
func (b box) at(across, down float64) point { return point{b.x + across*b.w, b.y + down*b.h} }

func (b box) grown(by float64) box { return box{b.x - by, b.y - by, b.w + 2*by, b.h + 2*by} }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

var (
	ink   = rgb(0x22252b)
	grey  = rgb(0x5c6270)
	faint = rgb(0xd9dce3)
	white = rgb(0xffffff)
)

const veilOpacity = 0.72

// Every figure is a colour laid on a dark rim, so with little ink only the rim is left.
func (s *scene) fill(colour color.RGBA, outline ...point) {
	if s.lowInk && slices.Contains([]color.RGBA{ink, grey, faint, darkWood, tongueRed, spotColour}, colour) {
		colour = ink
	} else if s.lowInk {
		colour = white
	}
	s.items = append(s.items, item{colour: colour, outline: outline})
}

func (s *scene) rectangle(colour color.RGBA, b box) {
	s.fill(colour, b.at(0, 0), b.at(1, 0), b.at(1, 1), b.at(0, 1))
}

func (s *scene) rounded(colour color.RGBA, b box, radius float64) {
	const steps = 5
	var outline []point
	inner := b.grown(-radius)
	for quarter, corner := range []point{inner.at(1, 1), inner.at(0, 1), inner.at(0, 0), inner.at(1, 0)} {
		for step := range steps + 1 {
			outline = append(outline, corner.plus(onCircle((float64(quarter)+float64(step)/steps)/4).times(radius)))
		}
	}
	s.fill(colour, outline...)
}

// oval takes its centre, its long half-axis and the length of its short one.
func (s *scene) oval(colour color.RGBA, centre, long point, short float64) {
	outline := make([]point, 28)
	for i := range outline {
		c := onCircle(float64(i) / float64(len(outline)))
		outline[i] = centre.plus(long.times(c.x)).plus(long.unit().turned().times(short * c.y))
	}
	s.fill(colour, outline...)
}

func (s *scene) disc(colour color.RGBA, centre point, radius float64) {
	s.oval(colour, centre, point{radius, 0}, radius)
}

// star has its points, the first upright, at one radius and the corners between at another.
func (s *scene) star(colour color.RGBA, centre point, points int, outer, inner float64) {
	var outline []point
	for i := range points {
		turn := float64(i)/float64(points) - 0.25
		outline = append(outline, centre.plus(onCircle(turn).times(outer)), centre.plus(onCircle(turn+0.5/float64(points)).times(inner)))
	}
	s.fill(colour, outline...)
}

// ribbon follows a path with a width that may change from point to point.
func (s *scene) ribbon(colour color.RGBA, path []point, width func(i int) float64) {
	var left, right []point
	for i, p := range path {
		out := heading(path, i).turned().times(width(i) / 2)
		left, right = append(left, p.plus(out)), append(right, p.minus(out))
	}
	slices.Reverse(right)
	s.fill(colour, append(left, right...)...)
}

func heading(path []point, i int) point {
	return path[min(i+1, len(path)-1)].minus(path[max(i-1, 0)]).unit()
}

func (s *scene) line(colour color.RGBA, from, to point, width float64) {
	s.ribbon(colour, []point{from, to}, func(int) float64 { return width })
}

// A style says how to set text.
type style struct {
	size   float64
	bold   bool
	colour color.RGBA
	align  float64 // 0 for left, 0.5 for centred, 1 for right
}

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
