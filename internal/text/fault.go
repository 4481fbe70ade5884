package text

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
)

// A Fault is an error on a line, from 1.
type Fault struct {
	Line int
	Err  error
}

func (f Fault) Error() string { return f.Err.Error() }
func (f Fault) Unwrap() error { return f.Err }

// Faultf makes a [Fault].
func Faultf(line int, format string, args ...any) error {
	return Fault{Line: line, Err: fmt.Errorf(format, args...)}
}

// A Limit is an error that matches [snakes.ErrLimit].
type Limit string

func (l Limit) Error() string { return string(l) }
func (Limit) Unwrap() error   { return snakes.ErrLimit }

// LineAt returns the number of the line that holds a byte.
func LineAt(text string, offset int) int {
	return 1 + strings.Count(text[:max(0, min(offset, len(text)))], "\n")
}
