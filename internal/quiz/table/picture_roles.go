package table

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// findAskBesidePictures may find none, as a picture can be all that is asked.
func (t *table) findAskBesidePictures() {
	others := t.besidePictures()
	firstAnswer := t.firstAnswerColumn()
	free := t.freeButTimes()
	worded := without(slices.Concat(free, columnsOf(t.meanings, quiz.ShowsFront)), t.answer)
	isHeaded := slices.ContainsFunc(others, func(column int) bool { return t.meanings[column].Role == quiz.Asks })
	switch {
	case isHeaded, slices.ContainsFunc(worded, t.asks):
		t.findAsk()
	case firstAnswer != none:
		standsBefore := slices.ContainsFunc(worded, func(column int) bool { return column < firstAnswer })
		if standsBefore {
			t.findAsk()
		}
	case len(others) == 1 && t.draft.Told.Answer == "":
		t.takeOnlyAnswers(others[0])
	case len(others) < 2, t.opensWithOptions(free):
	default:
		t.findAsk()
		t.offerOnlyPictures()
	}
}

// besidePictures returns the other columns that hold anything but numbering. What counts after the pictures may be their answers.
func (t *table) besidePictures() []int {
	columns := without(Filled(t.rows), t.picture, t.answer)
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		isHeadedAsk := t.meanings[column].Role == quiz.Asks
		mayBeAnswers := len(columns) == 1 && column > t.picture
		isNumbering := t.numbers(column) || isHeadedAsk && counts(cells(t.rows, column))
		return isNumbering && !mayBeAnswers
	})
}

// firstAnswerColumn returns the first that is known to hold answers or options, or -1.
func (t *table) firstAnswerColumn() int {
	known := without(slices.Concat([]int{t.answer, t.headedAnswer()}, t.options), none)
	slices.Sort(known)
	return first(known)
}

func (t *table) takeOnlyAnswers(column int) {
	t.answer = column
	t.title = none // a painting's "Title" is its answer
	remark := say.New("reading.note_answer_column", column+1)
	t.draft.Offer(remark, say.New("reading.offer_ask_column", column+1), questionsIn(column))
}

// isAnswerGuessed reports whether nothing says that the column of the answers is that.
func (t *table) isAnswerGuessed() bool {
	return t.answer != none && t.options == nil && t.draft.Told.Answer == "" && !t.meanings[t.answer].IsAnswer()
}

// opensWithOptions reports whether there are columns enough for options and a key, and the first is no wordier than the next.
func (t *table) opensWithOptions(columns []int) bool {
	const fewest = 3
	if len(columns) < fewest {
		return false
	}
	isWordier := func(row text.Row) bool {
		return len(strings.Fields(Cell(row, columns[0]))) > len(strings.Fields(Cell(row, columns[1])))
	}
	return !quiz.Most(t.rows, isWordier)
}

// offerOnlyPictures says that a column is only guessed to hold the questions.
func (t *table) offerOnlyPictures() {
	column := t.ask
	if column == none || t.meanings[column].Role != quiz.Unknown {
		return
	}
	remark := say.New("reading.note_ask_column", column+1)
	hasOnlyWords := func(row text.Row) bool { return Cell(row, column) != "" && Cell(row, t.picture) == "" }
	if slices.ContainsFunc(t.rows, hasOnlyWords) { // such a row would be left with nothing to ask
		t.draft.Note(remark)
		return
	}
	t.draft.Offer(remark, say.New("reading.offer_only_pictures", column+1), func(c *quiz.Corrections) {
		c.Ask = quiz.None
		c.Answer = numberOf(column)
	})
}

// asked returns a column's cells, each with its row's picture: the same words with another picture are no repeat.
func (t *table) asked(column int) []string {
	var texts []string
	for _, row := range t.rows {
		cell := Cell(row, column)
		if cell != "" {
			texts = append(texts, cell+Cell(row, t.picture))
		}
	}
	return texts
}
