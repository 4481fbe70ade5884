package picture

import (
	"image/color"
	"slices"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

var (
	ink   = rgb(0x22252b)
	grey  = rgb(0x5c6270)
	faint = rgb(0xd9dce3)
	white = rgb(0xffffff)
)

const veilOpacity = 0.72

func (s *scene) fill(colour color.RGBA, outline ...point) {
	if s.lowInk {
		colour = inkOrWhite(colour)
	}
	s.items = append(s.items, item{colour: colour, outline: outline})
}

// Every figure is a colour laid on a dark rim, so with little ink only the rim is left.
func inkOrWhite(colour color.RGBA) color.RGBA {
	switch colour {
	case ink, grey, faint, darkWood, tongueRed, spotColour:
		return ink
	default:
		return white
	}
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
			turns := (float64(quarter) + float64(step)/steps) / 4
			outline = append(outline, corner.plus(onCircle(turns).times(radius)))
		}
	}
	s.fill(colour, outline...)
}

// oval takes its centre, its long half-axis and the length of its short one.
func (s *scene) oval(colour color.RGBA, centre, long point, short float64) {
	const corners = 28
	outline := make([]point, corners)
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
		tip := onCircle(turn).times(outer)
		notch := onCircle(turn + 0.5/float64(points)).times(inner)
		outline = append(outline, centre.plus(tip), centre.plus(notch))
	}
	s.fill(colour, outline...)
}

// ribbon follows a path with a width that may change from point to point.
func (s *scene) ribbon(colour color.RGBA, path []point, width func(i int) float64) {
	var left, right []point
	for i, p := range path {
		out := directionAt(path, i).turned().times(width(i) / 2)
		left = append(left, p.plus(out))
		right = append(right, p.minus(out))
	}
	slices.Reverse(right)
	s.fill(colour, append(left, right...)...)
}

func directionAt(path []point, i int) point {
	return path[min(i+1, len(path)-1)].minus(path[max(i-1, 0)]).unit()
}

func (s *scene) line(colour color.RGBA, from, to point, width float64) {
	s.ribbon(colour, []point{from, to}, func(int) float64 { return width })
}
