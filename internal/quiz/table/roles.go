package table

import (
	"slices"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// findColumns works out what each column holds: from the corrections, then from the
// heading, and last from the cells.
func (t *table) findColumns() error {
	told := t.draft.Told
	asksOnlyPictures := told.Ask == quiz.None
	if asksOnlyPictures {
		told.Ask = ""
	}
	var err error
	t.ask, t.answer, err = namedColumns(told, t.headings)
	if err != nil {
		return err
	}
	err = t.findPictures()
	if err != nil {
		return err
	}
	err = t.refuseTwoTables()
	if err != nil {
		return err
	}
	t.kind = first(columnsOf(t.meanings, quiz.TellsKind))
	t.title = first(without(columnsOf(t.meanings, quiz.Titles), t.ask, t.answer))
	t.findOptions()
	switch {
	case t.ask != none, asksOnlyPictures:
	case t.picture != none:
		t.findAskBesidePictures()
	default:
		t.findAsk()
	}
	if t.ask == none && t.picture == none {
		return say.New("reading.no_ask_column")
	}
	return t.findAnswer()
}

// findAnswer also settles the options, as the column of the answers tells whether they are any.
func (t *table) findAnswer() error {
	isTold := t.draft.Told.Answer != ""
	if !isTold && t.answer == none {
		t.answer = t.headedAnswer()
	}
	if t.options == nil && t.wrong == nil {
		t.findUnnamedOptions()
	}
	err := t.dropFalseOptions()
	switch {
	case err != nil:
		return err
	case isTold:
		return nil
	case t.answer == none && t.options != nil:
		return t.refuseKeyless()
	case t.answer == none:
		t.guessAnswer()
	}
	return t.refuseOtherLayouts()
}

// free returns the columns that hold something, and of which nothing is known yet.
func (t *table) free() []int {
	return slices.DeleteFunc(without(Filled(t.rows), t.ask, t.answer, t.picture), func(column int) bool {
		role := t.meanings[column].Role
		hasRole := role != quiz.Unknown && role != quiz.Numbers
		return hasRole || t.numbers(column)
	})
}

// freeButTimes returns the columns that may yet be taken for questions or options.
func (t *table) freeButTimes() []int { return slices.DeleteFunc(t.free(), t.isTime) }

func (t *table) findAsk() {
	headed := without(columnsOf(t.meanings, quiz.Asks, quiz.ShowsFront), t.answer)
	free := t.freeButTimes()
	// "Q" or "Question" may stand above the numbers, with the text beside them.
	worded := slices.DeleteFunc(slices.Clone(headed), func(column int) bool {
		own := cells(t.rows, column)
		isOutdone := len(headed) > 1 && (quiz.Most(own, text.IsNumber) || repeats(t.asked(column)))
		return counts(own) || isOutdone
	})
	hasTextBeside := len(free) > 0 && (t.asks(free[0]) || free[0] < t.headedAnswer())
	switch {
	case len(worded) > 0:
		t.ask = worded[0]
	case len(headed) > 0 && !hasTextBeside:
		t.ask = headed[0]
	case t.title != none && (len(free) == 0 || t.asks(t.title)):
		t.ask = t.title
		t.title = none
	case len(free) > 0:
		t.guessAsk(free)
	case t.answer != none:
		t.ask = t.headedAnswer()
	}
}

// guessAsk takes the first column, unless that has only numbers or topics and a later one plainly asks.
func (t *table) guessAsk(free []int) {
	t.ask = free[0]
	at := slices.IndexFunc(free, t.asks)
	opening := cells(t.rows, t.ask)
	isNumbers := quiz.All(opening, text.IsNumber)
	switch {
	case at > 0 && (isNumbers || repeats(t.asked(t.ask))):
		t.ask = free[at]
	case t.draft.Told.Answer != "" || len(free) == 1:
	case isNumbers && t.ask > 0 && t.numbers(0): // a table of squares counts 1, 2, 3 too
		t.offerAsk(0, t.ask)
	case at > 0:
		answer := free[0]
		if at+1 < len(free) {
			answer = free[at+1]
		}
		t.offerAsk(free[at], answer)
	case isNumbers && len(free) > 2:
		t.offerAsk(free[1], free[2])
	case counts(opening):
		t.offerAsk(free[1], none)
	}
}

func (t *table) offerAsk(ask, answer int) {
	remark := say.New("reading.note_ask_column", t.ask+1)
	t.draft.Offer(remark, say.New("reading.offer_ask_column", ask+1), func(c *quiz.Corrections) {
		c.Ask = numberOf(ask)
		c.Answer = numberOf(answer)
	})
}

var saysWorking = lazy.Compile(`(?i)^(?:solu|result|lösung|mark scheme)`)

func (t *table) headedAnswer() int {
	roles := []quiz.Role{quiz.AnswersRight, quiz.Answers, quiz.ShowsBack, quiz.SaysRight}
	if t.options != nil {
		roles = []quiz.Role{quiz.AnswersRight, quiz.SaysRight, quiz.Answers}
	}
	columns := columnsOf(t.meanings, roles...)
	// Beside "Answer", a "Solution" is the working.
	isWorking := func(column int) bool { return saysWorking.MatchString(t.headings[column]) }
	if slices.ContainsFunc(columnsOf(t.meanings, quiz.Answers), func(column int) bool { return !isWorking(column) }) {
		columns = slices.DeleteFunc(columns, isWorking)
	}
	if t.options == nil { // a lone "A" or "Answer 1"
		columns = append(columns, slices.DeleteFunc(columnsOf(t.meanings, quiz.Offers), t.isPacked)...)
	}
	if slices.Contains(columns, t.ask) { // the sides are swapped
		columns = append(columnsOf(t.meanings, quiz.Asks, quiz.ShowsFront), columns...)
	}
	return first(without(columns, append([]int{t.ask, t.answer}, t.options...)...))
}

// guessAnswer takes the column after the questions. Under a heading that is known, it has to be the only one left.
func (t *table) guessAnswer() {
	free := t.free()
	after := slices.DeleteFunc(slices.Clone(free), func(column int) bool { return column < t.ask })
	isHeadingKnown := t.ask != none && t.meanings[t.ask].Role != quiz.Unknown
	isOnlyOneLeft := len(free) == 1 && len(without(Filled(t.rows), t.picture)) == 2
	switch {
	case len(after) == 0 && t.draft.Told.Ask != "":
		t.answer = first(free)
	case len(after) == 0:
	case !isHeadingKnown, isOnlyOneLeft:
		t.answer = after[0]
	default:
		remark := say.New("reading.note_no_answer_heading")
		t.draft.Offer(remark, say.New("reading.offer_answer_column", after[0]+1), answersIn(after[0]))
	}
	isOneOfSeveral := len(after) > 1 && t.answer != none
	if isOneOfSeveral {
		remark := say.New("reading.note_answer_column", t.answer+1)
		t.draft.Offer(remark, say.New("reading.offer_other_column", after[1]+1), answersIn(after[1]))
	}
}

// asks reports whether most of a column's cells are plainly questions.
func (t *table) asks(column int) bool {
	return quiz.Most(cells(t.rows, column), func(cell string) bool { return cell != "=" && quiz.PlainlyAsks(cell) })
}

// repeats reports whether some cells have few different texts, as topics and times do.
func repeats(cells []string) bool {
	different := slices.Compact(slices.Sorted(slices.Values(cells)))
	return 3*len(different) <= 2*len(cells)
}
