package table

import (
	"errors"
	"regexp"
	"slices"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

var (
	denial   = regexp.MustCompile(`(?i)^(?:false|no|n|0|)$`)
	operator = regexp.MustCompile(`^[-+−x×*/÷:]$`)
	openSum  = regexp.MustCompile(`=[\s_.?□]*$`)
)

// refuseOtherLayouts knows the tables whose rows are not one question each, and so would be misread.
func (t *table) refuseOtherLayouts() error {
	var cause string
	switch {
	case t.answer == none || t.options != nil:
		return nil
	case t.hasRowForEachOption():
		cause = "the table seems to have a row for each option: give each question one row, with a column for each option"
	case t.hasPairsToMatch():
		cause = "the two columns seem to be for matching, so they are not in step: put each answer beside its question"
	case t.hasQuestionsSideBySide():
		cause = "the questions seem to stand in several columns: put them below one another"
	case t.hasSumsInPieces():
		cause = "each sum seems to be spread over several columns: put the whole of it in one"
	default:
		return nil
	}
	answer := numberOf(t.answer)
	return t.draft.Refuse(errors.New(cause), "take column "+answer+" for the answers all the same", func(c *quiz.Corrections) { c.Answer = answer })
}

func (t *table) hasRowForEachOption() bool {
	verdict := first(without(columnsOf(t.meanings, quiz.SaysRight), t.answer))
	isDenied := func(row text.Row) bool { return denial.MatchString(Cell(row, verdict)) }
	return verdict != none && repeats(cells(t.rows, t.ask)) && slices.ContainsFunc(t.rows, isDenied)
}

// hasPairsToMatch knows them by answers that are lettered a, b, c down the column.
func (t *table) hasPairsToMatch() bool {
	answers := cells(t.rows, t.answer)
	for place, answer := range answers {
		if !isLettered(answer, place) {
			return false
		}
	}
	return len(answers) > 1 && t.meanings[t.answer].Role == quiz.Unknown
}

func (t *table) hasQuestionsSideBySide() bool {
	bothColumns := func(are func(string) bool) bool {
		return quiz.Most(cells(t.rows, t.ask), are) && quiz.Most(cells(t.rows, t.answer), are)
	}
	return bothColumns(quiz.IsNumbered) || bothColumns(openSum.MatchString)
}

func (t *table) hasSumsInPieces() bool {
	isOperatorInSum := func(column int) bool {
		return quiz.All(cells(t.rows, column-1), text.IsNumber) && quiz.All(cells(t.rows, column), operator.MatchString) && firstCell(t.rows, column+1) != ""
	}
	return isOperatorInSum(t.answer) || isOperatorInSum(t.ask)
}

// refuseTwoTables knows them by a heading of questions that comes twice.
func (t *table) refuseTwoTables() error {
	asks := columnsOf(t.meanings, quiz.Asks)
	if len(asks) < 2 || t.draft.Told.Ask != "" || t.headings[asks[0]] != t.headings[asks[1]] || firstCell(t.rows, asks[1]) == "" {
		return nil
	}
	return errors.New("two tables of questions stand side by side: put one below the other")
}
