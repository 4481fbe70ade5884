package picture

import (
	"image/color"
	"math"

	"github.com/snakes/snakes"
)

var (
	green  = rgb(0x2e9e4f)
	red    = rgb(0xd9412f)
	purple = rgb(0x7b4fc9)
	blue   = rgb(0x1879c9)
	pink   = rgb(0xd6408b)
	teal   = rgb(0x0e8f8a)

	snakeColours = []color.RGBA{green, red, purple, blue, pink, teal}
	spotColour   = rgb(0xfff3b0)
	tongueRed    = rgb(0xc1121f)
	wood         = rgb(0xe3a857)
	darkWood     = rgb(0x53300f)
)

// trace notes where the snakes and ladders pass.
func (b *boardScene) trace(lines map[int][]point) {
	const pointsToACell = 12
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			span := line[i].minus(line[i-1])
			steps := math.Ceil(span.length() / b.unit * pointsToACell)
			for step := 0.0; step <= steps; step++ {
				b.jumpPoints = append(b.jumpPoints, line[i-1].plus(span.times(step/steps)))
			}
		}
	}
}

// drawEntities goes from the snakes' bodies, which show between rungs, to what must
// never be hidden: their heads, and the marks.
func (b *boardScene) drawEntities() {
	lines := b.planJumps()
	b.trace(lines)
	var heads []func()
	for _, entity := range b.entities {
		snake, isSnake := entity.(snakes.Snake)
		if isSnake {
			line := lines[snake.Head]
			colour := snakeColours[len(heads)%len(snakeColours)]
			facing := b.snakeBody(line, b.jumpUnit, colour)
			heads = append(heads, func() { b.snakeHead(line[0], facing.times(b.jumpUnit), colour) })
		}
	}
	for _, entity := range b.entities {
		ladder, isLadder := entity.(snakes.Ladder)
		if isLadder {
			b.ladder(lines[ladder.Bottom][0], lines[ladder.Bottom][1], b.jumpUnit)
		}
	}
	for _, draw := range heads {
		draw()
	}
	for _, entity := range b.entities {
		if !isJump(entity) {
			b.drawMark(entity)
		}
	}
}

func (b *boardScene) drawMark(entity snakes.Entity) {
	cell := entity.Cell()
	radius := 0.27 * b.unit
	if !b.isBare(cell) {
		radius = 0.19 * b.unit
	}
	b.mark(entity, b.anchor(cell, cell), radius)
}

// planJumps returns the line of each snake and ladder, by the cell where it starts, and notes their ends.
func (b *boardScene) planJumps() map[int][]point {
	b.ends = map[int]ends{}
	lines := map[int][]point{}
	side := 1.0
	for _, entity := range b.entities {
		switch jump := entity.(type) {
		case snakes.Snake:
			lines[jump.Head] = snakeLine(b.anchor(jump.Head, jump.Tail), b.anchor(jump.Tail, jump.Head), b.jumpUnit, side)
			side = -side
		case snakes.Ladder:
			lines[jump.Bottom] = []point{b.anchor(jump.Bottom, jump.Top), b.anchor(jump.Top, jump.Bottom)}
		default:
			b.anchor(entity.Cell(), entity.Cell()) // which keeps room for its mark
		}
	}
	return lines
}

func isJump(entity snakes.Entity) bool {
	switch entity.(type) {
	case snakes.Snake, snakes.Ladder:
		return true
	}
	return false
}

// ends says where on a cell something is drawn that its words must not hide.
type ends struct{ high, low bool }

// The places of those on a cell with words, as shares of it.
const endAcross, highEnd, lowEnd = 0.78, 0.24, 0.78

// anchor returns where an entity meets a cell, clear of its number. On a cell with words that is
// the corner nearest to the other end, so that the jump does not cross them.
func (b *boardScene) anchor(number, otherEnd int) point {
	row, _ := b.board.Locate(number)
	otherRow, _ := b.board.Locate(otherEnd)
	leavesDownwards := otherRow < row && b.hasContent(number)
	at := b.ends[number]
	b.ends[number] = ends{high: at.high || !leavesDownwards, low: at.low || leavesDownwards}
	switch {
	case leavesDownwards:
		return b.cell(number).at(endAcross, lowEnd)
	case !b.isBare(number):
		return b.cell(number).at(endAcross, highEnd)
	case b.forCounting():
		return b.cell(number).at(0.62, 0.66)
	default:
		return b.cell(number).at(0.56, 0.6)
	}
}
