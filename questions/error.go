package questions

import (
	"fmt"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
)

// An Error says why a file was not read.
type Error struct {
	Name  string // of the file
	Sheet string // or empty
	Line  int    // or 0
	Err   error

	// As in a [Note].
	Offer string
	Fix   Corrections

	Shape Shape // as far as it was found

	offer say.Text // the same, for any language
}

// Error gives the place and the cause, and any offer with the flags of the snakes command that take it up.
func (e *Error) Error() string {
	place := e.Name
	if e.Sheet != "" {
		place += "[" + e.Sheet + "]"
	}
	refusal := quiz.Refusal{Line: e.Line, Err: e.Err, Offer: verbatim(e.Offer), Fix: quiz.Corrections(e.Fix)}
	return refusal.In(place).Error()
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// In returns the refusal in a language: a sentence with its sheet and its row or line, but not the
// file's name, and any offer. An error of the [io.Reader] keeps its own words.
func (e *Error) In(language narration.Language) Note {
	cause, isInCatalogue := e.Err.(say.Text)
	if !isInCatalogue {
		cause = verbatim(fmt.Sprint(e.Err))
	}
	place := e.place()
	if place != nil {
		cause = say.New("reading.at", place, cause)
	}
	note := Note{Offer: e.Offer, Fix: e.Fix, text: say.New("reading.sentence", cause), offer: e.offer}
	return note.In(language)
}

// place is nil where the whole file is at fault.
func (e *Error) place() say.Text {
	switch {
	case e.Sheet != "" && e.Line > 0:
		return say.New("reading.sheet_row", quiz.Quoted(e.Sheet), e.Line)
	case e.Sheet != "":
		return say.New("reading.sheet", quiz.Quoted(e.Sheet))
	case e.Line > 0:
		return say.New("reading.line", e.Line)
	}
	return nil
}
