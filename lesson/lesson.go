// Package lesson turns a teacher's questions into a board for each table of a class, of
// the length asked for, with a key and pieces to cut out. [Make] finds the boards, and a
// [Document] keeps, corrects and prints them. docs/lessons.md shows the way.
package lesson

import (
	"context"
	"errors"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/picture"
)

// A Lesson has a different board for each table, within half a minute of the order.
type Lesson struct {
	Order  Order            // with its defaults filled in
	Boards []*design.Result // by table
}

// Errors of this package.
var (
	ErrOrder      = errors.New("bad order")
	ErrTime       = errors.New("the time cannot be met")
	ErrNotALesson = errors.New("this is not a lesson file")
)

// Make chooses the size and the jumps, and deals the questions. A time that cannot be met
// is refused with a [*TimeError].
func Make(ctx context.Context, order Order) (*Lesson, error) {
	if ctx == nil {
		ctx = context.Background()
	}
	order.fill()
	err := order.check()
	if err != nil {
		return nil, err
	}
	boards, err := findBoards(ctx, order)
	if err != nil {
		return nil, err
	}
	dealer := newDealer(order)
	for table, result := range boards {
		layout := result.Rules.Board().Layout()
		layout.Name = order.nameOf(table)
		layout.Language = string(order.Language)
		dealer.deal(layout.Questions)
		spareTheEnds(layout)
		board, err := snakes.NewBoard(layout)
		if err != nil {
			return nil, err
		}
		result.Rules, err = snakes.NewRules(board, order.Variant)
		if err != nil {
			return nil, err
		}
	}
	return &Lesson{Order: order, Boards: boards}, nil
}

// Document returns the lesson in the form in which it is kept and corrected.
func (l *Lesson) Document() *Document {
	if l == nil {
		return nil
	}
	var boards []boardfile.File
	for _, table := range l.Boards {
		boards = append(boards, boardfile.File{Board: table.Rules.Board(), Variant: table.Rules.Variant(), SecondsPerTurn: l.Order.SecondsPerTurn})
	}
	return documentOf(l.Order, boards)
}

// Draw returns the lesson's pages, as [Document.Draw] does.
func (l *Lesson) Draw(ctx context.Context, options picture.Options) ([][]byte, error) {
	if l == nil {
		return nil, snakes.ErrNotMade
	}
	return l.Document().Draw(ctx, options)
}
