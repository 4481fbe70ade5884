package picture

import (
	"fmt"
	"math"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// This file fits the grid of cells to a page or a screen.

const (
	titleHeight  = 44.0
	startHeight  = 30.0 // under the grid, for tokens that begin off the board
	startWidth   = 64.0
	smallestCell = 8 * mm
)

// planScreen crops the picture to the grid and the place where tokens wait.
func (b *boardScene) planScreen() error {
	const width, usualCell, border = 560.0, 56.0, 4.0
	const fewestPixels = 16 // to a cell
	b.unit = max(usualCell, width/float64(b.columns))
	b.grid = box{x: border, y: border, w: b.unit * float64(b.columns), h: b.unit * float64(b.rows)}
	b.page = point{b.grid.w + 2*border, b.grid.h + 2*border + startHeight}
	if b.withHeat {
		b.page.y += heatKeyHeight
	}
	scale := b.pixelsPerPoint(1)
	b.page.y = math.Ceil(b.page.y*scale) / scale
	switch {
	case b.unit*scale < fewestPixels:
		return fmt.Errorf("%w: %s in %d pixels are under the limit of %d a cell; use a greater width",
			ErrTooLarge, words.Count(b.columns, "column"), b.pixels, fewestPixels)
	case b.page.y*scale > maxPixels:
		return fmt.Errorf("%w: %s at this width pass the limit of %s pixels in height; use a smaller width, or more columns",
			ErrTooLarge, words.Count(b.rows, "row"), words.Number(maxPixels))
	}
	b.entities = b.layout.Entities
	return nil
}

// planPage turns the page whichever way gives the larger cells, and places the grid.
func (b *boardScene) planPage() error {
	upright := b.page
	mostCells := upright.x * upright.y / (smallestCell * smallestCell)
	if float64(b.board.Size()) <= mostCells { // or it is not worth a legend
		b.entities = b.layout.Entities
	}
	portrait := b.place(upright)
	landscape := b.place(point{upright.y, upright.x})
	if portrait >= landscape {
		b.place(upright)
	}
	if b.unit >= smallestCell {
		return nil
	}
	legend := b.legendHeight()
	b.entities = nil
	b.place(upright)
	if b.unit >= smallestCell {
		return say.Refuse(ErrTooLarge, "unfit.legend", int(math.Round(legend/mm)))
	}
	room := b.room()
	return say.Refuse(ErrTooLarge, "unfit.board", b.rows, b.columns, int(room.h/smallestCell), int(room.w/smallestCell))
}

func (b *boardScene) room() box {
	height := b.page.y - 2*margin - titleHeight - startHeight - b.legendHeight()
	return box{x: margin, y: margin + titleHeight, w: b.printWidth(), h: height}
}

// place lays the grid out on a page. Cells stretch a little to fill it. It
// returns their shorter side.
func (b *boardScene) place(page point) float64 {
	const stretch = 1.45
	b.page = page
	b.legend = b.makeLegend()
	room := b.room()
	cellWidth := room.w / float64(b.columns)
	cellHeight := max(room.h, 0) / float64(b.rows)
	b.unit = min(cellWidth, cellHeight)
	w := min(cellWidth, stretch*cellHeight) * float64(b.columns)
	h := min(cellHeight, stretch*cellWidth) * float64(b.rows)
	b.grid = box{x: room.x + (room.w-w)/2, y: room.y + (room.h-h)/2, w: w, h: h}
	return b.unit
}

// cell returns the place of any position, 0 too.
func (b *boardScene) cell(number int) box {
	if number == 0 {
		return box{x: b.grid.x + startWidth + 8, y: b.grid.y + b.grid.h + 4, w: max(b.grid.w-startWidth-8, startHeight), h: startHeight - 4}
	}
	row, column := b.board.Locate(number)
	w, h := b.grid.w/float64(b.columns), b.grid.h/float64(b.rows)
	return box{x: b.grid.x + float64(column)*w, y: b.grid.y + float64(b.rows-1-row)*h, w: w, h: h}
}
