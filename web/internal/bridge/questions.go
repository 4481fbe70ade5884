package bridge

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/questions"
)

// A reading is a list of questions, or else a refusal. With either the page offers corrections.
type reading struct {
	Title     string
	Questions []snakes.Question
	Notes     []questions.Note
	Refusal   *questions.Note `json:",omitempty"`
	Shape     questions.Shape
}

func (b *Bridge) readQuestions(r struct{ Corrections questions.Corrections }) (reading, error) {
	list, err := questions.Read(bytes.NewReader(b.file), "the questions", r.Corrections)
	var refused *questions.Error
	if errors.As(err, &refused) {
		refusal := questions.Note{Text: placeOf(refused) + refused.Err.Error() + ".", Offer: refused.Offer, Fix: refused.Fix}
		return reading{Refusal: &refusal, Shape: refused.Shape}, nil
	}
	if err != nil {
		return reading{}, err
	}
	return reading{Title: list.Title, Questions: list.OnBoard(), Notes: list.Notes, Shape: list.Shape}, nil
}

// drill gives times tables, or else sums.
func drill(r struct {
	Times  []int
	Within int
	Seed   uint64
}) (reading, error) {
	sheet, err := lesson.Times(r.Times...)
	if len(r.Times) == 0 {
		sheet, err = lesson.Sums(r.Within, r.Seed)
	}
	if err != nil {
		return reading{}, err
	}
	return reading{Title: sheet.Title, Questions: sheet.Questions}, nil
}

func placeOf(refused *questions.Error) string {
	switch {
	case refused.Sheet != "" && refused.Line > 0:
		return fmt.Sprintf("Sheet %q, row %d: ", refused.Sheet, refused.Line)
	case refused.Sheet != "":
		return fmt.Sprintf("Sheet %q: ", refused.Sheet)
	case refused.Line > 0:
		return fmt.Sprintf("Line %d: ", refused.Line)
	}
	return ""
}
