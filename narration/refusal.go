package narration

import (
	"errors"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// Refusal tells players why [snakes.NewBoard] or [snakes.NewRules] refused their board and rules,
// without the keys of a board file. It also words the refusals of the packages lesson and picture.
// For any other error it gives the error's own text, and says that this is English.
func (l Language) Refusal(err error) string {
	endless, isEndless := errors.AsType[*snakes.EndlessError](err)
	rule, isRule := errors.AsType[*snakes.RuleError](err)
	board, isBoard := errors.AsType[*snakes.BoardError](err)
	var text say.Text
	switch {
	case isBoard && len(board.Faults) > 0:
		return l.tellFault(board.Faults[0])
	case isEndless:
		return l.tellEndless(endless.Cells)
	case isRule && rule.Key == "enter_on":
		return l.Say("refusal.cannot_enter")
	case isRule && rule.Key == "start":
		return l.Say("refusal.start_too_far")
	case err == nil:
		return ""
	case errors.As(err, &text):
		return l.spell(text)
	default:
		return l.leaveInEnglish(err)
	}
}

func (l Language) leaveInEnglish(err error) string {
	if l.Name() == English.Name() {
		return fmt.Sprint(err)
	}
	return l.Say("refusal.in_english", fmt.Sprint(err))
}

func (l Language) tellFault(fault snakes.Fault) string {
	is := func(reason error) bool { return errors.Is(fault.Err, reason) }
	switch {
	case is(snakes.ErrFirstCell):
		return l.Say("refusal.on_first_cell")
	case is(snakes.ErrLastCell):
		return l.Say("refusal.on_last_cell", fault.Cell)
	case is(snakes.ErrOffBoard):
		return l.Say("refusal.off_the_board", fault.Cell)
	case is(snakes.ErrSharedCell) && fault.Entity < 0:
		return l.Say("refusal.beside_a_question", fault.Cell)
	case is(snakes.ErrSharedCell):
		return l.Say("refusal.cell_taken", fault.Cell)
	default:
		return l.leaveInEnglish(fault.Err)
	}
}

func (l Language) tellEndless(positions []int) string {
	const mostCells = 8
	var cells []int
	for _, position := range positions {
		if position != 0 && len(cells) < mostCells {
			cells = append(cells, position)
		}
	}
	switch len(cells) {
	case 0:
		return l.Say("refusal.endless")
	case 1:
		return l.Say("refusal.endless_at_cell", cells[0])
	default:
		return l.Say("refusal.endless_at", say.And(cells))
	}
}
