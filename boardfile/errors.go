package boardfile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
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
	File string // if it is not that of the Error, as when a board is read from several
}

// Error gives a line to each of the first 200 faults.
func (e *Error) Error() string {
	const most = 200
	var lines []string
	for _, fault := range e.Faults[:min(len(e.Faults), most)] {
		lines = append(lines, draft.Prefix(cmp.Or(fault.File, e.File), fault.Line)+fmt.Sprint(fault.Err))
	}
	more := len(e.Faults) - most
	if more > 0 {
		lines = append(lines, draft.Prefix(e.File, 0)+"and "+words.Count(more, "more fault"))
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

// fileError has one fault, for which no one line is to blame.
func fileError(name string, err error) *Error {
	return &Error{File: name, Faults: []Fault{{Err: err}}}
}

func errorOf(d *draft.Draft) *Error {
	bad := &Error{File: d.Files[0]}
	for _, fault := range d.Faults {
		bad.Faults = append(bad.Faults, faultOf(d, fault))
	}
	return bad
}

func faultOf(d *draft.Draft, fault draft.Fault) Fault {
	if fault.File == 0 {
		return Fault{Line: int(fault.Line), Err: fault.Err}
	}
	return Fault{Line: int(fault.Line), Err: fault.Err, File: d.Files[fault.File]}
}
