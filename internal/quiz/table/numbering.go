package table

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

var listMark = lazy.Compile(`^(?:\(?(?:\p{Nd}+|[a-zA-Z])[.)]|Q ?\d+[.:)]?|[-*•◦▪·\x{f0a7}\x{f0b7}])$`)

func isNumberOrMark(cell string) bool { return text.IsNumber(cell) || listMark.MatchString(cell) }

// numbers reports whether a column only numbers the rows: by its heading, by its marks, or as
// it counts with a question and an answer beside it. Years or answers may rise too.
func (t *table) numbers(column int) bool {
	role := t.meanings[column].Role
	filled := Filled(t.rows)
	own := cells(t.rows, column)
	isFirst := column == first(filled)
	switch {
	case role == quiz.Numbers && len(filled) == 2 && !isFirst: // after the questions, these may be the answers
		return counts(own)
	case role == quiz.Numbers:
		// Under "Number" and "Spanish", the numbers are what is asked.
		hasQuestions := len(filled) != 2 || columnsOf(t.meanings, quiz.Asks) != nil || t.asks(filled[1])
		isAbbreviation := len(t.headings[column]) < len("number")
		return hasQuestions || isAbbreviation && !t.meanings[filled[1]].IsAnswer()
	case !isFirst:
		return false
	case len(filled) == 1:
		return t.draft.Headed && role == quiz.Unknown && counts(own)
	case quiz.All(own, listMark.MatchString):
		return true
	}
	isBesideQuestions := t.asks(filled[1]) || t.meanings[filled[1]].Role == quiz.Asks
	return counts(own) && (len(filled) > 2 || isBesideQuestions)
}

// counts reports whether some cells run 1, 2, 3. A few numbers may be missing, as rows get deleted.
func counts(cells []string) bool {
	last := 0
	for i, cell := range cells {
		number, err := text.Number(strings.TrimRight(cell, ".)"))
		startsElsewhere := i == 0 && number != 1
		if err != nil || number <= last || startsElsewhere {
			return false
		}
		last = number
	}
	fewAreMissing := 2*last <= 3*len(cells) // a third at most
	return len(cells) > 0 && fewAreMissing
}
