// Package winding knows where cells lie: cell 1 is at the bottom left, and the
// rows run back and forth.
package winding

// Place returns a cell's row, from 0 at the bottom, and its column, from 0 at the left.
func Place(cell, columns int) (row, column int) {
	row, column = (cell-1)/columns, (cell-1)%columns
	if row%2 == 1 {
		column = columns - 1 - column
	}
	return row, column
}

// Cell is the inverse of Place.
func Cell(row, column, columns int) int {
	if row%2 == 1 {
		column = columns - 1 - column
	}
	return row*columns + column + 1
}

// Rows returns the number of rows, of which the last need not be full.
func Rows(size, columns int) int { return (size-1)/columns + 1 }
