package design

import (
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/winding"
)

// looks judges whether a board is one that a person would draw. It works in whole
// numbers, so that every platform judges alike.
type looks struct {
	size, columns, rows int
	first               int  // the lowest cell on which a jump may start
	anything            bool // there are no limits on looks
	noWalls             bool // also keep the heads of snakes apart
	roomy               bool // also keep jumps short, upright and well apart
	steep               bool // and if roomy, more upright still, as they pass between questions
}

func newLooks(plain *snakes.Board, order Order) looks {
	l := looks{size: plain.Size(), columns: plain.Columns(), first: order.Variant.Start + 1, anything: order.AllowCrossings}
	if l.rows = winding.Rows(l.size, l.columns); !order.AllowFirstCell {
		l.first = max(l.first, 2)
	}
	l.steep = order.OnJumps || order.Fill || order.Crowded
	return l
}

// rise returns the most rows that a roomy jump spans.
func (l *looks) rise() int { return min(5, max(2, l.rows/2)) }

type point struct{ x, y int }

func (l *looks) at(cell int) point {
	row, column := winding.Place(cell, l.columns)
	return point{column, row}
}

// fits reports whether a jump can join others.
func (l *looks) fits(j jump, others []jump) bool {
	if j.from < l.first || j.from >= l.size || j.to < 1 || j.to > l.size || j.to == j.from {
		return false
	}
	if l.anything {
		return !slices.ContainsFunc(others, func(other jump) bool { return other.from == j.from })
	}
	a, b := l.at(j.from), l.at(j.to)
	across, up := abs(a.x-b.x), abs(a.y-b.y)
	tenths := 4 // of a cell, between two jumps
	if l.roomy {
		tenths = 7
	}
	switch {
	case 2*abs(j.to-j.from) <= l.columns, up == 0, j.to == l.size, l.noWalls && makesWall(j, others):
		return false
	case l.roomy && (up > l.rise() || across > up+1 || j.to == 1 || within(l.at(l.size), a, b, tenths) || l.rows > 4 && across+up < 2):
		return false
	case l.roomy && l.steep && across > up:
		return false
	}
	reach := 2 * l.columns
	return !slices.ContainsFunc(others, func(other jump) bool {
		if min(other.from, other.to) > max(j.from, j.to)+reach || max(other.from, other.to) < min(j.from, j.to)-reach {
			return false
		}
		c, d := l.at(other.from), l.at(other.to)
		crosses := side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0
		return crosses || within(a, c, d, tenths) || within(b, c, d, tenths) || within(c, a, b, tenths) || within(d, a, b, tenths)
	})
}

// makesWall reports whether a snake's head would be next to another, or the third within a roll of six.
func makesWall(j jump, others []jump) bool {
	near := func(a, b jump) bool { return a != b && a.isSnake() && b.isSnake() && abs(a.from-b.from) < 6 }
	for _, a := range others {
		if near(j, a) && (abs(j.from-a.from) == 1 || slices.ContainsFunc(others, func(b jump) bool { return near(j, b) && near(a, b) })) {
			return true
		}
	}
	return false
}

// spread reports whether jumps start in every band of the board, and reach into
// each of its quarters.
func (l *looks) spread(jumps []jump) bool {
	if l.anything || len(jumps) < 2 {
		return true
	}
	bands := make([]bool, max(2, min(len(jumps)/2, l.rows/2, 5)))
	var quarters [2][2]int
	low, height := l.at(min(l.first, l.size)).y, l.at(l.size-1).y
	for _, j := range jumps {
		bands[(j.from-l.first)*len(bands)/(l.size-l.first)] = true
		for _, end := range []point{l.at(j.from), l.at(j.to)} {
			quarters[2*end.x/l.columns][min(1, 2*max(end.y-low, 0)/(height-low+1))]++
		}
	}
	return !slices.Contains(bands, false) && (l.columns == 1 || min(quarters[0][0], quarters[0][1], quarters[1][0], quarters[1][1]) >= len(jumps)/4)
}

// room grows with the distance from a jump's middle to the nearest other's.
func (l *looks) room(j jump, others []jump) int {
	room := math.MaxInt
	a, b := l.at(j.from), l.at(j.to)
	for _, other := range others {
		c, d := l.at(other.from), l.at(other.to)
		x, y := a.x+b.x-c.x-d.x, a.y+b.y-c.y-d.y
		room = min(room, x*x+y*y)
	}
	return room
}

// side is positive if p is to the left of the line from a to b, and negative to the
// right. Its size is p's distance from the line, times the length from a to b.
func side(a, b, p point) int64 { return int64((b.x-a.x)*(p.y-a.y) - (b.y-a.y)*(p.x-a.x)) }

// within reports whether p is nearer than some tenths of a cell, fewer than ten, to
// the stretch from a to b.
func within(p, a, b point, tenths int) bool {
	along := (p.x-a.x)*(b.x-a.x) + (p.y-a.y)*(b.y-a.y)
	length := (b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y)
	return 0 <= along && along <= length && 100*side(a, b, p)*side(a, b, p) < int64(tenths*tenths*length)
}

func abs(n int) int { return max(n, -n) }
