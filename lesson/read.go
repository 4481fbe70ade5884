package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/text"
)

// A Sheet is what a file of questions holds.
type Sheet struct {
	Title     string
	Questions []snakes.Question
	Notes     []string // what was assumed or left out
}

// Read reads questions as teachers keep them: one to a line, or a table with a column of
// questions and perhaps answers, numbers or a title. The name is for messages.
func Read(r io.Reader, name string) (*Sheet, error) {
	sheet := &Sheet{}
	err := sheet.read(r)
	if fault, ok := errors.AsType[text.Fault](err); ok && fault.Line > 0 {
		return nil, fmt.Errorf("%s:%d: %w", name, fault.Line, fault.Err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return sheet, nil
}

var errManyQuestions = text.Limit(fmt.Sprintf("there are more questions than the limit of %d that a page holds: split them into several lessons", MaxQuestions))

// A few rows may be a title or a heading.
const mostRows = MaxQuestions + 10

func (s *Sheet) read(r io.Reader) error {
	source, guessed, err := text.Decode(r)
	if err != nil {
		return err
	}
	if guessed {
		s.note("The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as CSV UTF-8.")
	}
	rows, err := rowsOf(strings.ReplaceAll(text.WithoutFence(source), "\u00a0", " "))
	if err != nil {
		return err
	}
	rows, columns := s.findColumns(rows)
	for _, row := range rows {
		if err := s.add(row, columns); err != nil {
			return text.Fault{Line: row.Line, Err: err}
		}
	}
	switch {
	case len(s.Questions) == 0:
		return errors.New("there are no questions in it: write one to a line, or a column of them")
	case len(s.Questions) > MaxQuestions:
		return errManyQuestions
	}
	return nil
}

func (s *Sheet) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(s.Notes, note) && len(s.Notes) < 10 {
		s.Notes = append(s.Notes, note)
	}
}

func (s *Sheet) add(row text.Row, c columns) error {
	question := snakes.Question{Ask: field(row, c.question), Answer: field(row, c.answer)}
	s.Title = cmp.Or(s.Title, oneLine(field(row, c.title)))
	switch {
	case len(row.Fields) > c.count && strings.Join(row.Fields[c.count:], "") != "":
		return fmt.Errorf("this row has more than the table's %d columns: if its text holds the separator, put that text in double quotes", c.count)
	case question == snakes.Question{}: // a row that is only numbered
		return nil
	}
	if err := check(question); err != nil {
		return fmt.Errorf("the question %w", err)
	}
	s.Questions = append(s.Questions, question)
	return nil
}

func check(question snakes.Question) error {
	if strings.TrimSpace(question.Ask) == "" {
		return errors.New("is empty: write it, or remove its answer")
	}
	if max(utf8.RuneCountInString(question.Ask), utf8.RuneCountInString(question.Answer)) > MaxLetters {
		return text.Limit(fmt.Sprintf("%.30q, or its answer, is past the limit of %d letters: shorten it", question.Ask, MaxLetters))
	}
	if _, err := snakes.NewBoard(snakes.Layout{Questions: map[int]snakes.Question{1: question}}); err != nil {
		return fmt.Errorf("%.30q holds a control character: type it again", question.Ask)
	}
	return nil
}

// Word processors wrap right-to-left text in these marks, which the engine refuses and the pictures do not need.
var unwanted = regexp.MustCompile(`[\x{202a}-\x{202c}\x{2066}-\x{2069}\x{feff}]`)

func field(row text.Row, column int) string {
	if column < 0 || column >= len(row.Fields) {
		return ""
	}
	return strings.TrimSpace(strings.ReplaceAll(unwanted.ReplaceAllString(row.Fields[column], ""), "\t", " "))
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
