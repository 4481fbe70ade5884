package draft

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

const (
	maxOthers   = 10_000 // keys, headings and remarks
	maxFaults   = 1_000
	maxWarnings = 20
)

// ErrManyEntities refuses more entities than a board has room for.
var ErrManyEntities = text.Limit("the file is past the limit of " + words.Number(snakes.MaxCells) + " entities: use fewer")

var errManyOthers = text.Limit("the file is past the limit of " + words.Number(maxOthers) +
	" keys or lines that are not jumps: check that this is a board file")

var errManyFaults = text.Limit("reading stopped at the limit of " + words.Number(maxFaults) + " faults: check that this is a board file")

// A Report is all that there is to say about the files.
type Report struct {
	Files       []string
	Faults      []Fault
	Stopped     bool // what was read is too incomplete to check
	Final       bool // to read the file in another syntax would only hide the fault
	Assumptions []string
	Notes       []string
	Warnings    []string

	file    int               // in hand
	sources []func() []string // by file, its lines
	warned  map[string]bool
}

// A Place is a line of one of the files. Line 0 is the file as a whole.
type Place struct{ File, Line int32 }

// A Fault is an error in its place.
type Fault struct {
	Place
	Err error
}

// Begin turns to the next file.
func (r *Report) Begin(name, source string) {
	const mostLines = 5_000_000
	r.file = len(r.Files)
	r.Files = append(r.Files, name)
	r.sources = append(r.sources, sync.OnceValue(func() []string { return strings.SplitN(source, "\n", mostLines) }))
}

func (r *Report) clone() Report {
	c := *r
	c.Faults = slices.Clone(r.Faults)
	c.warned = maps.Clone(r.warned)
	c.Assumptions = slices.Clip(r.Assumptions)
	c.Notes = slices.Clip(r.Notes)
	c.Warnings = slices.Clip(r.Warnings)
	return c
}

func (r *Report) place(line int) Place { return Place{File: int32(r.file), Line: int32(line)} }

// where names a place for a message about the file in hand.
func (r *Report) where(p Place) string {
	if int(p.File) != r.file {
		return fmt.Sprintf("line %d of %s", p.Line, r.Files[p.File])
	}
	return fmt.Sprintf("line %d", p.Line)
}

// Prefix begins a message about a line of a file. Either may be left out.
func Prefix(file string, line int) string {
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

// Source returns a line of the file in hand, as it was typed.
func (r *Report) Source(line int) string {
	lines := r.sources[r.file]()
	if 1 <= line && line <= len(lines) {
		return lines[line-1]
	}
	return ""
}

func (r *Report) faultAt(p Place, err error) {
	if r.Stopped {
		return
	}
	r.Faults = append(r.Faults, Fault{Place: p, Err: err})
	if len(r.Faults) >= maxFaults {
		r.Faults = append(r.Faults, Fault{Place: p, Err: errManyFaults})
		r.Stopped = true
	}
}

func (r *Report) stopAt(p Place, err error) {
	r.faultAt(p, err)
	r.Stopped = true
}

// Faultf notes a fault, after which reading goes on.
func (r *Report) Faultf(line int, format string, args ...any) {
	if !r.Stopped {
		r.faultAt(r.place(line), fmt.Errorf(format, args...))
	}
}

// Stop notes a fault that ends the reading. An error that knows its own line keeps that.
func (r *Report) Stop(line int, err error) {
	fault, knowsItsLine := errors.AsType[text.Fault](err)
	if knowsItsLine {
		r.stopAt(r.place(fault.Line), fault.Err)
		return
	}
	r.stopAt(r.place(line), err)
}

// Stopf is Stop with a message.
func (r *Report) Stopf(line int, format string, args ...any) {
	r.Stop(line, fmt.Errorf(format, args...))
}

// Refuse is Stopf for a fault that holds in whichever syntax the file is read.
func (r *Report) Refuse(line int, format string, args ...any) {
	r.Final = r.Final || !r.Stopped
	r.Stopf(line, format, args...)
}

// RefuseSeveral ends the reading of a file that has more than one board. The sign is what shows that.
func (r *Report) RefuseSeveral(line int, sign string) {
	r.Refuse(line, "the file seems to hold several boards, as %s: keep one to a file", sign)
}

// Ignore warns, once, of something that is no part of the board. It quotes the line, or
// if that is long, the stretch that begins with about.
func (r *Report) Ignore(line int, about, format string, args ...any) {
	const longest = 80
	warning := fmt.Sprintf(format, args...)
	if r.warned == nil {
		r.warned = map[string]bool{}
	}
	key := fmt.Sprint(r.file, warning, about)
	if len(r.Warnings) > maxWarnings || r.warned[key] {
		return
	}
	quote := strings.TrimSpace(r.Source(line))
	if len(quote) > longest {
		quote = quote[max(strings.Index(quote, about), 0):]
	}
	r.warned[key] = true
	warning = fmt.Sprintf("%s, in `%.*s`", warning, longest, quote)
	if len(r.Warnings) == maxWarnings {
		warning = "further warnings are left out"
	}
	r.Warnings = append(r.Warnings, words.Safe(Prefix(r.Files[r.file], line)+warning))
}

// Assume notes what the file left unsaid.
func (r *Report) Assume(sentence string) {
	if len(r.Assumptions) < maxWarnings && !slices.Contains(r.Assumptions, sentence) {
		r.Assumptions = append(r.Assumptions, sentence)
	}
}

// Note tells of a reading that the file's author may not expect.
func (r *Report) Note(format string, args ...any) {
	r.Notes = append(r.Notes, words.Safe(fmt.Sprintf(format, args...)))
}
