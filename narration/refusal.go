package narration

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Refusal tells players why [snakes.NewRules] refused their board and rules, without the
// keys of a board file. For any other error it gives the error's own text.
func Refusal(err error) string {
	endless, isEndless := errors.AsType[*snakes.EndlessError](err)
	rule, isRule := errors.AsType[*snakes.RuleError](err)
	switch {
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
