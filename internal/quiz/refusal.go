package quiz

import (
	"errors"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// The limits of what holds the questions. A [Draft] has those of the questions themselves.
const (
	MaxOptions = 26
	MaxColumns = 200
	MaxLines   = 100_000 // that are not empty
)

// Refusals that several readers make.
var (
	ErrNoQuestions = say.New("reading.no_questions")
	ErrManyLines   = say.Refuse(snakes.ErrLimit, "reading.many_lines", say.Number(MaxLines))
	ErrManyColumns = say.Refuse(snakes.ErrLimit, "reading.many_columns", MaxColumns)
)

// TooManyQuestions is the refusal of more than a limit of them.
func TooManyQuestions(limit int) error {
	return say.Refuse(snakes.ErrLimit, "reading.many_questions", say.Number(limit))
}

// A Refusal is why a file is not read. It may offer the corrections that would read it.
type Refusal struct {
	Line  int // or 0
	Err   error
	Offer say.Text // or nil
	Fix   Corrections
}

func (r Refusal) Error() string {
	offer := Said(r.Offer, say.English)
	if offer == "" {
		return r.Err.Error()
	}
	return r.Err.Error() + "; or " + Advice(offer, r.Fix)
}

func (r Refusal) Unwrap() error { return r.Err }

// AsRefusal finds the line and the offer in any error of a reader.
func AsRefusal(err error) Refusal {
	var refusal Refusal
	var fault text.Fault
	switch {
	case errors.As(err, &refusal):
		return refusal
	case errors.As(err, &fault):
		return Refusal{Line: fault.Line, Err: fault.Err}
	}
	return Refusal{Err: err}
}

// In names the file, and the line.
func (r Refusal) In(file string) error {
	if r.Line == 0 {
		return fmt.Errorf("%s: %w", file, r)
	}
	return fmt.Errorf("%s:%d: %w", file, r.Line, r)
}
