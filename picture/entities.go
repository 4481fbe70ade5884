package picture

import (
	"image/color"
	"math"

	"github.com/snakes/snakes"
)

var (
	snakeColours = []color.RGBA{rgb(0x2e9e4f), rgb(0xd9412f), rgb(0x7b4fc9), rgb(0x1879c9), rgb(0xd6408b), rgb(0x0e8f8a)}
	spotColour   = rgb(0xfff3b0)
	tongueRed    = rgb(0xc1121f)
	wood         = rgb(0xe3a857)
	darkWood     = rgb(0x53300f)
)

// trace notes where the snakes and ladders pass.
func (b *boardScene) trace(lines map[int][]point) {
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			for step, steps := 0.0, math.Ceil(line[i].minus(line[i-1]).length()/b.unit*12); step <= steps; step++ {
				b.drawn = append(b.drawn, line[i-1].plus(line[i].minus(line[i-1]).times(step/steps)))
			}
		}
	}
}

// drawEntities goes from the snakes' bodies, which show between rungs, to what must
// never be hidden: their heads, and the marks.
func (b *boardScene) drawEntities() {
	lines := b.lines()
	b.trace(lines)
	var heads []func()
	for _, entity := range b.entities {
		if snake, ok := entity.(snakes.Snake); ok {
			line, colour := lines[snake.Head], snakeColours[len(heads)%len(snakeColours)]
			facing := b.snakeBody(line, b.figure, colour)
			heads = append(heads, func() { b.snakeHead(line[0], facing.times(b.figure), colour) })
		}
	}
	for _, entity := range b.entities {
		if ladder, ok := entity.(snakes.Ladder); ok {
			b.ladder(lines[ladder.Bottom][0], lines[ladder.Bottom][1], b.figure)
		}
	}
	for _, draw := range heads {
		draw()
	}
	for _, entity := range b.entities {
		if !isJump(entity) {
			radius := 0.27 * b.unit
			if b.caption(entity.Cell()) != "" || b.isIllustrated(entity.Cell()) {
				radius = 0.19 * b.unit
			}
			b.mark(entity, b.anchor(entity.Cell(), entity.Cell()), radius)
		}
	}
}

// lines returns the line of each snake and ladder, by the cell where it starts.
func (b *boardScene) lines() map[int][]point {
	b.ends = map[int]ends{}
	lines, side := map[int][]point{}, 1.0
	for _, entity := range b.entities {
		switch jump := entity.(type) {
		case snakes.Snake:
			lines[jump.Head] = snakeLine(b.anchor(jump.Head, jump.Tail), b.anchor(jump.Tail, jump.Head), b.figure, side)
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
	case b.caption(number) != "" || b.isIllustrated(number):
		return b.cell(number).at(endAcross, highEnd)
	case b.forCounting():
		return b.cell(number).at(0.62, 0.66)
	default:
		return b.cell(number).at(0.56, 0.6)
	}
}
