package snakes

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/snakes/snakes/internal/winding"
)

const defaultSize = 100

// A Layout describes a board that has not been checked yet.
type Layout struct {
	Size           int // the number of cells; 100 if left out (R1)
	Entities       []Entity
	AllowFirstCell bool // lets an entity start on cell 1

	// Questions may stand on any cell but the last. Such a cell may hold a snake's head
	// or a ladder's bottom, but no other entity, no label, and no picture but the question's own.
	Questions map[int]Question

	// What is printed on the board. It has no effect on play.
	Name         string
	Columns      int            // the square root of Size, rounded up, if left out
	Labels       map[int]string // text by cell
	StraightRows bool           // every row runs from left to right
	Words        Words
	Language     string // of all that players read, as a code such as "es"

	// Pictures are by cell: each a name or a data: URL, which the engine only carries.
	Pictures map[int]string
}

// Words are printed on a board in place of its language's own. An empty one keeps that.
type Words struct{ Start, Finish, Rules string }

// A Board knows where things are, and nothing of turns or winners. It never changes.
type Board struct {
	layout   Layout    // without its entities
	entities []*Custom // what each entity said of itself
	byCell   []*Custom // the same, with nil where none starts
}

// NewBoard checks a layout (R11) and makes a board of it. The error is a
// [*BoardError] that lists every fault.
func NewBoard(layout Layout) (*Board, error) {
	entities := layout.Entities
	layout.Entities = nil
	layout.Size = cmp.Or(layout.Size, defaultSize)

	board := &Board{layout: layout.clone()}
	faults := board.placeAndCheck(entities)
	if len(faults) > 0 {
		return nil, &BoardError{Faults: faults}
	}
	return board, nil
}

// Size returns the number of cells, which is also the last cell.
func (b *Board) Size() int { return orZero(b).layout.Size }

// Name returns the board's name, which may be empty.
func (b *Board) Name() string { return orZero(b).layout.Name }

// Columns returns the number of cells in a row, for drawing.
func (b *Board) Columns() int {
	side := int(math.Ceil(math.Sqrt(float64(b.Size()))))
	return cmp.Or(orZero(b).layout.Columns, side)
}

// Rows returns the number of rows, of which the top one need not be full.
func (b *Board) Rows() int { return winding.Rows(b.Size(), max(b.Columns(), 1)) }

// Locate returns a cell's row, from 0 at the bottom, and its column, from 0 at the
// left. Rows run back and forth, unless the layout has StraightRows. Any other position,
// such as 0, gives -1 and -1.
func (b *Board) Locate(cell int) (row, column int) {
	if !orZero(b).has(cell) {
		return -1, -1
	}
	if b.layout.StraightRows {
		return (cell - 1) / b.Columns(), (cell - 1) % b.Columns()
	}
	return winding.Place(cell, b.Columns())
}

// CellAt is the inverse of [Board.Locate]. It returns 0 where there is no cell.
func (b *Board) CellAt(row, column int) int {
	b = orZero(b)
	cell := winding.Cell(row, column, b.Columns())
	if b.layout.StraightRows {
		cell = row*b.Columns() + column + 1
	}
	inGrid := 0 <= row && row < b.Rows() && 0 <= column && column < b.Columns()
	if !inGrid || !b.has(cell) {
		return 0
	}
	return cell
}

// Question returns the question on a cell, if it has one.
func (b *Board) Question(cell int) (question Question, ok bool) {
	question, ok = orZero(b).layout.Questions[cell]
	return question, ok
}

// Label returns the text on a cell, which may be empty or have several lines.
func (b *Board) Label(cell int) string { return orZero(b).layout.Labels[cell] }

// Picture returns a cell's picture, or that of its question. It may be empty.
func (b *Board) Picture(cell int) string {
	layout := &orZero(b).layout
	return cmp.Or(layout.Pictures[cell], layout.Questions[cell].Picture)
}

// Language returns the code of the board's language, which may be empty.
func (b *Board) Language() string { return orZero(b).layout.Language }

// Entity returns a copy of the entity that starts on a cell, or nil. It is a
// [Snake], [Ladder], [PowerUp], [Skip], [Portal] or [Custom].
func (b *Board) Entity(cell int) Entity {
	if !orZero(b).has(cell) || b.at(cell) == nil {
		return nil
	}
	return b.at(cell).plainest(b.Size())
}

// Layout returns a copy of the board's layout, with the entities in order of cell
// and as [Board.Entity] gives them. Edit it to make a similar board.
func (b *Board) Layout() Layout {
	b = orZero(b)
	layout := b.layout.clone()
	layout.Entities = slices.Grow(layout.Entities, len(b.entities))
	for cell := range b.byCell {
		entity := b.Entity(cell)
		if entity != nil {
			layout.Entities = append(layout.Entities, entity)
		}
	}
	return layout
}

func (b *Board) has(cell int) bool { return 1 <= cell && cell <= b.layout.Size }

func (b *Board) asks(cell int) bool {
	return len(b.layout.Questions) > 0 && b.layout.Questions[cell] != Question{}
}

// isBare reports whether there is such a cell, with no entity and no question on it.
func (b *Board) isBare(cell int) bool { return b.has(cell) && b.at(cell) == nil && !b.asks(cell) }

// at returns the entity that starts on a position, or nil.
func (b *Board) at(position int) *Custom { return b.byCell[position] }

func (l Layout) clone() Layout {
	l.Labels = maps.Clone(l.Labels)
	l.Pictures = maps.Clone(l.Pictures)
	l.Questions = maps.Clone(l.Questions)
	return l
}
