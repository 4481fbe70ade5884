package picture

import "github.com/snakes/snakes"

// A Geometry says where things lie in the picture of a board, for a program that puts
// its own tokens on it. Lengths are from the top left: in pixels for a screen, and
// otherwise in points, as in the SVG's viewBox.
type Geometry struct {
	Width, Height float64
	Cells         []Rect          // by position; 0 is the place below the board where tokens wait
	Lines         map[int][]Point // by cell, the line of the snake or ladder from there to its end
}

// A Rect is an upright rectangle.
type Rect struct{ X, Y, Width, Height float64 }

// A Point is a place in a picture.
type Point struct{ X, Y float64 }

// Measure returns the geometry of what [Board] and [Game] draw with the same options.
func Measure(rules *snakes.Rules, options Options) (*Geometry, error) {
	s, err := newScene(options)
	if err != nil {
		return nil, err
	}
	b, err := planBoard(s, rules, options)
	if err != nil {
		return nil, err
	}
	scale := s.pixelsPerPoint(1)
	g := &Geometry{Width: s.page.x * scale, Height: s.page.y * scale, Lines: map[int][]Point{}}
	for position := range b.board.Size() + 1 {
		cell := b.cell(position)
		g.Cells = append(g.Cells, Rect{X: cell.x * scale, Y: cell.y * scale, Width: cell.w * scale, Height: cell.h * scale})
	}
	for cell, line := range b.planJumps() {
		for _, p := range line {
			g.Lines[cell] = append(g.Lines[cell], Point{X: p.x * scale, Y: p.y * scale})
		}
	}
	return g, nil
}
