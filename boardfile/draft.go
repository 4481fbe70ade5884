package boardfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// A draft is a plain layout that a reader fills in, with the line that each part
// came from. The engine checks it.
type draft struct {
	File
	layout      snakes.Layout
	entityLines []int
	labelLines  map[int]int
	settings    map[string]setting // by our own key
	counts      []announced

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
	return &draft{File: File{name: name, ruleLines: map[string]int{}}, settings: map[string]setting{}, labelLines: map[int]int{}}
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
func (d *draft) warnOnce(line int, format, name string) {
	if key := format + name; len(d.Warnings) <= maxWarnings && d.settings[key].line == 0 {
		d.settings[key] = setting{line: line}
		d.warnf(line, format, name)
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

// finish hands the layout to the engine, and lists its faults with the reader's.
func (d *draft) finish(edits []Edit) (*File, error) {
	d.checkUnderstood()
	d.checkCounts()
	d.settleSize()
	d.settleDice()
	for _, edit := range edits {
		if edit != nil {
			edit(&d.layout)
		}
	}
	d.checkSide()
	if !d.stopped {
		d.check()
	}
	if len(d.faults) > 0 {
		slices.SortStableFunc(d.faults, func(a, b Fault) int { return a.Line - b.Line })
		return nil, &Error{d.name, d.faults}
	}
	if d.layout.Size == 0 {
		d.assume(fmt.Sprintf("The file gives no size, so the board has %d cells.", d.Board.Size()))
	}
	file := d.File
	return &file, nil
}

func (d *draft) check() {
	var err error
	d.Board, err = snakes.NewBoard(d.layout)
	bad, _ := errors.AsType[*snakes.BoardError](err)
	if bad == nil {
		return
	}
	for _, fault := range bad.Faults {
		var line int
		switch {
		case fault.Entity >= 0 && fault.Entity < len(d.entityLines):
			line = d.entityLines[fault.Entity]
		case fault.Cell != 0:
			line = d.labelLines[fault.Cell]
		case d.settings["size"].value == fmt.Sprint(d.layout.Size) && (d.layout.Size < 2 || d.layout.Size > snakes.MaxCells):
			line = d.settings["size"].line
		}
		if errors.Is(fault.Err, snakes.ErrFirstCell) {
			fault.Err = fmt.Errorf("%w (in the command, --allow-first-cell)", fault.Err)
		}
		d.faults = append(d.faults, Fault{line, fault.Err})
	}
}

// checkUnderstood keeps a file of an unknown shape from coming out as an empty board.
func (d *draft) checkUnderstood() {
	if len(d.faults) > 0 || len(d.layout.Entities) > 0 {
		return
	}
	var keys []string
	for _, key := range d.unknown[:min(len(d.unknown), 5)] {
		keys = append(keys, fmt.Sprintf("%.40q", key.text))
	}
	switch {
	case d.suspect.kind != null:
		d.stopf(d.suspect.at(), "the file's shape is not known: it has no snakes or ladders, unless they are in %v; %s, or remove the key", d.suspect, ourShape)
	case !d.understood && len(keys) > 0:
		d.stopf(int(d.unknown[0].line), "the file's shape is not known: no board was found in %s; %s", words.List(keys, "or"), ourShape)
	case !d.understood && d.layout.Name == "":
		d.stopf(0, "the file is empty: %s", ourShape)
	}
}

const ourShape = "write a board like `snakes: {27: 8}` and `ladders: {5: 24}`, or as a table of from and to"

func (d *draft) checkCounts() {
	if len(d.counts) == 0 || len(d.faults) > 0 {
		return
	}
	found := map[string]int{}
	for _, entity := range d.layout.Entities {
		found[entity.Kind()]++
	}
	for _, c := range d.counts {
		if kind := c.kind.String(); found[kind] != c.count {
			d.faultf(c.line, "the file announces %s but lists %d: mend the count or the list", words.Count(c.count, kind), found[kind])
		}
	}
}
