package table

import (
	"slices"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

var (
	denial   = lazy.Compile(`(?i)^(?:false|no|n|0|)$`)
	operator = lazy.Compile(`^[-+−x×*/÷:]$`)
	openSum  = lazy.Compile(`=[\s_.?□]*$`)
)

// refuseOtherLayouts knows the tables whose rows are not one question each, and so would be misread.
func (t *table) refuseOtherLayouts() error {
	var cause error
	switch {
	case t.answer == none || t.options != nil:
		return nil
	case t.hasRowForEachOption():
		cause = say.New("reading.row_for_each_option")
	case t.hasPairsToMatch():
		cause = say.New("reading.pairs_to_match")
	case t.hasQuestionsSideBySide():
		cause = say.New("reading.side_by_side")
	case t.hasSumsInPieces():
		cause = say.New("reading.sums_in_pieces")
	default:
		return nil
	}
	return t.draft.Refuse(cause, say.New("reading.offer_answer_column_anyway", t.answer+1), answersIn(t.answer))
}

func (t *table) hasRowForEachOption() bool {
	verdict := first(without(columnsOf(t.meanings, quiz.SaysRight), t.answer))
	asked := t.asked(t.ask)
	if t.ask == none {
		asked = cells(t.rows, t.picture)
	}
	isDenied := func(row text.Row) bool { return denial.MatchString(Cell(row, verdict)) }
	return verdict != none && repeats(asked) && slices.ContainsFunc(t.rows, isDenied)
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
		followsNumbers := quiz.All(cells(t.rows, column-1), text.IsNumber)
		goesOn := firstCell(t.rows, column+1) != ""
		return followsNumbers && goesOn && quiz.All(cells(t.rows, column), operator.MatchString)
	}
	return isOperatorInSum(t.answer) || isOperatorInSum(t.ask)
}

// refuseTwoTables knows them by a heading of questions that comes twice.
func (t *table) refuseTwoTables() error {
	asks := columnsOf(t.meanings, quiz.Asks)
	if len(asks) < 2 || t.draft.Told.Ask != "" {
		return nil
	}
	comesTwice := t.headings[asks[0]] == t.headings[asks[1]]
	if comesTwice && firstCell(t.rows, asks[1]) != "" {
		return say.New("reading.two_tables")
	}
	return nil
}
