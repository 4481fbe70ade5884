package lesson

import (
	"fmt"
	"io"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/reader"
	"github.com/snakes/snakes/internal/text"
)

// A Sheet is some questions for an [Order], with their title.
type Sheet struct {
	Title     string
	Questions []snakes.Question
	Notes     []string // what was assumed or left out
}

// MaxLetters is the most in a question or an answer that [Read] takes.
//
// Deprecated: An order takes longer ones, up to questions.MaxLetters.
const MaxLetters = 200

const maxTextBytes = 1 << 20

// Read reads as many questions as a board holds, from up to 1 MB of text. The name is for messages.
//
// Deprecated: Use questions.Read, which also takes workbooks, pictures, larger banks and corrections,
// and give its List.OnBoard to the order.
func Read(r io.Reader, name string) (*Sheet, error) {
	sheet, err := read(r)
	if err != nil {
		return nil, quiz.AsRefusal(err).In(name)
	}
	return sheet, nil
}

func read(r io.Reader) (*Sheet, error) {
	data, err := text.ReadAll(r)
	if err != nil {
		return nil, err
	}
	draft := &quiz.Draft{MaxQuestions: MaxQuestions, MaxLetters: MaxLetters}
	source, err := reader.Decode(draft, data)
	if err != nil {
		return nil, err
	}
	if len(strings.TrimSpace(source)) > maxTextBytes {
		return nil, text.Limit(fmt.Sprintf("the file is past the limit of %d MB for questions: save only their rows and columns", maxTextBytes>>20))
	}
	err = reader.Text(draft, source)
	if err != nil {
		return nil, err
	}
	sheet := &Sheet{Title: draft.Title}
	for _, q := range draft.Questions {
		question := q.OnBoard()
		err := quiz.CheckQuestion(MaxLetters, question)
		if err != nil {
			return nil, text.Fault{Line: q.Line, Err: err}
		}
		sheet.Questions = append(sheet.Questions, question)
	}
	for _, note := range draft.Notes() {
		sheet.Notes = append(sheet.Notes, note.String())
	}
	return sheet, nil
}
