package table

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// ListsPictures reports whether the rows of a single column name pictures, perhaps below a heading.
func ListsPictures(d *quiz.Draft, rows []text.Row) bool {
	if !d.SeeksPictures() || quiz.IsNamed(d.Told.Ask) {
		return false
	}
	trial := &table{draft: &quiz.Draft{Told: d.Told, ReadsPictures: true}, rows: rows, ask: none, answer: none}
	trial.takeTop()
	err := trial.findPictures()
	return err == nil && trial.picture != none
}

func hasPicture(row text.Row) bool { return slices.ContainsFunc(row.Fields, quiz.IsPicture) }

// findPictures takes the column that the corrections name, or else the one that plainly holds them.
func (t *table) findPictures() error {
	t.picture = none
	if !t.draft.SeeksPictures() {
		return nil
	}
	if t.draft.Told.NamesPicture() {
		return t.takeNamedPictures()
	}
	others := without(Filled(t.rows), t.ask, t.answer)
	columns := slices.DeleteFunc(others, func(column int) bool { return !t.holdsPictures(column) })
	headed := slices.IndexFunc(columns, t.isHeadedPictures)
	switch {
	case headed >= 0:
		t.picture = columns[headed]
	case len(columns) == 1:
		t.picture = columns[0]
	case len(columns) > 1:
		t.offerPictures(columns)
	}
	return nil
}

func (t *table) takeNamedPictures() error {
	column, err := columnNamed(t.draft.Told.Picture, t.headings)
	if err != nil {
		return err
	}
	if column == t.ask || column == t.answer {
		return say.New("reading.same_picture_column", column+1)
	}
	t.picture = column
	t.meanings[column] = quiz.Heading{} // whatever its heading says
	return nil
}

func (t *table) isHeadedPictures(column int) bool { return quiz.HeadsPictures(t.headings[column]) }

// holdsPictures is false under a heading with another meaning, as "logo.png" may be an answer or an option.
func (t *table) holdsPictures(column int) bool {
	own := cells(t.rows, column)
	if t.isHeadedPictures(column) {
		return quiz.Most(own, quiz.IsShown)
	}
	return t.meanings[column].Role == quiz.Unknown && slices.ContainsFunc(own, quiz.IsPicture) && quiz.All(own, quiz.IsShown)
}

func (t *table) offerPictures(columns []int) {
	var numbers []int
	for _, column := range columns {
		numbers = append(numbers, column+1)
	}
	remark := say.New("reading.note_picture_columns", say.And(numbers))
	t.draft.Offer(remark, say.New("reading.offer_picture_column", numbers[0]), picturesIn(columns[0]))
}

// offerNoPictures is for file names that only their form marks as pictures, and that may be the questions' answers.
func (t *table) offerNoPictures() {
	isGuess := t.picture != none && t.draft.Told.Picture == "" && !t.isHeadedPictures(t.picture)
	lacksAnswers := t.ask != none && t.answer == none && t.draft.Told.Answer == ""
	if isGuess && lacksAnswers {
		remark := say.New("reading.note_picture_column", t.picture+1)
		t.draft.Offer(remark, say.New("reading.offer_no_pictures"), picturesIn(none))
	}
}

// offerAskedPictures is for file names that would be printed, as their column is headed as the questions.
func (t *table) offerAskedPictures() {
	isUndecided := t.draft.SeeksPictures() && t.picture == none && t.ask != none && t.draft.Told.Ask == ""
	if isUndecided && quiz.Most(cells(t.rows, t.ask), quiz.IsPicture) {
		remark := say.New("reading.note_names_as_text", t.ask+1)
		t.draft.Offer(remark, say.New("reading.offer_picture_column", t.ask+1), picturesIn(t.ask))
	}
}

// askEmoji moves those that stand among the pictures to their questions, as they are text.
func askEmoji(questions []quiz.Question) {
	for i, q := range questions {
		if words.ArePictographs(q.Picture) {
			questions[i].Ask = strings.TrimSpace(q.Picture + " " + q.Ask)
			questions[i].Picture = ""
		}
	}
}

// checkPictures notes odd names. Where the pictures are all that is asked, it refuses an answer that has none.
func (t *table) checkPictures(questions []quiz.Question) error {
	for _, q := range questions {
		if q.Picture != "" && !quiz.IsPicture(q.Picture) {
			t.draft.Remark(q.Line, say.New("reading.remark_odd_picture"), q.Picture)
		}
		if t.ask != none || q.Picture != "" || q.Ask != "" {
			continue
		}
		err := text.Fault{Line: q.Line, Err: say.New("reading.no_picture")}
		if t.isAnswerGuessed() {
			return t.draft.Refuse(err, say.New("reading.offer_ask_column", t.answer+1), questionsIn(t.answer))
		}
		return err
	}
	return nil
}
