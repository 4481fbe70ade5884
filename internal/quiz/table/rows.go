package table

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

var ruling = lazy.Compile(`^(?::?-{3,}:?|:-+:?|-+:)$`)

// isRuling knows the row under the heading of a Markdown table.
func isRuling(row text.Row) bool { return quiz.All(row.Filled(), ruling.MatchString) }

// dropSpareRows leaves out what a template has besides the questions.
func (t *table) dropSpareRows() {
	numbered := first(Filled(t.rows))
	isNumbering := numbered != none && t.numbers(numbered)
	all := t.rows
	t.rows = slices.DeleteFunc(slices.Clone(all), func(row text.Row) bool {
		switch {
		case isNumbering && isLone(row) && isNumberOrMark(Cell(row, numbered)):
			t.draft.LeaveOut(row.Line, say.New("reading.left_out_only_number"), "")
		case t.draft.Headed && slices.Equal(row.Filled(), t.heading.Filled()):
			t.draft.LeaveOut(row.Line, say.New("reading.left_out_heading_again"), "")
		case row.Line == all[len(all)-1].Line && isTotal(row):
			t.draft.LeaveOut(row.Line, say.New("reading.left_out_total"), strings.Join(row.Filled(), ", "))
		case row.Line == all[0].Line && t.explainsHeading(row):
			t.draft.LeaveOut(row.Line, say.New("reading.left_out_explains_heading"), row.Filled()[0])
		default:
			return false
		}
		return true
	})
}

func isTotal(row text.Row) bool {
	filled := row.Filled()
	return strings.EqualFold(strings.TrimSuffix(filled[0], ":"), "total") && quiz.All(filled[1:], text.IsNumber)
}

// explainsHeading knows a row that has "Text for option 1" under "Option 1", and so on.
func (t *table) explainsHeading(row text.Row) bool {
	return quiz.All(columnsOf(t.meanings, quiz.Offers), func(column int) bool {
		heading := strings.ToLower(t.headings[column])
		cell := strings.ToLower(Cell(row, column))
		return strings.Contains(heading, " ") && strings.Contains(cell, heading) && cell != heading
	})
}

func (t *table) checkWidths() error {
	width := len(t.heading.Fields)
	if !t.draft.Headed {
		width = commonestWidth(t.rows)
	}
	for _, row := range t.rows {
		if len(row.Fields) <= width || !slices.ContainsFunc(row.Fields[width:], isFilled) {
			continue
		}
		err := text.Fault{Line: row.Line, Err: say.New("reading.wide_row", width)}
		if t.draft.Headed {
			return err
		}
		return t.draft.Refuse(err, say.New("reading.offer_keep_each_whole"), quiz.KeepWhole)
	}
	return nil
}

// commonestWidth does not count questions that have no answer beside them.
func commonestWidth(rows []text.Row) int {
	seen := map[int]int{}
	commonest := 1
	for _, row := range rows {
		width := len(row.Fields)
		if width > 1 {
			seen[width]++
		}
		if seen[width] > seen[commonest] {
			commonest = width
		}
	}
	return commonest
}
