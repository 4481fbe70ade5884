package table

import (
	"slices"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// findOptions takes the columns that the heading calls options, or wrong answers.
func (t *table) findOptions() {
	t.wrong = without(columnsOf(t.meanings, quiz.AnswersWrong), t.ask, t.answer)
	options := without(columnsOf(t.meanings, quiz.Offers), t.ask)
	sameHeadings := slices.DeleteFunc(columnsOf(t.meanings, quiz.Answers), func(column int) bool {
		return quiz.Count(t.headings, func(heading string) bool { return heading == t.headings[column] }) < 2
	})
	if len(options) == 0 {
		options = without(sameHeadings, t.ask)
	}
	// Whoever names one of them as the answers says that they are no options.
	areOptions := len(options) > 1 || len(options) == 1 && t.isPacked(options[0])
	if areOptions && !slices.Contains(options, t.answer) {
		t.options = t.byLabel(options)
		t.wrong = nil
	}
}

// settleWrongAnswers lets go of them where there is no right one to put among them.
func (t *table) settleWrongAnswers() {
	if t.answer == none {
		t.wrong = nil
	}
	if t.wrong != nil {
		t.draft.Note(say.New("reading.note_options_sorted"))
	}
}

// dropFalseOptions lets go of columns that the answer does not tell in most rows, such as the
// "a" and "b" that a sum was built from: if they stand before the question, or it is told to.
func (t *table) dropFalseOptions() error {
	if t.options == nil || t.answer == none {
		return nil
	}
	tellsOne := func(row text.Row) bool {
		choice := t.choiceIn(row, t.options, t.answer)
		return slices.ContainsFunc(quiz.AllWays(), func(way quiz.Way) bool { return way.Fits(choice) })
	}
	hasOptions := func(row text.Row) bool { return t.choiceIn(row, t.options, none).Offered() != nil }
	told := quiz.Count(t.rows, tellsOne)
	withOptions := quiz.Count(t.rows, hasOptions)
	areFalse := slices.Max(t.options) < t.ask || t.draft.Told.Answer != ""
	switch {
	case 2*told >= withOptions:
	case areFalse:
		t.options = nil
	case told == 0 && withOptions > 1:
		err := say.New("reading.keys_tell_nothing", t.answer+1)
		return t.draft.Refuse(err, say.New("reading.offer_no_options"), answersIn(t.answer))
	}
	return nil
}

// byLabel puts columns A, C, B in order, so that each option keeps its letter on the board.
func (t *table) byLabel(options []int) []int {
	if slices.ContainsFunc(options, t.isPacked) {
		return options
	}
	slices.SortStableFunc(options, func(a, b int) int { return inReadingOrder(t.meanings[a].Label, t.meanings[b].Label) })
	return options
}

// isPacked reports whether a column is headed just "Options", and so has them all in one cell.
func (t *table) isPacked(column int) bool {
	return t.meanings[column] == quiz.Heading{Role: quiz.Offers}
}

// findUnnamedOptions looks for options under no heading that says so, lest the first be taken for the answer.
func (t *table) findUnnamedOptions() {
	columns := slices.DeleteFunc(t.freeButTimes(), func(column int) bool { return column < t.ask })
	keys := []int{t.answer}
	if t.answer == none {
		keys = slices.Clone(columns)
		slices.Reverse(keys)
	}
	for _, key := range keys {
		options := t.withoutTopics(optionsBeside(key, columns))
		if len(options) < 2 || t.draft.Headed && t.isTopic(options[0]) {
			continue
		}
		byLetterOrText := t.fits(options, key, quiz.ByLetter, quiz.ByText)
		// A small number may as well be the answer to a sum, or a level.
		mayBeNumber := key > first(options) && t.meanings[key].Role != quiz.Answers && t.areAlike(options)
		byNumber := !byLetterOrText && mayBeNumber && t.fits(options, key, quiz.ByNumber)
		if !byLetterOrText && !byNumber {
			continue
		}
		t.options = options
		mayBeHintAndLevel := byNumber && len(options) == 2 && t.answer == none
		if !mayBeHintAndLevel {
			t.answer = key
			t.draft.Note(say.New("reading.note_option_columns", options[0]+1, options[len(options)-1]+1, key+1))
		}
		return
	}
	const fewestKeyless = 3
	if t.answer == none && len(columns) >= fewestKeyless && t.areAlike(columns[:fewestKeyless]) {
		t.options = columns
	}
}

// optionsBeside returns the columns before a key, or those after it if it comes first.
func optionsBeside(key int, columns []int) []int {
	before := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return column >= key })
	if len(before) > 0 {
		return before
	}
	return without(columns, key)
}

