package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// none stands for a column that a table does not have.
const none = -1

// Cell returns a row's text in a column, which the row need not have.
func Cell(row text.Row, column int) string {
	if column < 0 || column >= len(row.Fields) {
		return ""
	}
	return row.Fields[column]
}

// Width returns the length of the longest row.
func Width(rows []text.Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Fields))
	}
	return width
}

// cells returns what a column holds, without its empty cells.
func cells(rows []text.Row, column int) []string {
	var filled []string
	for _, row := range rows {
		cell := Cell(row, column)
		if cell != "" {
			filled = append(filled, cell)
		}
	}
	return filled
}

func firstCell(rows []text.Row, column int) string {
	for _, row := range rows {
		if Cell(row, column) != "" {
			return Cell(row, column)
		}
	}
	return ""
}

// Filled returns the columns that hold anything.
func Filled(rows []text.Row) []int {
	var columns []int
	for column := range Width(rows) {
		if firstCell(rows, column) != "" {
			columns = append(columns, column)
		}
	}
	return columns
}

// Describe names each column by its heading, or else by its first cell.
func Describe(headings []string, rows []text.Row) []string {
	names := make([]string, max(len(headings), Width(rows)))
	copy(names, headings)
	for column, heading := range names {
		name := fmt.Sprintf("%.60s", cmp.Or(heading, firstCell(rows, column)))
		names[column] = quiz.SingleSpaced(name)
	}
	return names
}

// NoteUnused notes the columns that hold anything, apart from the given ones.
func NoteUnused(d *quiz.Draft, headings []string, rows []text.Row, used ...int) {
	names := Describe(headings, rows)
	unused := without(Filled(rows), used...)
	switch len(unused) {
	case 0:
	case 1:
		d.Note(say.New("reading.note_unused_column", unused[0]+1, quiz.Quoted(names[unused[0]])))
	default:
		var named []say.Text
		for _, column := range unused {
			named = append(named, say.New("reading.column_named", column+1, quiz.Quoted(names[column])))
		}
		d.Note(say.New("reading.note_unused_columns", say.And(named)))
	}
}

func without(columns []int, unwanted ...int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return slices.Contains(unwanted, column) })
}

func first(columns []int) int {
	if len(columns) == 0 {
		return none
	}
	return columns[0]
}

// Pick returns the columns of the questions and the answers: those that the corrections
// name, and else the first of the likely ones that are left. Either may be -1.
func Pick(told quiz.Corrections, headings []string, likely []int) (ask, answer int, err error) {
	ask, answer, err = namedColumns(told, headings)
	if ask == none {
		ask = first(without(likely, answer))
	}
	if told.Answer == "" {
		answer = first(without(likely, ask))
	}
	return ask, answer, err
}

// namedColumns takes a heading, perhaps empty, for each column.
func namedColumns(told quiz.Corrections, headings []string) (ask, answer int, err error) {
	ask, err = columnNamed(told.Ask, headings)
	if err != nil || told.Answer == quiz.None {
		return ask, none, err
	}
	answer, err = columnNamed(told.Answer, headings)
	if ask == answer && ask != none {
		err = say.New("reading.same_column", ask+1)
	}
	return ask, answer, err
}

func columnNamed(name string, headings []string) (int, error) {
	if name == "" {
		return none, nil
	}
	number, err := strconv.Atoi(name)
	if err == nil && 1 <= number && number <= len(headings) {
		return number - 1, nil
	}
	column := indexOfHeading(headings, name)
	if column != none {
		return column, nil
	}
	var known []string
	for _, heading := range headings {
		if heading != "" {
			known = append(known, quiz.Quoted(quiz.WithoutInstruction(heading)))
		}
	}
	if len(known) == 0 {
		return none, say.New("reading.no_such_column", quiz.Quoted(name), len(headings))
	}
	return none, say.New("reading.no_such_heading", quiz.Quoted(name), len(headings), say.Or(known))
}

func indexOfHeading(headings []string, name string) int {
	is := func(heading string) bool {
		return strings.EqualFold(quiz.SingleSpaced(heading), strings.TrimSpace(name))
	}
	whole := slices.IndexFunc(headings, is)
	if whole != none {
		return whole
	}
	return slices.IndexFunc(headings, func(heading string) bool { return is(quiz.WithoutInstruction(heading)) })
}

// numberOf writes a column as the corrections name it.
func numberOf(column int) string {
	if column == none {
		return quiz.None
	}
	return strconv.Itoa(column + 1)
}

// answersIn is the correction that takes a column for the answers.
func answersIn(column int) func(*quiz.Corrections) {
	return func(c *quiz.Corrections) { c.Answer = numberOf(column) }
}

// questionsIn is the correction that takes a column for the questions.
func questionsIn(column int) func(*quiz.Corrections) {
	return func(c *quiz.Corrections) { c.Ask = numberOf(column) }
}

// picturesIn is the correction that takes a column for the pictures.
func picturesIn(column int) func(*quiz.Corrections) {
	return func(c *quiz.Corrections) { c.Picture = numberOf(column) }
}
