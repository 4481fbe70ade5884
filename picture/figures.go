package picture

import (
	"image/color"
	"math"

	"github.com/snakes/snakes"
)

// This file draws each kind of entity. Its numbers are proportions: of the unit, which is the side of a cell, or of a radius.

func (s *scene) ladder(bottom, top point, unit float64) {
	const overhang, halfWidth, betweenRungs = 0.1, 0.135, 0.24
	const rungWidth, railWidth, rimWidth = 0.032, 0.045, 0.014
	along := top.minus(bottom).unit()
	bottom = bottom.minus(along.times(overhang * unit))
	top = top.plus(along.times(overhang * unit))
	out := along.turned().times(halfWidth * unit)
	length := top.minus(bottom).length()
	beam := func(from, to point, width float64) {
		rim := to.minus(from).unit().times(rimWidth * unit)
		s.line(darkWood, from.minus(rim), to.plus(rim), width+2*rimWidth*unit)
		s.line(wood, from, to, width)
	}
	rungs := max(3, math.Round(length/(betweenRungs*unit)))
	for rung := range int(rungs) {
		at := bottom.plus(along.times(length * (float64(rung) + 0.5) / rungs))
		beam(at.minus(out), at.plus(out), rungWidth*unit)
	}
	beam(bottom.plus(out), top.plus(out), railWidth*unit)
	beam(bottom.minus(out), top.minus(out), railWidth*unit)
}

// snakeLine first bends to the side given by 1 or -1.
func snakeLine(head, tail point, unit, side float64) []point {
	const bendLength, widestSway, pointsToABend = 0.85, 0.17, 14
	span := tail.minus(head)
	bends := max(2, math.Round(span.length()/(bendLength*unit)))
	sway := span.unit().turned().times(min(widestSway*unit, 0.11*span.length()) * side)
	path := make([]point, pointsToABend*int(bends)+1)
	for i := range path {
		share := float64(i) / float64(len(path)-1)
		path[i] = head.plus(span.times(share)).plus(sway.times(onCircle(bends * share / 2).y))
	}
	return path
}

// snakeBody returns the way that the head faces.
func (s *scene) snakeBody(path []point, unit float64, colour color.RGBA) point {
	head := path[0]
	length := path[len(path)-1].minus(head).length()
	taper := min(1.3*unit, 0.7*length)
	share := func(i int) float64 { return float64(i) / float64(len(path)-1) }
	girth := func(i int) float64 {
		toTail := min(1, (1-share(i))*length/taper)
		return unit * (0.012 + 0.165*toTail*(2-toTail))
	}
	rim := 0.018 * unit
	s.ribbon(ink, path, func(i int) float64 { return girth(i) + 2*rim })
	s.ribbon(colour, path, girth)
	for i := 5; i < len(path)-3; i += 3 {
		s.oval(spotColour, path[i], directionAt(path, i).times(0.2*girth(i)), 0.27*girth(i))
	}
	return head.minus(path[2]).unit()
}

// snakeHead takes the way that the snake faces, one cell long.
func (s *scene) snakeHead(centre, facing point, colour color.RGBA) {
	unit := facing.length()
	at := func(ahead, aside float64) point {
		return centre.plus(facing.times(ahead)).plus(facing.turned().times(aside))
	}
	s.line(tongueRed, at(0.15, 0), at(0.28, 0), 0.026*unit)
	s.oval(ink, centre, facing.times(0.208), 0.168*unit)
	s.oval(colour, centre, facing.times(0.19), 0.15*unit)
	for _, side := range []float64{-1, 1} {
		tongueTip := at(0.34, 0.045*side)
		eye := at(0.01, 0.082*side)
		pupil := at(0.028, 0.076*side)
		nostril := at(0.145, 0.032*side)
		s.line(tongueRed, at(0.27, 0), tongueTip, 0.02*unit)
		s.disc(ink, eye, 0.07*unit)
		s.disc(white, eye, 0.058*unit)
		s.disc(ink, pupil, 0.03*unit)
		s.disc(ink, nostril, 0.012*unit)
	}
}

// mark draws an entity that is not a jump. The kinds differ in shape as well as colour.
func (s *scene) mark(entity snakes.Entity, at point, r float64) {
	switch entity.(type) {
	case snakes.PowerUp:
		s.star(ink, at, 5, 1.15*r, 0.56*r)
		s.star(finishGold, at, 5, 0.95*r, 0.45*r)
	case snakes.Skip:
		s.rounded(ink, box{x: at.x, y: at.y}.grown(0.9*r), 0.3*r)
		s.rounded(red, box{x: at.x, y: at.y}.grown(0.8*r), 0.22*r)
		for _, x := range []float64{-0.28 * r, 0.28 * r} {
			s.line(spotColour, at.plus(point{x, -0.48 * r}), at.plus(point{x, 0.48 * r}), 0.3*r)
		}
	case snakes.Portal:
		s.disc(ink, at, r)
		s.disc(purple, at, 0.92*r)
		s.disc(white, at, 0.7*r)
		s.disc(purple, at, 0.54*r)
		s.disc(white, at, 0.34*r)
		s.disc(ink, at, 0.18*r)
	default:
		s.star(ink, at, 2, 1.15*r, 1.15*r)
		s.star(teal, at, 2, 1.02*r, 1.02*r)
		s.write(initial(entity.Kind()), at, style{size: 1.05 * r, bold: true, colour: white, align: alignCentre})
	}
}
