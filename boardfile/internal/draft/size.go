package draft

import (
	"fmt"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/winding"
	"github.com/snakes/snakes/internal/words"
)

// MaxSide is the side of the largest square board.
const MaxSide = 1000

var (
	rowsByColumns = lazy.Compile(`^\s*(\d+)\s*(?:[xX×*]|by)\s*(\d+)\s*$`)
	cellsSuffix   = lazy.Compile(`(?i)\s*(cells|squares|spaces|tiles)\s*$`)
)

// IsSize reports whether text is a size that SetSize can read.
func IsSize(size string) bool {
	return rowsByColumns.MatchString(text.PlainDigits(size)) || text.IsNumber(cellsSuffix.ReplaceAllString(size, ""))
}

// SetSize reads 100, "100 squares" or "10x10".
func (d *Draft) SetSize(line int, size string) {
	m := rowsByColumns.FindStringSubmatch(text.PlainDigits(size))
	if m != nil {
		d.SetMeasure("rows", syntax.At(line, syntax.Scalar, m[1]))
		d.SetMeasure("columns", syntax.At(line, syntax.Scalar, m[2]))
	} else {
		d.SetMeasure("size", syntax.At(line, syntax.Scalar, cellsSuffix.ReplaceAllString(size, "")))
	}
}

// SetMeasure reads size, rows or columns.
func (d *Draft) SetMeasure(key string, value syntax.Node) {
	d.Understood = true
	n, ok := d.Number(value, key)
	switch {
	case !ok:
		d.Stopped = d.Stopped || key == "size" // the cells cannot be judged without it
	case n < 1:
		d.Stopf(value.Line(), "%s cannot be %d: give a positive number, or leave it out", key, n)
	case key != "size" && n > snakes.MaxCells:
		tooMany := fmt.Sprintf("%d %s are past the limit of %s cells: use a smaller board", n, key, words.Number(snakes.MaxCells))
		d.Stop(value.Line(), text.Limit(tooMany))
	default:
		d.Set(key, value.Line(), n)
	}
}

// measure returns 0 for one that is not given.
func (d *Draft) measure(key string) int {
	n, _ := strconv.Atoi(d.settings[key].value)
	return n
}

// settleSize works out the size and the columns from those of the three that were given.
func (d *Draft) settleSize() {
	size, rows, columns := d.measure("size"), d.measure("rows"), d.measure("columns")
	stop := func(format string, args ...any) {
		d.stopAt(d.settings["rows"].place, fmt.Errorf(format, args...))
	}
	switch {
	case rows == 0:
	case size == 0 && columns == 0:
		stop("%d rows do not say how large the board is: add columns or size", rows)
	case size == 0:
		size = rows * columns
		d.settings["size"] = setting{place: d.settings["rows"].place, value: strconv.Itoa(size)}
	case columns == 0:
		columns = (size-1)/rows + 1
	case winding.Rows(size, columns) != rows:
		stop("%d rows of %d columns are %d cells, but the size is %d: mend one of them", rows, columns, rows*columns, size)
	}
	d.Layout.Size = size
	d.Layout.Columns = columns
}

// Highest returns the highest cell that a snake or a ladder touches.
func (d *Draft) Highest() (highest int) {
	highest, _ = d.reach(0)
	return highest
}

// reach also reports whether most jumps go past a cell.
func (d *Draft) reach(cell int) (highest int, mostlyPast bool) {
	past := 0
	for _, entity := range d.Layout.Entities {
		var top int
		switch jump := entity.(type) {
		case snakes.Snake:
			top = jump.Head
		case snakes.Ladder:
			top = jump.Top
		}
		highest = max(highest, top)
		if top > cell {
			past++
		}
	}
	return highest, 2*past > len(d.Layout.Entities)
}

// asSide reports whether the size may be meant as the side of a square, and whether that is plain.
func (d *Draft) asSide() (maybe, plainly bool) {
	const longestUsualSide = 12
	side := d.Layout.Size
	highest, mostlyPast := d.reach(side)
	if side < 2 || side > MaxSide || highest <= side || highest > side*side {
		return false, false
	}
	isUsualSide := side <= longestUsualSide
	fillsHalfTheSquare := 2*highest > side*side
	isHalfAgainPast := 2*highest > 3*side
	plainly = fillsHalfTheSquare && (mostlyPast || isUsualSide)
	return plainly || isUsualSide && (mostlyPast || isHalfAgainPast), plainly
}
