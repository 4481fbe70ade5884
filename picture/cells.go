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
	size, edge := b.board.Size(), max(0.35, b.unit/110)
	for number := 1; number <= size; number++ {
		b.rectangle(ink, b.cell(number).grown(3*edge))
	}
	for number := 1; number <= size; number++ {
		b.rectangle(b.cellColour(number), b.cell(number).grown(-edge))
	}
	// An arrow shows where the way turns up to the next row.
	for number := b.columns; number < size && !b.layout.StraightRows; number += b.columns {
		at, h := b.cell(number).at(0.8, 0), arrowHeight*b.unit
		b.fill(ink, at.plus(point{-0.7 * h, 0}), at.plus(point{0, -h}), at.plus(point{0.7 * h, 0}))
	}
	if b.variant.Start == 0 {
		b.drawStart()
	}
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

func (b *boardScene) startWord() (string, style) {
	word, st := cmp.Or(b.layout.Words.Start, b.say("sheet.start")), style{size: 11, bold: true, colour: ink, align: 0.5}
	st.size *= min(1, (b.grid.w-10)/b.width(word, st))
	return word, st
}

// startPad is where tokens wait, below cell 1.
func (b *boardScene) startPad() box {
	first := b.cell(1)
	return box{first.x, first.y + first.h + 9, max(startPad, b.width(b.startWord())+10), 17}
}

func (b *boardScene) drawStart() {
	first, pad := b.cell(1), b.startPad()
	word, st := b.startWord()
	tip := point{first.x + min(first.w, pad.w)/2, pad.y}
	b.fill(ink, tip.plus(point{-6, 0}), tip.plus(point{0, -6}), tip.plus(point{6, 0}))
	b.rounded(ink, pad.grown(1), 6)
	b.rounded(startGreen, pad, 5)
	b.write(word, pad.at(0.5, 0.5), st)
}
