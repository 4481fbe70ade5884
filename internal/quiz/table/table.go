// Package table reads questions from rows and columns: it parts text into cells, finds
// the heading, and works out what each column holds.
package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

type table struct {
	draft    *quiz.Draft
	heading  text.Row
	rows     []text.Row     // below the heading
	headings []string       // one for each column, perhaps empty
	meanings []quiz.Heading // of those

	// What the columns hold.
	ask, answer, picture, title, kind int
	options                           []int
	wrong                             []int // wrong answers, which make options together with the answer
}

// Read adds the questions of some rows. If those were parted at a mark that text may hold
// too, a row with too many cells is refused.
func Read(d *quiz.Draft, rows []text.Row, partedAtMark bool) error {
	t := &table{draft: d, rows: slices.DeleteFunc(rows, isRuling)}
	if len(t.rows) == 0 {
		return nil
	}
	t.takeTop()
	d.Columns = Describe(t.headings, t.rows)
	t.dropSpareRows()
	if len(t.rows) > 2*d.MaxQuestions { // a few may yet be left out
		return d.TooMany()
	}
	if len(t.rows) == 0 {
		return nil
	}
	if partedAtMark {
		err := t.checkWidths()
		if err != nil {
			return err
		}
	}
	err := t.findColumns()
	if err != nil {
		return err
	}
	t.settleWrongAnswers()
	questions, err := t.questions()
	if err != nil {
		return err
	}
	askEmoji(questions)
	err = t.checkPictures(questions)
	if err != nil {
		return err
	}
	d.DropNumbering(questions)
	t.offerNoPictures()
	t.offerAskedPictures()
	t.offerHeading()
	if slices.ContainsFunc(cells(t.rows, t.title), func(title string) bool { return quiz.OneLine(title) != d.Title }) {
		t.title = none // it holds more than the title, so it gets a note
	}
	isLeftOut := func(row text.Row) bool { return Cell(row, t.ask) == "" && Cell(row, t.picture) == "" }
	NoteUnused(d, t.headings, slices.DeleteFunc(t.rows, isLeftOut), slices.Concat([]int{t.ask, t.answer, t.picture, t.title}, t.options, t.wrong)...)
	return d.AddAll(questions)
}

var ruling = regexp.MustCompile(`^(?::?-{3,}:?|:-+:?|-+:)$`)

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

func (t *table) questions() ([]quiz.Question, error) {
	if t.draft.Title == "" {
		t.draft.SetTitle(firstCell(t.rows, t.title))
	}
	var questions []quiz.Question
	var choices []quiz.Choice
	for _, row := range t.rows {
		q := quiz.Question{Ask: Cell(row, t.ask), Answer: Cell(row, t.answer), Picture: Cell(row, t.picture), Line: row.Line}
		choice := t.choiceIn(row, t.options, t.answer)
		offered := choice.Question(nil)
		if len(t.options) > 1 && choice.Options[0].Text != quiz.Tidy(Cell(row, t.options[0])) {
			t.draft.Remark(row.Line, say.New("reading.remark_own_letters"), Cell(row, t.options[0]))
		}
		kind := strings.ToLower(Cell(row, t.kind))
		switch {
		case q.Name() == "" && q.Answer == "" && offered.Options == nil:
			t.draft.LeaveOut(row.Line, say.New("reading.left_out_no_question"), strings.Join(row.Filled(), ", "))
		case unaskableKind.MatchString(kind):
			t.draft.LeaveOut(row.Line, say.New("reading.left_out_type"), q.Name())
		case typedKind.MatchString(kind) && q.Answer == "":
			q.Answer = strings.Join(offered.Options, quiz.Or)
			questions = append(questions, q)
		case offered.Options == nil:
			questions = append(questions, withWrongAnswers(q, row, t.wrong))
		case t.answer == none:
			questions = append(questions, offered)
		default:
			choices = append(choices, choice)
		}
	}
	settled, err := t.settle(choices)
	questions = append(questions, settled...)
	slices.SortStableFunc(questions, func(a, b quiz.Question) int { return a.Line - b.Line })
	return questions, err
}

// The types of question that quiz sites name. Under a typed one, the options are the answers that count.
var (
	unaskableKind = regexp.MustCompile(`^(?:poll|survey|draw|match|matching|ordering|reorder|word ?cloud)$`)
	typedKind     = regexp.MustCompile(`^(?:fill.in.the.blanks?|open.ended|short answer)$`)
)

// refuseKeyless is for options that nothing tells apart.
func (t *table) refuseKeyless() error {
	from := slices.Min(t.options) + 1
	to := slices.Max(t.options) + 1
	cause := say.New("reading.keyless", from, to)
	if t.draft.Headed {
		cause = say.New("reading.keyless_headed", from, to)
	}
	for _, column := range without(Filled(t.rows), append(t.options, t.ask)...) {
		if !t.numbers(column) && t.fits(t.options, column, quiz.ByLetter, quiz.ByNumber, quiz.ByText) {
			return t.draft.Refuse(cause, say.New("reading.offer_key_column", column+1), answersIn(column))
		}
	}
	return t.draft.Refuse(cause, say.New("reading.offer_first_option", t.options[0]+1), answersIn(t.options[0]))
}
