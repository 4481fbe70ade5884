package narration

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Refusal tells players why [snakes.NewBoard] or [snakes.NewRules] refused their board and rules,
// without the keys of a board file. For any other error it gives the error's own text.
func Refusal(err error) string {
	endless, isEndless := errors.AsType[*snakes.EndlessError](err)
	rule, isRule := errors.AsType[*snakes.RuleError](err)
	board, isBoard := errors.AsType[*snakes.BoardError](err)
	switch {
	case isBoard && len(board.Faults) > 0:
		return tellFault(board.Faults[0])
	case isEndless:
		return tellEndless(endless.Cells)
	case isRule && rule.Key == "enter_on":
		return say.CannotEnter
	case isRule && rule.Key == "start":
		return say.StartTooFar
	case err == nil:
		return ""
	default:
		return err.Error()
	}
}

func tellFault(fault snakes.Fault) string {
	is := func(reason error) bool { return errors.Is(fault.Err, reason) }
	switch {
	case is(snakes.ErrFirstCell):
		return say.OnFirstCell
	case is(snakes.ErrLastCell):
		return fmt.Sprintf(say.OnLastCell, fault.Cell)
	case is(snakes.ErrOffBoard):
		return fmt.Sprintf(say.OffTheBoard, fault.Cell)
	case is(snakes.ErrSharedCell) && fault.Entity < 0:
		return fmt.Sprintf(say.BesideAQuestion, fault.Cell)
	case is(snakes.ErrSharedCell):
		return fmt.Sprintf(say.CellTaken, fault.Cell)
	default:
		return fmt.Sprint(fault.Err)
	}
}

func tellEndless(positions []int) string {
	const mostCells = 8
	var cells []string
	for _, position := range positions {
		if position != 0 && len(cells) < mostCells {
			cells = append(cells, strconv.Itoa(position))
		}
	}
	switch len(cells) {
	case 0:
		return say.Endless
	case 1:
		return fmt.Sprintf(say.EndlessAtCell, cells[0])
	default:
		return fmt.Sprintf(say.EndlessAt, words.List(cells, "and"))
	}
}
