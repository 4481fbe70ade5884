package boardfile

import (
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// A draft is a plain layout that a reader fills in, with the line that each part
// came from. The engine checks it.
type draft struct {
	File
	layout        snakes.Layout
	entityLines   []int
	labelLines    map[int]int
	questionLines map[int]int
	positions     node
	warned        map[string]bool
	counts        []announced

	understood bool // something in the file describes a board
	others     int  // keys and lines that were not jumps
	suspect    node // an unknown key with numbers in it
	unknown    []node
	faults     []Fault
	stopped    bool // what was read is too incomplete to check
}

// A setting is a value that a file may give only once.
type setting struct {
	line  int
	value string
}

// announced is a file's own count of its snakes or ladders.
type announced struct {
	line, count int
	kind        jumpKind
}

func newDraft(name string) *draft {
	return &draft{File: File{name: name, settings: map[string]setting{}}, warned: map[string]bool{}, labelLines: map[int]int{}}
}

func (d *draft) fault(line int, err error) {
	if d.stopped {
		return
	}
	if d.faults = append(d.faults, Fault{line, err}); len(d.faults) >= maxFaults {
		d.faults, d.stopped = append(d.faults, Fault{line, errManyFaults}), true
	}
}

func (d *draft) faultf(line int, format string, args ...any) {
	if !d.stopped {
		d.fault(line, fmt.Errorf(format, args...))
	}
}

func (d *draft) stop(line int, err error) {
	d.fault(line, err)
	d.stopped = true
}

func (d *draft) stopf(line int, format string, args ...any) {
	d.stop(line, fmt.Errorf(format, args...))
}

func (d *draft) warnf(line int, format string, args ...any) {
	switch n := len(d.Warnings); {
	case n < maxWarnings:
		d.Warnings = append(d.Warnings, words.Safe(place(d.name, line)+fmt.Sprintf(format, args...)))
	case n == maxWarnings:
		d.Warnings = append(d.Warnings, words.Safe(place(d.name, line)+"further warnings are left out"))
	}
}

// warnOnce warns of a thing that may stand on many lines.
func (d *draft) warnOnce(line int, format string, args ...any) {
	if len(d.Warnings) > maxWarnings {
		return
	}
	if warning := fmt.Sprintf(format, args...); !d.warned[warning] {
		d.warned[warning] = true
		d.warnf(line, "%s", warning)
	}
}

func (d *draft) assume(sentence string) {
	if !slices.Contains(d.Assumptions, sentence) {
		d.Assumptions = append(d.Assumptions, sentence)
	}
}

// set notes a setting, and reports whether it is the first or agrees with the first.
func (d *draft) set(key string, line int, value any) bool {
	text := fmt.Sprint(value)
	if first, ok := d.settings[key]; ok && first.value != text {
		d.faultf(line, "%s is given as %.40s, but as %.40s on line %d: keep one", key, text, first.value, first.line)
		return false
	}
	d.settings[key] = setting{line, text}
	return true
}

// countOther keeps a large file that is no board from being read to its end.
func (d *draft) countOther(line int) {
	if d.others++; d.others > maxOthers {
		d.stop(line, errManyOthers)
	}
}

func (d *draft) add(line int, entity snakes.Entity) {
	if len(d.entityLines) >= snakes.MaxCells {
		d.stop(line, errManyJumps)
		return
	}
	d.layout.Entities = append(d.layout.Entities, entity)
	d.entityLines = append(d.entityLines, line)
	d.understood = true
}
