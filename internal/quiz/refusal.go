package quiz

import (
	"errors"
	"fmt"

	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// The limits of what holds the questions. A [Draft] has those of the questions themselves.
const (
	MaxOptions = 26
	MaxColumns = 200
	MaxLines   = 100_000 // that are not empty
)

// Refusals that several readers make.
var (
	ErrNoQuestions = errors.New("there are no questions in it: write one to a line, or a column of them")
	ErrManyLines   = text.Limit("there are more lines than the limit of " + words.Number(MaxLines) + ": keep only those with questions")
	ErrManyColumns = text.Limit("there are more columns than the limit of " + words.Number(MaxColumns) + ": keep only those with questions, options and answers")
)

// A Refusal is why a file is not read. It may offer the corrections that would read it.
type Refusal struct {
	Line  int // or 0
	Err   error
	Offer string
	Fix   Corrections
}

func (r Refusal) Error() string {
	if r.Offer == "" {
		return r.Err.Error()
	}
	return r.Err.Error() + "; or " + Advice(r.Offer, r.Fix)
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
