package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// takeTop takes the title and the heading off the rows.
func (t *table) takeTop() {
	at, found := findAnyHeading(t.draft.Told, t.rows, t.draft.SeeksPictures())
	if at == none {
		t.takeLoneTitle()
		at = t.headingAboveNumbers()
		found = likely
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
	wide := firstWide(t.rows)
	if wide <= 0 || t.draft.Told.NoHeading {
		return
	}
	above := t.rows[:wide]
	below := t.rows[wide:]
	asks := func(row text.Row) bool {
		return t.showsPicture(row) || strings.ContainsAny(row.Filled()[0], quiz.QuestionMarks+"=")
	}
	isUnanswered := func(row text.Row) bool { return isLone(row) && !text.IsNumber(row.Filled()[0]) }
	if slices.ContainsFunc(above, asks) || slices.ContainsFunc(below, isUnanswered) {
		return
	}
	areRemarks := quiz.All(above, func(row text.Row) bool { return text.IsRemark(row.Filled()[0]) })
	if len(below) <= len(above) && !areRemarks {
		return
	}
	for _, row := range above {
		t.draft.Above(row.Line, row.Filled()[0])
	}
	t.rows = below
}

// mayOpenWithHeading reports whether nothing speaks against a heading in the first row, of which there must be one.
func (t *table) mayOpenWithHeading() bool {
	return !t.draft.Told.NoHeading && !isLone(t.rows[0]) && !t.showsPicture(t.rows[0])
}

// headingAboveNumbers knows a heading in any language by its place above a column that counts.
func (t *table) headingAboveNumbers() int {
	const fewestRows = 3
	if len(t.rows) < fewestRows || !t.mayOpenWithHeading() {
		return none
	}
	corner := Cell(t.rows[0], 0)
	below := cells(t.rows[1:], 0)
	saysNumber := quiz.HeadingOf(corner).Role == quiz.Numbers && quiz.All(below, text.IsNumber)
	isAboveCount := !text.HasDigit(corner) && counts(below)
	if saysNumber || isAboveCount {
		return 0
	}
	return none
}

// offerHeading says that a first row of a few words is a question, as it may be a heading in words that are not known.
func (t *table) offerHeading() {
	if t.draft.Headed || len(t.rows) < 2 || !t.mayOpenWithHeading() {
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
	const mostWords = 3
	return len(strings.Fields(cell)) <= mostWords && !quiz.PlainlyAsks(cell) && !text.HasDigit(cell)
}

// showsPicture reports whether a row names one, and so is no title and no heading.
func (t *table) showsPicture(row text.Row) bool { return t.draft.SeeksPictures() && hasPicture(row) }
