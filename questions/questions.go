// Package questions reads a teacher's questions from a workbook, a table, a typed list, or
// an export from Moodle or Anki. It changes nothing in silence: what it drops or splits
// gets a note, and where it cannot tell an answer it refuses. docs/questions.md has the forms.
package questions

import (
	"io"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/reader"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// The limits of a file, which may have up to 32 MB. Past one, an error matches [snakes.ErrLimit].
const (
	MaxQuestions = quiz.MaxQuestions // 2,000
	MaxLetters   = quiz.MaxLetters   // 1,000, in a question, an option, an answer or a picture's name
)

// A List is what was read.
type List struct {
	Title     string
	Questions []Question // at least one
	Notes     []Note
	Shape     Shape
}

// Shape is what [Corrections] can name in a file.
type Shape struct {
	Sheets  []string // of a workbook
	Columns []string // of a table: each one's heading, or else its first cell
}

// A Question may have options to choose from.
type Question struct {
	Ask     string // may be empty if there is a picture
	Answer  string // may be empty; with options, the text of the right ones, parted by "; "
	Picture string // a file's name as it was typed, or a data: URL; no file is opened
	Options []string
	Right   []int // the places of the right options, from 0
	Line    int   // where it starts in the file, or its row in the sheet
}

// OnBoard returns the question as a board holds it. Options are further lines, such as
// "B) Otter", and the answer has their letters too.
func (q Question) OnBoard() snakes.Question { return quiz.Question(q).OnBoard() }

// OnBoard returns every question as a board holds it, ready for a lesson.
func (l *List) OnBoard() []snakes.Question {
	if l == nil {
		return nil
	}
	var questions []snakes.Question
	for _, q := range l.Questions {
		questions = append(questions, q.OnBoard())
	}
	return questions
}

// Corrections say what a file leaves in doubt. The zero value leaves all to the reader.
type Corrections struct {
	// Ask and Answer are columns: each a heading, or a number from 1. An Answer of "none"
	// leaves the answers out. With options, Answer is the column that tells the right one.
	Ask    string
	Answer string

	// Picture is the column that names each question's picture, or "none" to read such names
	// as text. Where there are pictures, an Ask of "none" asks only them.
	Picture string

	// RightBy says how that column tells the right option: by its "number", "letter" or "text".
	RightBy string

	// Separator is the text between a question and its answer. It may be "tab", "line"
	// for answers on the next line, or "none" to keep lines whole. A "?" stays with its question.
	Separator string

	Sheet     string // of a workbook, by its name
	Heading   bool   // the first row is a heading, whatever its words
	NoHeading bool   // the first row is a question, whatever its words
}

// Read reads a file in any of the forms, which it tells by their content. The name is
// for messages. Every error is an [*Error].
func Read(r io.Reader, name string, corrections Corrections) (*List, error) {
	found := read(r, quiz.Corrections(corrections))
	shape := Shape{Sheets: found.sheets, Columns: found.draft.Columns}
	if found.err != nil {
		refusal := quiz.AsRefusal(found.err)
		return nil, &Error{
			Name:  name,
			Sheet: found.sheet,
			Line:  refusal.Line,
			Err:   refusal.Err,
			Offer: quiz.Said(refusal.Offer, say.English),
			Fix:   Corrections(refusal.Fix),
			Shape: shape,
			offer: refusal.Offer,
		}
	}
	list := &List{Title: found.draft.Title, Shape: shape}
	for _, q := range found.draft.Questions {
		list.Questions = append(list.Questions, Question(q))
	}
	for _, note := range append(found.notes, found.draft.Notes()...) {
		list.Notes = append(list.Notes, noteOf(note))
	}
	return list, nil
}

// A reading is what came of a text, or of one sheet of a workbook.
type reading struct {
	draft  *quiz.Draft
	err    error
	sheet  string
	sheets []string
	notes  []quiz.Note // on the choice of the sheet
}

func newDraft(told quiz.Corrections) *quiz.Draft {
	return &quiz.Draft{Told: told, MaxQuestions: MaxQuestions, MaxLetters: MaxLetters, ReadsPictures: true}
}

func refused(err error) reading { return reading{draft: &quiz.Draft{}, err: err} }

func read(r io.Reader, told quiz.Corrections) reading {
	if told.Heading && told.NoHeading {
		return refused(say.New("reading.heading_and_not"))
	}
	if told.RightBy != "" && !slices.Contains(quiz.AllWays(), quiz.Way(told.RightBy)) {
		return refused(say.New("reading.no_such_way", quiz.Quoted(told.RightBy)))
	}
	data, err := text.ReadAll(r)
	switch {
	case err != nil:
		return refused(err)
	case isContainer(data):
		return readWorkbook(data, told)
	case told.Sheet != "":
		return refused(say.New("reading.no_sheets"))
	}
	draft := newDraft(told)
	source, err := reader.Decode(draft, data)
	if err == nil {
		err = reader.Text(draft, source)
	}
	return reading{draft: draft, err: err}
}
