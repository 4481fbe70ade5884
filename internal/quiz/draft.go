package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// A Draft collects what is read from one text or one sheet.
type Draft struct {
	Told          Corrections
	MaxQuestions  int
	MaxLetters    int
	InRows        bool // notes speak of rows, not lines
	ReadsPictures bool // a column of a table may name them

	Title     string
	Questions []Question
	Columns   []string // a table's headings, or else its first cells
	Headed    bool

	notes []note
}

// Add tidies a question, checks it and keeps it. With options, its Answer is made from Right.
func (d *Draft) Add(q Question) error {
	if len(d.Questions) == d.MaxQuestions {
		return d.TooMany()
	}
	if len(q.Options) > MaxOptions {
		return text.Fault{Line: q.Line, Err: say.Refuse(snakes.ErrLimit, "reading.many_options", MaxOptions)}
	}
	q = tidied(q)
	if d.Told.Answer == None {
		q.Answer = ""
		q.Right = nil
	}
	err := cmp.Or(d.checkPicture(q.Picture), q.check(d.MaxLetters))
	if err != nil {
		return text.Fault{Line: q.Line, Err: err}
	}
	d.Questions = append(d.Questions, q)
	return nil
}

// AddAll adds each question.
func (d *Draft) AddAll(questions []Question) error {
	for _, q := range questions {
		err := d.Add(q)
		if err != nil {
			return err
		}
	}
	return nil
}

// IsFarTooMany reports whether so many rows or items are past MaxQuestions, even though some may yet be left out.
func (d *Draft) IsFarTooMany(count int) bool { return count > 2*d.MaxQuestions }

// TooMany is the refusal of more than MaxQuestions.
func (d *Draft) TooMany() error { return TooManyQuestions(d.MaxQuestions) }

func tidied(q Question) Question {
	tidy := Question{Ask: Tidy(q.Ask), Answer: Tidy(q.Answer), Picture: q.Picture, Right: q.Right, Line: q.Line}
	var right []string
	for i, option := range q.Options {
		tidy.Options = append(tidy.Options, Tidy(option))
		if slices.Contains(q.Right, i) {
			right = append(right, Tidy(option))
		}
	}
	if len(right) > 0 {
		tidy.Answer = strings.Join(right, And)
	}
	return tidy
}

// Above takes a line that stands above the questions: the first for the title, if it can be one.
func (d *Draft) Above(line int, content string) {
	content = OneLine(content)
	isFormField := strings.Contains(content, "__")
	if d.Title != "" || isFormField || !d.SetTitle(content) {
		d.LeaveOut(line, say.New("reading.left_out_above_questions"), content)
		return
	}
	title := fmt.Sprintf("%.60q", content)
	d.Note(d.LineOrRow(say.New("reading.note_title_line", line, title), say.New("reading.note_title_row", line, title)))
}

// NoteHeading says that a line is taken for a heading, and offers to read it as a question unless it was told.
func (d *Draft) NoteHeading(line int, cells ...string) {
	shown := FirstCells(cells)
	remark := d.LineOrRow(say.New("reading.note_heading_line", line, shown), say.New("reading.note_heading_row", line, shown))
	if d.Told.Heading {
		d.Note(remark)
		return
	}
	d.Offer(remark, say.New("reading.offer_as_question"), func(c *Corrections) { c.NoHeading = true })
}

// SetTitle reports whether a board can have the title.
func (d *Draft) SetTitle(title string) bool {
	const longest = 200
	title = OneLine(title)
	if CheckQuestion(longest, snakes.Question{Ask: title}) != nil {
		return false
	}
	d.Title = title
	return true
}

var (
	latex      = lazy.Compile(`\\[a-z]+\{|\\(times|div|cdot|pi|pm|leq?|geq?|neq)\b|\\[(\[].*\\[)\]]|\$\$.+\$\$|\$\S*[\\^_=]\S*\$|\$[a-z][^$]*\$|\[(latex|\$)\]`)
	sheetError = lazy.Compile(`^#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|#{3,})$`)
)

// Finish refuses a draft with no questions, and notes what a teacher should know of those it has.
func (d *Draft) Finish() error {
	if len(d.Questions) == 0 {
		return d.nothingRead()
	}
	anyAnswer := slices.ContainsFunc(d.Questions, func(q Question) bool { return q.Answer != "" })
	if !anyAnswer && d.Told.Answer != None {
		d.Note(say.New("reading.note_no_answers"))
	}
	for _, q := range d.Questions {
		if anyAnswer && q.Answer == "" {
			d.Remark(q.Line, say.New("reading.remark_no_answer"), q.Name())
		}
		shown := q.OnBoard()
		both := shown.Ask + "\n" + shown.Answer
		if strings.ContainsAny(both, `\$[`) && latex.MatchString(both) {
			d.Remark(q.Line, say.New("reading.remark_latex"), "")
		}
		if slices.ContainsFunc(append([]string{q.Ask, q.Answer}, q.Options...), sheetError.MatchString) {
			d.Remark(q.Line, say.New("reading.remark_sheet_error"), q.Name())
		}
	}
	return nil
}

func (d *Draft) nothingRead() error {
	for _, n := range d.notes {
		if n.isLoss {
			return say.Refuse(ErrNoQuestions, "reading.no_questions_left", d.placed(n))
		}
	}
	return ErrNoQuestions
}