// withoutTopics drops a topic or a level from among the options, where it would shift their letters.
func (t *table) withoutTopics(columns []int) []int {
	if len(columns) < 2 || t.areReused(columns) {
		return columns
	}
	return slices.DeleteFunc(columns, t.isTopic)
}

// isTopic knows a topic or a level by its few different cells.
func (t *table) isTopic(column int) bool { return repeats(cells(t.rows, column)) }

// isTime knows the seconds or the points that a quiz site gives every question.
func (t *table) isTime(column int) bool {
	const fewestSeconds = 5 // a smaller number may be a key
	own := cells(t.rows, column)
	return len(own) > 1 && quiz.All(own, func(cell string) bool {
		number, err := text.Number(cell)
		return err == nil && number >= fewestSeconds && cell == own[0]
	})
}

// areAlike reports whether some columns could be options: in most rows they are all numbers or all words.
func (t *table) areAlike(columns []int) bool {
	isAlike := func(row text.Row) bool {
		offered := t.choiceIn(row, columns, none).Offered()
		numbers := quiz.Count(offered, text.HasDigit)
		return len(offered) > 1 && (numbers == 0 || numbers == len(offered))
	}
	hasTopics := slices.ContainsFunc(columns, t.isTopic)
	return quiz.Most(t.rows, isAlike) && (!hasTopics || t.areReused(columns))
}

// areReused reports whether questions share their options, such as noun, verb and adverb.
// Those repeat as topics and levels do, but in all their columns, or across them.
func (t *table) areReused(columns []int) bool {
	isFixed := func(column int) bool { return len(slices.Compact(cells(t.rows, column))) == 1 }
	hasFirstOption := func(column int) bool { return slices.Contains(cells(t.rows, column), firstCell(t.rows, columns[0])) }
	return quiz.All(columns, isFixed) || slices.ContainsFunc(columns[1:], hasFirstOption)
}

// fits reports whether a column tells an option in every row that has any, in one of some ways.
func (t *table) fits(options []int, key int, ways ...quiz.Way) bool {
	var choices []quiz.Choice
	for _, row := range t.rows {
		choice := t.choiceIn(row, options, key)
		if len(choice.Offered()) > 1 {
			choices = append(choices, choice)
		}
	}
	isMostRows := 2*len(choices) > len(t.rows)
	return isMostRows && slices.ContainsFunc(ways, func(way quiz.Way) bool { return way.FitsAll(choices) })
}

// refuseKeyless is for options that nothing tells apart.
func (t *table) refuseKeyless() error {
	from := slices.Min(t.options) + 1
	to := slices.Max(t.options) + 1
	cause := say.New("reading.keyless", from, to)
	if t.draft.Headed {
		cause = say.New("reading.keyless_headed", from, to)
	}
	for _, column := range without(without(Filled(t.rows), t.ask), t.options...) {
		if !t.numbers(column) && t.fits(t.options, column, quiz.AllWays()...) {
			return t.draft.Refuse(cause, say.New("reading.offer_key_column", column+1), answersIn(column))
		}
	}
	return t.draft.Refuse(cause, say.New("reading.offer_first_option", t.options[0]+1), answersIn(t.options[0]))
}
