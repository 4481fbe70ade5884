package boardfile

import (
	"slices"
	"strconv"

	"github.com/snakes/snakes/internal/winding"
)

// In the grid of programming puzzles, -1 marks a plain cell. Any other number is
// where the cell's jump leads.
func isPlainCell(text string) bool {
	n, _ := parseNumber(text)
	return n == -1
}

func isGrid(n node) bool {
	return n.kind == list && slices.ContainsFunc(n.items, func(row node) bool {
		return row.kind == list && slices.ContainsFunc(row.items, func(cell node) bool { return isPlainCell(cell.text) }) &&
			(len(row.items) > 2 || len(n.items) == 2) // otherwise it is a list of pairs with a bad cell
	})
}

// readGrid reads rows that run back and forth from the bottom left.
func (d *draft) readGrid(grid node) {
	side := len(grid.items)
	for _, row := range grid.items {
		if row.kind != list || len(row.items) != side {
			d.stopf(row.at(), "a grid of %d rows needs %d cells in each, but this row has %d: make it square", side, side, len(row.items))
			return
		}
	}
	d.Shape = "a square grid"
	d.assume("The grid's rows run back and forth from cell 1 at the bottom left, and -1 is a plain cell.")
	d.readMeasure("size", scalarAt(grid.at(), strconv.Itoa(side*side)))
	for cell := 1; cell <= side*side && !d.stopped; cell++ {
		row, column := winding.Place(cell, side)
		end := grid.items[side-1-row].items[column]
		if n, err := parseNumber(end.text); err != nil || n != -1 && n != cell {
			d.addJump(eitherKind, scalarAt(end.at(), strconv.Itoa(cell)), end)
		}
	}
}
