package picture

import (
	"cmp"
	"image/color"
)

// The cells are pale, so that all else stands out from them in black and white too.
var (
	cellColours = []color.RGBA{rgb(0xfff4c7), rgb(0xd8efff), rgb(0xffe3e0), rgb(0xe0f5d8)}
	startGreen  = rgb(0x9be0a4)
	finishGold  = rgb(0xffd23f)
)

const arrowHeight = 0.105 // of a cell

func (b *boardScene) drawCells() {
	size := b.board.Size()
	edge := max(0.35, b.unit/110)
	for number := 1; number <= size; number++ {
		b.rectangle(ink, b.cell(number).grown(3*edge))
	}
	for number := 1; number <= size; number++ {
		b.rectangle(b.cellColour(number), b.cell(number).grown(-edge))
	}
	if !b.layout.StraightRows {
		b.drawArrows()
	}
	if b.variant.Start == 0 {
		b.drawStart()
	}
}

// drawArrows shows where the way turns up to the next row.
func (b *boardScene) drawArrows() {
	height := arrowHeight * b.unit
	for number := b.columns; number < b.board.Size(); number += b.columns {
		b.arrowUp(b.cell(number).at(0.8, 0), 0.7*height, height)
	}
}

func (s *scene) arrowUp(foot point, halfWidth, height float64) {
	s.fill(ink, foot.plus(point{-halfWidth, 0}), foot.plus(point{0, -height}), foot.plus(point{halfWidth, 0}))
}

func (b *boardScene) cellColour(number int) color.RGBA {
	row, column := b.board.Locate(number)
	switch {
	case b.withHeat:
		return b.heatColour(number)
	case number == b.board.Size():
		return finishGold
	case number == b.variant.Start:
		return startGreen
	}
	return cellColours[(column+2*row+row/2)%len(cellColours)]
}

func (b *boardScene) startName() string { return cmp.Or(b.layout.Words.Start, b.say("sheet.start")) }

func (b *boardScene) startWord() (string, style) {
	word := b.startName()
	st := style{size: 11, bold: true, colour: ink, align: alignCentre}
	st.size *= min(1, (b.grid.w-10)/b.width(word, st))
	return word, st
}

// startPad is where tokens wait, below cell 1.
func (b *boardScene) startPad() box {
	first := b.cell(1)
	return box{x: first.x, y: first.y + first.h + 9, w: max(startWidth, b.width(b.startWord())+10), h: 17}
}

func (b *boardScene) drawStart() {
	first := b.cell(1)
	pad := b.startPad()
	word, st := b.startWord()
	b.arrowUp(point{first.x + min(first.w, pad.w)/2, pad.y}, 6, 6)
	b.rounded(ink, pad.grown(1), 6)
	b.rounded(startGreen, pad, 5)
	b.write(word, pad.centre(), st)
}
