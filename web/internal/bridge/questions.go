package bridge

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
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
	refused, isRefused := errors.AsType[*questions.Error](err)
	if isRefused {
		return reading{Refusal: new(refused.In(b.language)), Shape: refused.Shape}, nil
	}
	if err == nil && slices.ContainsFunc(list.Questions, holdsItsPicture) {
		err = list.LoadPictures("")
	}
	if err != nil {
		return reading{}, err
	}
	found := reading{Title: list.Title, Questions: list.OnBoard(), Shape: list.Shape}
	for _, note := range list.Notes {
		found.Notes = append(found.Notes, note.In(b.language))
	}
	return found, nil
}

// holdsItsPicture is false of one that names it. The page then looks among the files that it was given.
func holdsItsPicture(question questions.Question) bool {
	return strings.HasPrefix(question.Picture, "data:")
}

// drill gives times tables, or else sums.
func drill(r struct {
	Times    []int
	Within   int
	Seed     uint64
	Language narration.Language // of the title
}) (reading, error) {
	sheet, err := lesson.Times(r.Language, r.Times...)
	if len(r.Times) == 0 {
		sheet, err = lesson.Sums(r.Language, r.Within, r.Seed)
	}
	if err != nil {
		return reading{}, err
	}
	return reading{Title: sheet.Title, Questions: sheet.Questions}, nil
}
