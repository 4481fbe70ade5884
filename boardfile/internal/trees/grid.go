package trees

import (
	"slices"
	"strconv"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/winding"
)

// plainCell marks a cell with no jump in a puzzle's grid.
const plainCell = -1

// IsPlainCell reports whether a number of a puzzle's grid marks a cell with no jump.
func IsPlainCell(number string) bool {
	n, _ := text.Number(number)
	return n == plainCell
}

// IsGrid reports whether a list is the square grid of programming puzzles.
func IsGrid(n node) bool {
	isPlain := func(cell node) bool { return IsPlainCell(cell.Text) }
	isRowOfAGrid := func(row node) bool {
		isPairWithABadCell := len(row.Items) <= 2 && len(n.Items) != 2
		return row.Kind == syntax.List && !isPairWithABadCell && slices.ContainsFunc(row.Items, isPlain)
	}
	return n.Kind == syntax.List && slices.ContainsFunc(n.Items, isRowOfAGrid)
}

// Grid reads rows that run back and forth from the bottom left.
func Grid(d *draft.Draft, grid node) {
	side := len(grid.Items)
	for _, row := range grid.Items {
		if row.Kind != syntax.List || len(row.Items) != side {
			d.Stopf(row.Line(), "a grid of %d rows needs %d cells in each, but this row has %d: make it square", side, side, len(row.Items))
			return
		}
	}
	d.Shape = "a square grid"
	d.Assume("The grid's rows run back and forth from cell 1 at the bottom left, and -1 is a plain cell.")
	d.Note("Tokens start on 0. Puzzles with such a grid start on cell 1: for that, set the rule start to 1 (--start 1).")
	d.SetSize(grid.Line(), strconv.Itoa(side*side))
	for cell := 1; cell <= side*side && !d.Stopped; cell++ {
		row, column := winding.Place(cell, side)
		end := grid.Items[side-1-row].Items[column]
		n, err := text.Number(end.Text)
		if err != nil || n != plainCell && n != cell {
			d.AddJump(lexicon.Either, syntax.At(end.Line(), syntax.Scalar, strconv.Itoa(cell)), end)
		}
	}
}
