// Package table reads questions from rows and columns: it parts text into cells, finds
// the heading, and works out what each column holds.
package table

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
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
	if d.IsFarTooMany(len(t.rows)) {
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
	t.noteUnused()
	return d.AddAll(questions)
}

func (t *table) noteUnused() {
	used := slices.Concat([]int{t.ask, t.answer, t.picture}, t.options, t.wrong)
	isTitle := func(cell string) bool { return quiz.OneLine(cell) == t.draft.Title }
	if quiz.All(cells(t.rows, t.title), isTitle) {
		used = append(used, t.title)
	}
	isLeftOut := func(row text.Row) bool { return Cell(row, t.ask) == "" && Cell(row, t.picture) == "" }
	NoteUnused(t.draft, t.headings, slices.DeleteFunc(t.rows, isLeftOut), used...)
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
		lostOwnLetters := len(t.options) > 1 && choice.Options[0].Text != quiz.Tidy(Cell(row, t.options[0]))
		if lostOwnLetters {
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
	return quiz.InFileOrder(questions, settled), err
}

// The types of question that quiz sites name. Under a typed one, the options are the answers that count.
var (
	unaskableKind = lazy.Compile(`^(?:poll|survey|draw|match|matching|ordering|reorder|word ?cloud)$`)
	typedKind     = lazy.Compile(`^(?:fill.in.the.blanks?|open.ended|short answer)$`)
)
