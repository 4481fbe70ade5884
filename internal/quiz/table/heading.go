package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// mostAbove is how many rows may stand above a heading.
const mostAbove = 30

// A likelihood says how much a row looks like a heading.
type likelihood int

const (
	unlikely likelihood = iota
	likely              // Front and Back, which may also be a pair of opposites
	certain             // Question and Answer
)

func headingsOf(row text.Row) []quiz.Heading {
	headings := make([]quiz.Heading, len(row.Fields))
	for column, cell := range row.Fields {
		if cell != "" {
			headings[column] = quiz.HeadingOf(cell)
		}
	}
	return headings
}

func columnsOf(headings []quiz.Heading, roles ...quiz.Role) []int {
	var columns []int
	for _, role := range roles {
		for column, heading := range headings {
			if heading.Role == role {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

func likelihoodOf(row text.Row) likelihood {
	headings := headingsOf(row)
	has := func(roles ...quiz.Role) bool { return columnsOf(headings, roles...) != nil }
	says := func(word string, roles ...quiz.Role) bool {
		return slices.ContainsFunc(columnsOf(headings, roles...), func(column int) bool {
			return strings.Contains(strings.ToLower(row.Fields[column]), word)
		})
	}
	isAnswer := slices.ContainsFunc(headings, quiz.Heading.IsAnswer)
	options := quiz.Count(headings, func(h quiz.Heading) bool { return h.Role == quiz.Offers })
	isLoneA := slices.Contains(headings, quiz.Heading{Role: quiz.Offers, Label: "a"})
	asksSomething := false
	isBrief := true
	for column, cell := range row.Fields {
		if headings[column].Role == quiz.Unknown {
			asksSomething = asksSomething || quiz.PlainlyAsks(cell) && column <= 1
			isBrief = isBrief && len(strings.Fields(cell)) <= 2
		}
	}
	switch {
	case len(row.Filled()) < 2, asksSomething:
		return unlikely
	case has(quiz.Asks) && (isAnswer || options > 1 || has(quiz.TellsKind)), has(quiz.AnswersRight, quiz.SaysRight) && options > 1:
		return certain
	case has(quiz.ShowsFront, quiz.Asks) && (has(quiz.ShowsBack) || isAnswer || isLoneA):
		return likely
	case has(quiz.Asks) && has(quiz.Numbers, quiz.Titles), has(quiz.AnswersRight):
		return likely
	case isBrief && says("question", quiz.Asks):
		return likely
	case isBrief && says("answer", quiz.Answers) && !headings[0].IsAnswer():
		return likely
	}
	return unlikely
}

// HasHeading reports whether some rows start with a heading, perhaps below a title, whatever the corrections say of their first.
func HasHeading(d *quiz.Draft, rows []text.Row) bool {
	told := d.Told
	told.Heading = false
	told.NoHeading = false
	at, _ := findAnyHeading(told, rows, d.SeeksPictures())
	return at != none
}

// findAnyHeading is findHeading that may go by pictures too.
func findAnyHeading(told quiz.Corrections, rows []text.Row, seeksPictures bool) (int, likelihood) {
	at, found := findHeading(told, rows)
	if !seeksPictures || told.NoHeading || found == certain {
		return at, found
	}
	if at == none || hasPicture(rows[at]) {
		return headingAbovePictures(rows)
	}
	abovePictures, foundThere := headingAbovePictures(rows)
	if abovePictures == at {
		found = max(found, foundThere)
	}
	return at, found
}

// findHeading returns the place of the heading among the rows, or -1.
func findHeading(told quiz.Corrections, rows []text.Row) (int, likelihood) {
	if told.NoHeading {
		return none, unlikely
	}
	top := rows[:min(len(rows), mostAbove)]
	for at, row := range top {
		if isNamedBy(told, row) {
			return at, certain
		}
		found := likelihoodOf(row)
		if found != unlikely && couldBeAbove(top[:at], row, found) {
			return at, found
		}
	}
	if told.Heading {
		return max(0, slices.IndexFunc(top, func(row text.Row) bool { return !isLone(row) })), certain
	}
	return none, unlikely
}

func isNamedBy(told quiz.Corrections, row text.Row) bool {
	return slices.ContainsFunc([]string{told.Ask, told.Answer, told.Picture}, func(name string) bool {
		isHeading := name != "" && name != quiz.None && !text.IsNumber(name)
		return isHeading && !isLone(row) && indexOfHeading(row.Fields, name) != none
	})
}

func isLone(row text.Row) bool { return len(row.Filled()) == 1 }

// couldBeAbove tells titles and instructions from the first rows of a list that happens to hold the word "question".
func couldBeAbove(above []text.Row, heading text.Row, found likelihood) bool {
	const fewRows = 3
	return !slices.ContainsFunc(above, func(row text.Row) bool {
		filled := row.Filled()
		isNarrower := len(filled) < len(heading.Filled())
		isFormField := len(filled) == 2 && len(above) <= fewRows && !quiz.PlainlyAsks(filled[0])
		return !isLone(row) && (found != certain || !isNarrower && !isFormField)
	})
}

// takeTop takes the title and the heading off the rows.
func (t *table) takeTop() {
	at, found := findAnyHeading(t.draft.Told, t.rows, t.draft.SeeksPictures())
	if at == none {
		t.takeLoneTitle()
		at, found = t.headingAboveNumbers(), likely
	}
	t.headings = make([]string, Width(t.rows))
	t.meanings = make([]quiz.Heading, len(t.headings))
	if at == none {
		return
	}
	for _, row := range t.rows[:at] {
		t.draft.Above(row.Line, strings.Join(row.Filled(), " "))
	}
	t.heading = t.rows[at]
	t.rows = t.rows[at+1:]
	t.draft.Headed = true
	copy(t.headings, t.heading.Fields)
	t.takeSecondHeading()
	copy(t.meanings, headingsOf(text.Row{Fields: t.headings}))
	if t.draft.Told.Heading || found == likely {
		t.draft.NoteHeading(t.heading.Line, t.heading.Filled()...)
	}
}

// takeSecondHeading takes a row that only names the options, below a heading that spans them.
func (t *table) takeSecondHeading() {
	if len(t.rows) == 0 {
		return
	}
	below := t.rows[0]
	namesOption := func(cell string) bool {
		return quiz.HeadingOf(cell).Role == quiz.Offers && !text.IsNumber(cell)
	}
	if isLone(below) || Cell(below, 0) != "" || !quiz.All(below.Filled(), namesOption) {
		return
	}
	for column, cell := range below.Fields {
		t.headings[column] = cmp.Or(cell, t.headings[column])
	}
	t.rows = t.rows[1:]
}

// takeLoneTitle knows the lines above a table by their single cell, where no later row has just one.
func (t *table) takeLoneTitle() {
	above := slices.IndexFunc(t.rows, func(row text.Row) bool { return !isLone(row) })
	if above <= 0 || t.draft.Told.NoHeading {
		return
	}
	isUnanswered := func(row text.Row) bool { return isLone(row) && !text.IsNumber(row.Filled()[0]) }
	asks := func(row text.Row) bool { return strings.ContainsAny(row.Filled()[0], quiz.QuestionMarks+"=") }
	if slices.ContainsFunc(t.rows[:above], t.showsPicture) {
		return
	}
	below := t.rows[above:]
	areRemarks := quiz.All(t.rows[:above], func(row text.Row) bool { return text.IsRemark(row.Filled()[0]) })
	if len(below) <= above && !areRemarks || slices.ContainsFunc(below, isUnanswered) || slices.ContainsFunc(t.rows[:above], asks) {
		return
	}
	for _, row := range t.rows[:above] {
		t.draft.Above(row.Line, row.Filled()[0])
	}
	t.rows = below
}

// headingAboveNumbers knows a heading in any language by its place above a column that counts.
func (t *table) headingAboveNumbers() int {
	if len(t.rows) < 3 || t.draft.Told.NoHeading || isLone(t.rows[0]) || t.showsPicture(t.rows[0]) {
		return none
	}
	corner := Cell(t.rows[0], 0)
	below := cells(t.rows[1:], 0)
	saysNumber := quiz.HeadingOf(corner).Role == quiz.Numbers && quiz.All(below, text.IsNumber)
	if saysNumber || !text.HasDigit(corner) && counts(below) {
		return 0
	}
	return none
}

// offerHeading says that a first row of a few words is a question, as it may be a heading in words that are not known.
func (t *table) offerHeading() {
	if t.draft.Headed || t.draft.Told.NoHeading || len(t.rows) < 2 || isLone(t.rows[0]) || t.showsPicture(t.rows[0]) {
		return
	}
	top := t.rows[0].Filled()
	if quiz.All(top, couldHead) {
		line := t.rows[0].Line
		shown := quiz.FirstCells(top)
		remark := t.draft.LineOrRow(say.New("reading.note_question_line", line, shown), say.New("reading.note_question_row", line, shown))
		t.draft.Offer(remark, say.New("reading.offer_as_heading"), func(c *quiz.Corrections) { c.Heading = true })
	}
}

func couldHead(cell string) bool {
	return len(strings.Fields(cell)) <= 3 && !quiz.PlainlyAsks(cell) && !text.HasDigit(cell)
}

// showsPicture reports whether a row names one, and so is no title and no heading.
func (t *table) showsPicture(row text.Row) bool { return t.draft.SeeksPictures() && hasPicture(row) }
