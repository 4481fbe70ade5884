package picture

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"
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
	for number := b.columns; number < size; number += b.columns {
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

// drawStart gives tokens a place below cell 1.
func (b *boardScene) drawStart() {
	first := b.cell(1)
	pad := box{first.x, first.y + first.h + 9, startPad, 17}
	tip := point{first.x + min(first.w, pad.w)/2, pad.y}
	b.fill(ink, tip.plus(point{-6, 0}), tip.plus(point{0, -6}), tip.plus(point{6, 0}))
	b.rounded(ink, pad.grown(1), 6)
	b.rounded(startGreen, pad, 5)
	b.write("START", pad.at(0.5, 0.5), style{size: 11, bold: true, colour: ink, align: 0.5})
}

// text returns a cell's label or its question. It never has both.
func (b *boardScene) text(number int) string {
	question, _ := b.board.Question(number)
	return b.board.Label(number) + question.Ask
}

// caption returns the words on a cell.
func (b *boardScene) caption(number int) string {
	label := b.text(number)
	switch number {
	case b.board.Size():
		label = "FINISH\n" + label
	case b.variant.Start:
		label = "START\n" + label
	}
	return strings.TrimSpace(label)
}

// drawText goes over the snakes and ladders, on plates, so that it is always readable.
func (b *boardScene) drawText() error {
	st := style{size: min(max(0.215*b.unit, 6.5), 20), bold: true, colour: ink, align: 0.5}
	for number := 1; number <= b.board.Size(); number++ {
		cell, digits, gap := b.cell(number), strconv.Itoa(number), max(0.8, 0.025*b.unit)
		plate := box{cell.x + gap, cell.y + gap, b.width(digits, st) + 0.35*st.size, 1.05 * st.size}
		b.rounded(white, plate, 0.25*st.size)
		b.write(digits, plate.at(0.5, 0.5), st)

		below := plate.y + plate.h + gap
		if b.ends[number] {
			below = max(below, cell.y+0.42*cell.h)
		}
		room := box{cell.x + gap, below, cell.w - 2*gap, cell.y + cell.h - gap - below}
		if number > b.columns && (number-1)%b.columns == 0 {
			room.h -= arrowHeight * b.unit
		}
		if err := b.drawCaption(number, room); err != nil {
			return err
		}
	}
	return nil
}

func (b *boardScene) drawCaption(number int, room box) error {
	const smallest, padding = 5, 1.0
	text := b.caption(number)
	if text == "" {
		return nil
	}
	st := style{size: min(max(0.17*b.unit, 6), 14), colour: ink, align: 0.5}
	if st.bold = b.text(number) == ""; st.bold {
		st.size *= 1.5
	}
	lines, st, ok := b.fit(text, room.w-2*padding, room.h-padding, smallest, st)
	if !ok && b.text(number) == "" {
		return nil // on so small a cell, its colour must tell the start or the finish
	}
	if !ok && b.forScreen() { // the host can show the whole text
		lines = []string{"…"}
	} else if !ok {
		return fmt.Errorf("%w: the label %.40q does not fit cell %d at the limit of 5 points; shorten it, or use larger paper or fewer cells",
			ErrTooLarge, b.text(number), number)
	}
	plate := box{h: float64(len(lines))*leading*st.size + padding}
	for _, line := range lines {
		plate.w = min(max(plate.w, b.width(line, st)+4*padding), room.w)
	}
	plate.x, plate.y = room.x+(room.w-plate.w)/2, room.y+(room.h-plate.h)/2
	b.rounded(white, plate, 2)
	b.writeLines(lines, point{room.x + room.w/2, plate.y + padding/2}, st)
	return nil
}
