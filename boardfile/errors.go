package boardfile

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/internal/words"
)

// An Error lists what is wrong with a file. The engine's errors, such as
// [snakes.ErrFirstCell] and [snakes.ErrLimit], can be found in it with [errors.Is].
type Error struct {
	File   string
	Faults []Fault
}

// A Fault is one thing that is wrong with a file.
type Fault struct {
	Line int // from 1; 0 if no one line is to blame
	Err  error
}

// Error gives a line to each of the first 200 faults.
func (e *Error) Error() string {
	const most = 200
	var lines []string
	for _, fault := range e.Faults[:min(len(e.Faults), most)] {
		lines = append(lines, place(e.File, fault.Line)+fmt.Sprint(fault.Err))
	}
	if more := len(e.Faults) - most; more > 0 {
		lines = append(lines, place(e.File, 0)+"and "+words.Count(more, "more fault"))
	}
	return words.Safe(strings.Join(lines, "\n"))
}

// Unwrap returns the error of each fault.
func (e *Error) Unwrap() []error {
	errs := make([]error, len(e.Faults))
	for i, fault := range e.Faults {
		errs[i] = fault.Err
	}
	return errs
}

func place(file string, line int) string {
	switch {
	case file == "" && line == 0:
		return ""
	case line == 0:
		return file + ": "
	case file == "":
		return fmt.Sprintf("line %d: ", line)
	}
	return fmt.Sprintf("%s, line %d: ", file, line)
}
