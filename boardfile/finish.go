package boardfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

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
	questions := d.layout.Questions
	if d.layout.Questions = nil; !d.stopped {
		d.check()
	}
	if len(d.faults) > 0 {
		slices.SortStableFunc(d.faults, func(a, b Fault) int { return a.Line - b.Line })
		return nil, &Error{d.name, d.faults}
	}
	if questions != nil {
		d.addQuestions(questions)
	}
	if d.settlePositions(); d.layout.Size == 0 {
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
		d.stopf(d.unknown[0].at(), "the file's shape is not known: no board was found in %s; %s", words.List(keys, "or"), ourShape)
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
