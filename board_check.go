package snakes

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/words"
)

// boardCheck fills in a board and collects what is wrong with it (R11).
type boardCheck struct {
	*Board
	faults  []Fault
	effects int
}

const noEntity = -1

func (c *boardCheck) fault(cell, entity int, sentinel error, format string, args ...any) {
	c.faults = append(c.faults, Fault{cell, entity, refuse(sentinel, format, args...)})
}

// size reports whether the size is good enough to check the rest against.
func (c *boardCheck) size() bool {
	switch size := c.Size(); {
	case size < 2:
		c.fault(0, noEntity, ErrLayout, "size %d is too small: a board has at least 2 cells", size)
	case size > MaxCells:
		c.fault(0, noEntity, ErrLimit, "size %d is past the limit of "+words.Number(MaxCells)+" cells: use a smaller board", size)
	}
	return len(c.faults) == 0
}

func (c *boardCheck) placeAll(entities []Entity) {
	c.index = make([]int32, c.Size()+1)
	c.entities = make([]Custom, 0, min(len(entities), c.Size()))
	for i, entity := range entities {
		c.place(i, entity)
		if c.effects > maxEffects {
			c.fault(0, i, ErrLimit, "the entities are past the limit of %s effects in all "+
				"(a portal that leads anywhere has one for each cell): give the portals lists of ends, or use fewer", words.Number(maxEffects))
			return
		}
	}
}

func (c *boardCheck) place(i int, entity Entity) {
	var read Custom
	// An entity is someone else's code, and may be a nil pointer.
	defer func() {
		if cause := recover(); cause != nil {
			c.fault(read.At, i, ErrEntity, "entity %d of the layout is nil or panics (%v): remove or mend it", i, cause)
		}
	}()
	read.At, read.Name = entity.Cell(), entity.Kind()
	effects, own := entity.Effects(c.Size())
	read.OneOf = slices.Clone(effects)
	c.effects += len(effects)

	if strings.TrimSpace(read.Name) == "" || !isPlainText(read.Name) {
		c.fault(read.At, i, ErrEntity, "the entity on cell %d has the kind %q: give it a name in plain text", read.At, read.Name)
		read.Name = "entity"
	}
	fault := func(sentinel error, format string, args ...any) {
		c.fault(read.At, i, sentinel, "the %s on cell %d%s", read.Name, read.At, fmt.Sprintf(format, args...))
	}
	c.checkStart(read, fault)
	if own != nil {
		fault(errors.Join(ErrEntity, own), ": %v", own)
	} else {
		c.checkEffects(read, fault)
	}
	if c.has(read.At) && c.at(read.At) == nil {
		c.entities = append(c.entities, read)
		c.index[read.At] = int32(len(c.entities))
	}
}

type faultFunc func(sentinel error, format string, args ...any)

func (c *boardCheck) checkStart(entity Custom, fault faultFunc) {
	switch cell := entity.At; {
	case !c.has(cell):
		fault(ErrOffBoard, " is off the board, whose cells are 1 to %d: move it, or change the size", c.Size())
	case cell == c.Size():
		fault(ErrLastCell, " starts on the last cell, where the game is won: move it, or change the size")
	case c.at(cell) != nil:
		fault(ErrSharedCell, " shares its cell with a %s: move or remove one of them", c.at(cell).Name)
	case cell == 1 && !c.layout.AllowFirstCell:
		fault(ErrFirstCell, " starts on the first cell: move it, or set allow_first_cell")
	}
}

func (c *boardCheck) checkEffects(entity Custom, fault faultFunc) {
	if len(entity.OneOf) == 0 {
		fault(ErrEntity, " has no effect: give it one, or remove it")
	}
	for _, effect := range entity.OneOf {
		if !c.has(effect.To) && effect.To != entity.At {
			fault(ErrOffBoard, " leads to %d, off the board: end it on a cell from 1 to %d, or change the size", effect.To, c.Size())
		}
		if effect.Miss < 0 {
			fault(ErrEntity, " costs %d turns: use a number from 0 to "+words.Number(MaxMiss)+"", effect.Miss)
		}
		if effect.Miss > MaxMiss {
			fault(ErrLimit, " costs %d turns, past the limit of "+words.Number(MaxMiss)+" at once: use fewer", effect.Miss)
		}
	}
}

func (c *boardCheck) questions() {
	for _, cell := range slices.Sorted(maps.Keys(c.layout.Questions)) {
		fault := func(sentinel error, text string) {
			c.fault(cell, noEntity, sentinel, "the question on cell %d %s", cell, text)
		}
		switch question := c.layout.Questions[cell]; {
		case !c.has(cell):
			fault(ErrOffBoard, fmt.Sprintf("is off the board, whose cells are 1 to %d: move it, or change the size", c.Size()))
		case cell == c.Size():
			fault(ErrLastCell, "is on the last cell, where the game is won: move it, or change the size")
		case c.at(cell) != nil && !c.at(cell).isJump(c.Size()):
			fault(ErrSharedCell, "shares its cell with a "+c.at(cell).Name+": move one of them; only a snake or a ladder may start there")
		case c.Label(cell) != "":
			fault(ErrSharedCell, "shares its cell with a label: keep one of them")
		case strings.TrimSpace(question.Ask) == "":
			fault(ErrLayout, "is empty: write what to ask, or remove it")
		case !isPlainText(strings.ReplaceAll(question.Ask+question.Answer, "\n", " ")):
			fault(ErrLayout, "holds a control character: remove it")
		}
	}
}

func (c *boardCheck) printing() {
	if !isPlainText(c.Name()) {
		c.fault(0, noEntity, ErrLayout, "the name %q holds a control character: remove it", c.Name())
	}
	if w := c.layout.Words; !isPlainText(w.Start + w.Finish + strings.ReplaceAll(w.Rules, "\n", " ")) {
		c.fault(0, noEntity, ErrLayout, "the words for the start, the finish or the rules hold a control character: remove it")
	}
	if columns := c.layout.Columns; columns < 0 || columns > MaxCells {
		c.fault(0, noEntity, ErrLayout, "a board cannot have %d columns: use 1 to %d, or leave it out", columns, c.Size())
	}
	for _, cell := range slices.Sorted(maps.Keys(c.layout.Labels)) {
		if !c.has(cell) {
			c.fault(cell, noEntity, ErrOffBoard, "the label on cell %d is off the board, whose cells are 1 to %d: move it, or change the size", cell, c.Size())
		}
		if label := c.Label(cell); !isPlainText(strings.ReplaceAll(label, "\n", " ")) {
			c.fault(cell, noEntity, ErrLayout, "the label %q on cell %d holds a control character: remove it", label, cell)
		}
	}
}
