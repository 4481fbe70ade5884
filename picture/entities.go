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

// drawEntities goes from the snakes' bodies, which show between rungs, to what must
// never be hidden: their heads, and the marks.
func (b *boardScene) drawEntities() {
	lines := b.lines()
	var heads []func()
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			for step, steps := 0.0, math.Ceil(line[i].minus(line[i-1]).length()/b.unit*12); step <= steps; step++ {
				b.drawn = append(b.drawn, line[i-1].plus(line[i].minus(line[i-1]).times(step/steps)))
			}
		}
	}
	for _, entity := range b.entities {
		if snake, ok := entity.(snakes.Snake); ok {
			head, colour := b.anchor(snake.Head), snakeColours[len(heads)%len(snakeColours)]
			facing := b.snakeBody(lines[snake.Head], b.unit, colour)
			heads = append(heads, func() { b.snakeHead(head, facing.times(b.unit), colour) })
		}
	}
	for _, entity := range b.entities {
		if ladder, ok := entity.(snakes.Ladder); ok {
			b.ladder(b.anchor(ladder.Bottom), b.anchor(ladder.Top), b.unit)
		}
	}
	for _, draw := range heads {
		draw()
	}
	for _, entity := range b.entities {
		if !isJump(entity) {
			radius := 0.27 * b.unit
			if b.caption(entity.Cell()) != "" {
				radius = 0.19 * b.unit
			}
			b.mark(entity, b.anchor(entity.Cell()), radius)
		}
	}
}

// lines returns the line of each snake and ladder, by the cell where it starts.
func (b *boardScene) lines() map[int][]point {
	b.ends = map[int]bool{}
	lines, side := map[int][]point{}, 1.0
	for _, entity := range b.entities {
		switch jump := entity.(type) {
		case snakes.Snake:
			lines[jump.Head], side = snakeLine(b.anchor(jump.Head), b.anchor(jump.Tail), b.unit, side), -side
		case snakes.Ladder:
			lines[jump.Bottom] = []point{b.anchor(jump.Bottom), b.anchor(jump.Top)}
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

// anchor returns where an entity meets a cell: clear of its number and its words.
func (b *boardScene) anchor(number int) point {
	if b.ends[number] = true; b.caption(number) != "" {
		return b.cell(number).at(0.74, 0.23)
	}
	if b.forCounting() {
		return b.cell(number).at(0.62, 0.66)
	}
	return b.cell(number).at(0.56, 0.6)
}
