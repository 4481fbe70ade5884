package boardfile

import (
	"regexp"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/winding"
)

var rowsByColumns = regexp.MustCompile(`^\s*(\d+)\s*(?:[xX×*]|by)\s*(\d+)\s*$`)
var cellsSuffix = regexp.MustCompile(`(?i)\s*(cells|squares|spaces|tiles)\s*$`)

// readSize reads 100, "100 squares", "10x10", [10, 10] or {rows: 10, columns: 10}.
func (d *draft) readSize(key, value node) {
	switch {
	case value.kind == mapping && !holdsContainer(value):
		d.readKeys(value)
	case value.kind == list && len(value.items) == 2 && !holdsContainer(value):
		d.readMeasure("rows", value.items[0])
		d.readMeasure("columns", value.items[1])
	case value.isContainer():
		d.stopf(value.at(), "the file's shape is not known: %.40q should be a number of cells; %s", key.text, ourShape)
	default:
		if m := rowsByColumns.FindStringSubmatch(value.text); m != nil {
			d.readMeasure("rows", scalarAt(value.at(), m[1]))
			d.readMeasure("columns", scalarAt(value.at(), m[2]))
			return
		}
		d.readMeasure("size", scalarAt(value.at(), cellsSuffix.ReplaceAllString(value.text, "")))
	}
}

// readMeasure reads size, rows or columns.
func (d *draft) readMeasure(key string, value node) {
	d.understood = true
	switch n, ok := d.number(value, key); {
	case !ok:
		d.stopped = d.stopped || key == "size" // the cells cannot be judged without it
	case n < 1:
		d.stopf(value.at(), "%s cannot be %d: give a positive number, or leave it out", key, n)
	case key != "size" && n > snakes.MaxCells:
		d.stop(value.at(), pastLimit(strconv.Itoa(n)+" "+key+" are past the limit of 1,000,000 cells: use a smaller board"))
	default:
		d.set(key, value.at(), n)
	}
}

// settleSize works out the size and the columns from those of the three that were given.
func (d *draft) settleSize() {
	measure := func(key string) int {
		n, _ := strconv.Atoi(d.settings[key].value) // 0 if not given
		return n
	}
	size, rows, columns := measure("size"), measure("rows"), measure("columns")
	switch line := d.settings["rows"].line; {
	case rows == 0:
	case size == 0 && columns == 0:
		d.stopf(line, "%d rows do not say how large the board is: add columns or size", rows)
	case size == 0:
		size = rows * columns
		d.set("size", line, size)
	case columns == 0:
		columns = (size-1)/rows + 1
	case winding.Rows(size, columns) != rows:
		d.stopf(line, "%d rows of %d columns are %d cells, but the size is %d: mend one of them", rows, columns, rows*columns, size)
	}
	d.layout.Size, d.layout.Columns = size, columns
}

// checkSide gives one clear fault, in place of many, for a size that is plainly
// the side of a square board.
func (d *draft) checkSide() {
	const plainlyASide = 12
	side := d.layout.Size
	if side < 2 || side > 1000 {
		return
	}
	beyond, highest := 0, 0
	for _, entity := range d.layout.Entities {
		var top int
		switch jump := entity.(type) {
		case snakes.Snake:
			top = jump.Head
		case snakes.Ladder:
			top = jump.Top
		}
		if highest = max(highest, top); top > side {
			beyond++
		}
	}
	area := side * side
	mostlyBeyond := 2*beyond > len(d.layout.Entities)
	if highest <= area && (side <= plainlyASide && (mostlyBeyond || 2*highest > 3*side) || mostlyBeyond && 2*highest > area) {
		d.stopf(d.settings["size"].line, "the size is %d, but the jumps reach cell %d: size counts the cells, so for a board of %d by %d give a size of %d",
			side, highest, side, side, area)
	}
}
