package bridge

import (
	"errors"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/narration"
)

// A fault is a refusal for the page to show, and the field of its form that is to blame.
type fault struct {
	Text  string
	Field string  // the name of the field, or ""
	Index int     // among the fields of that name
	Value float64 // what the way out needs: a cell, or a time that can be met
}

func (f *fault) Error() string { return f.Text }

// blame ties a host's refusal to a field.
func blame(field string, err error) error {
	refusal, isRefusal := errors.AsType[*host.Refusal](err)
	if !isRefusal {
		return err
	}
	return &fault{Text: refusal.Line, Field: field, Index: refusal.Index}
}

func (b *Bridge) faultOf(err error) *fault {
	worded, isWorded := errors.AsType[*fault](err)
	size, isTooLarge := errors.AsType[tooLarge](err)
	unread, isOfAFile := errors.AsType[*boardfile.Error](err)
	bad, isOfABoard := errors.AsType[*snakes.BoardError](err)
	refusal, isOfAMatch := errors.AsType[*host.Refusal](err)
	switch {
	case isWorded:
		return worded
	case isTooLarge:
		return &fault{Text: size.in(b.language)}
	case isOfAFile && b.isInEnglish():
		return &fault{Text: err.Error()}
	case isOfAFile:
		return &fault{Text: b.language.Say("page.file_unread", unread.File, err.Error())}
	case isOfABoard:
		return b.withWayOut(bad)
	case isOfAMatch:
		return &fault{Text: refusal.Line}
	default:
		return &fault{Text: b.language.Refusal(err)}
	}
}

// withWayOut names the faults of a board that one press could mend.
func (b *Bridge) withWayOut(bad *snakes.BoardError) *fault {
	first := bad.Faults[0]
	refused := &fault{Text: b.language.Refusal(bad), Value: float64(first.Cell)}
	isOfAQuestion := first.Entity < 0
	switch {
	case errors.Is(first.Err, snakes.ErrFirstCell):
		refused.Field = "first-cell"
	case errors.Is(first.Err, snakes.ErrSharedCell) && isOfAQuestion:
		refused.Field = "question"
	}
	return refused
}

// A tooLarge is the size of a board that the page does not show.
type tooLarge int

func (size tooLarge) Error() string { return size.in(narration.English) }

func (size tooLarge) in(language narration.Language) string {
	return language.Say("page.too_many_cells", int(size), maxCells)
}
