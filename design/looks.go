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
	isUnlimited         bool // there are no limits on looks
	noWalls             bool // also keep the heads of snakes apart
	roomy               bool // also keep jumps short, upright and well apart
	steep               bool // and if roomy, more upright still, as they pass between questions
}

func newLooks(plain *snakes.Board, order Order) looks {
	l := looks{
		size:        plain.Size(),
		columns:     plain.Columns(),
		rows:        plain.Rows(),
		first:       order.Variant.Start + 1,
		isUnlimited: order.AllowCrossings,
		steep:       order.OnJumps || order.Fill || order.Crowded,
	}
	if !order.AllowFirstCell {
		l.first = max(l.first, 2)
	}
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
	mayStart := l.first <= j.from && j.from < l.size
	mayEnd := 1 <= j.to && j.to <= l.size && j.to != j.from
	switch {
	case !mayStart || !mayEnd:
		return false
	case l.isUnlimited:
		return !anyStartsOn(j.from, others)
	case !l.isShapely(j), l.noWalls && makesWall(j, others):
		return false
	}
	return !l.touches(j, others)
}

func anyStartsOn(cell int, jumps []jump) bool {
	return slices.ContainsFunc(jumps, func(j jump) bool { return j.from == cell })
}

// gap is the least distance between two jumps, in tenths of a cell.
func (l *looks) gap() int {
	if l.roomy {
		return 7
	}
	return 4
}

// isShapely judges a jump by itself.
func (l *looks) isShapely(j jump) bool {
	a, b := l.at(j.from), l.at(j.to)
	across, up := abs(a.x-b.x), abs(a.y-b.y)
	isSlight := 2*abs(j.to-j.from) <= l.columns
	if isSlight || up == 0 || j.to == l.size {
		return false
	}
	if !l.roomy {
		return true
	}
	isTall := up > l.rise()
	isFlat := across > up+1 || l.steep && across > up
	isStub := l.rows > 4 && across+up < 2
	if isTall || isFlat || isStub || j.to == 1 {
		return false
	}
	return !within(l.at(l.size), a, b, l.gap())
}

// touches reports whether a jump crosses another, or comes too near it.
func (l *looks) touches(j jump, others []jump) bool {
	a, b := l.at(j.from), l.at(j.to)
	gap := l.gap()
	reach := 2 * l.columns
	return slices.ContainsFunc(others, func(other jump) bool {
		isFarAbove := min(other.from, other.to) > max(j.from, j.to)+reach
		isFarBelow := max(other.from, other.to) < min(j.from, j.to)-reach
		if isFarAbove || isFarBelow {
			return false
		}
		c, d := l.at(other.from), l.at(other.to)
		crosses := side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0
		return crosses || within(a, c, d, gap) || within(b, c, d, gap) || within(c, a, b, gap) || within(d, a, b, gap)
	})
}

// makesWall reports whether a snake's head would be next to another, or the third within a roll of six.
func makesWall(j jump, others []jump) bool {
	near := func(a, b jump) bool { return a != b && a.isSnake() && b.isSnake() && abs(a.from-b.from) < 6 }
	for _, a := range others {
		if !near(j, a) {
			continue
		}
		isNearBoth := func(b jump) bool { return near(j, b) && near(a, b) }
		if abs(j.from-a.from) == 1 || slices.ContainsFunc(others, isNearBoth) {
			return true
		}
	}
	return false
}

// spread reports whether jumps start in every band of the board, and reach into
// each of its quarters.
func (l *looks) spread(jumps []jump) bool {
	if l.isUnlimited || len(jumps) < 2 {
		return true
	}
	bands := make([]bool, max(2, min(len(jumps)/2, l.rows/2, 5)))
	var quarters [2][2]int
	lowRow, highRow := l.at(min(l.first, l.size)).y, l.at(l.size-1).y
	for _, j := range jumps {
		bands[(j.from-l.first)*len(bands)/(l.size-l.first)] = true
		for _, end := range []point{l.at(j.from), l.at(j.to)} {
			across := 2 * end.x / l.columns
			up := min(1, 2*max(end.y-lowRow, 0)/(highRow-lowRow+1))
			quarters[across][up]++
		}
	}
	fewestEnds := min(quarters[0][0], quarters[0][1], quarters[1][0], quarters[1][1])
	reachesEachQuarter := l.columns == 1 || fewestEnds >= len(jumps)/4
	return reachesEachQuarter && !slices.Contains(bands, false)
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
	squaredLength := (b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y)
	isAlongside := 0 <= along && along <= squaredLength
	return isAlongside && 100*side(a, b, p)*side(a, b, p) < int64(tenths*tenths*squaredLength)
}

func abs(n int) int { return max(n, -n) }
