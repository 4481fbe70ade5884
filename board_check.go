package snakes

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// placeAndCheck puts the entities on a new board, and returns all that is wrong with it (R11).
func (b *Board) placeAndCheck(entities []Entity) []Fault {
	err := checkSize(b.Size())
	if err != nil {
		return []Fault{{Entity: noEntity, Err: err}} // nothing else can be checked against it
	}
	return slices.Concat(b.placeAll(entities), b.checkQuestions(), b.checkPrinting())
}

const noEntity = -1

// checkSize is R1.
func checkSize(size int) error {
	if size < 2 {
		return refusal.New(ErrLayout, "size %d is too small: a board has at least 2 cells", size)
	}
	if size > MaxCells {
		return refusal.New(ErrLimit, "size %d is past the limit of %s cells: use a smaller board", size, words.Number(MaxCells))
	}
	return nil
}

func (b *Board) placeAll(entities []Entity) []Fault {
	b.byCell = make([]*Custom, b.Size()+1)
	var faults []Fault
	effects := 0
	for i, entity := range entities {
		read, errs := b.place(entity, i)
		for _, err := range errs {
			faults = append(faults, Fault{Cell: read.At, Entity: i, Err: err})
		}
		effects += len(read.OneOf)
		if effects > maxEffects {
			err := refusal.New(ErrLimit, "the entities are past the limit of %s effects in all "+
				"(a portal that leads anywhere has one for each cell): give the portals lists of ends, or use fewer", words.Number(maxEffects))
			return append(faults, Fault{Entity: i, Err: err})
		}
	}
	return faults
}

// place reads what an entity says of itself, checks that (R11), and keeps it if its cell is free.
func (b *Board) place(entity Entity, index int) (read Custom, errs []error) {
	// An entity is someone else's code, and may be a nil pointer.
	defer func() {
		cause := recover()
		if cause != nil {
			errs = append(errs, refusal.New(ErrEntity, "entity %d of the layout is nil or panics (%v): remove or mend it", index, cause))
		}
	}()
	read.At = entity.Cell()
	read.Name = entity.Kind()
	effects, complaint := entity.Effects(b.Size())
	read.OneOf = slices.Clone(effects)

	if strings.TrimSpace(read.Name) == "" || !words.IsPlain(read.Name) {
		errs = append(errs, refusal.New(ErrEntity, "the entity on cell %d has the kind %q: give it a name in plain text", read.At, read.Name))
		read.Name = "entity"
	}
	err := b.checkStart(read)
	if err != nil {
		errs = append(errs, err)
	}
	if complaint != nil {
		errs = append(errs, read.refuse(errors.Join(ErrEntity, complaint), ": %v", complaint))
	} else {
		errs = append(errs, b.checkEffects(read)...)
	}
	if b.has(read.At) && b.at(read.At) == nil {
		b.entities = append(b.entities, &read)
		b.byCell[read.At] = &read
	}
	return read, errs
}

// refuse makes an error that begins by naming the entity.
func (c Custom) refuse(reason error, format string, args ...any) error {
	return refusal.New(reason, "the %s on cell %d%s", c.Name, c.At, fmt.Sprintf(format, args...))
}

func (b *Board) checkStart(entity Custom) error {
	cell := entity.At
	switch {
	case !b.has(cell):
		return entity.refuse(ErrOffBoard, " is off the board, whose cells are 1 to %d: move it, or change the size", b.Size())
	case cell == b.Size():
		return entity.refuse(ErrLastCell, " starts on the last cell, where the game is won: move it, or change the size")
	case b.at(cell) != nil:
		return entity.refuse(ErrSharedCell, " shares its cell with a %s: move or remove one of them", b.at(cell).Name)
	case cell == 1 && !b.layout.AllowFirstCell:
		return entity.refuse(ErrFirstCell, " starts on the first cell: move it, or set allow_first_cell")
	}
	return nil
}

func (b *Board) checkEffects(entity Custom) []error {
	if len(entity.OneOf) == 0 {
		return []error{entity.refuse(ErrEntity, " has no effect: give it one, or remove it")}
	}
	var errs []error
	for _, effect := range entity.OneOf {
		offBoard := !b.has(effect.To) && effect.To != entity.At
		mayStay := entity.Name != Snake{}.Kind() && entity.Name != Portal{}.Kind()
		if offBoard && effect.To == 0 && mayStay {
			errs = append(errs, entity.refuse(ErrOffBoard, " has an effect whose To is 0 or left out: "+
				"write To: %d to leave the token where it is, or name another cell from 1 to %d", entity.At, b.Size()))
		} else if offBoard {
			errs = append(errs, entity.refuse(ErrOffBoard,
				" leads to %d, off the board: end it on a cell from 1 to %d, or change the size", effect.To, b.Size()))
		}
		if effect.Miss < 0 {
			errs = append(errs, entity.refuse(ErrEntity, " costs %d turns: use a number from 0 to %s", effect.Miss, words.Number(MaxMiss)))
		}
		if effect.Miss > MaxMiss {
			errs = append(errs, entity.refuse(ErrLimit, " costs %d turns, past the limit of %s at once: use fewer", effect.Miss, words.Number(MaxMiss)))
		}
	}
	return errs
}

func (b *Board) checkQuestions() []Fault {
	var faults []Fault
	for _, cell := range slices.Sorted(maps.Keys(b.layout.Questions)) {
		err := b.checkQuestion(cell, b.layout.Questions[cell])
		if err != nil {
			faults = append(faults, Fault{Cell: cell, Entity: noEntity, Err: err})
		}
	}
	return faults
}

func (b *Board) checkQuestion(cell int, question Question) error {
	refuse := func(reason error, format string, args ...any) error {
		return refusal.New(reason, "the question on cell %d %s", cell, fmt.Sprintf(format, args...))
	}
	switch {
	case !b.has(cell):
		return refuse(ErrOffBoard, "is off the board, whose cells are 1 to %d: move it, or change the size", b.Size())
	case cell == b.Size():
		return refuse(ErrLastCell, "is on the last cell, where the game is won: move it, or change the size")
	case b.at(cell) != nil && !b.at(cell).isSnakeOrLadder(b.Size()):
		return refuse(ErrSharedCell, "shares its cell with a %s: move one of them; only a snake or a ladder may start there", b.at(cell).Name)
	case b.Label(cell) != "":
		return refuse(ErrSharedCell, "shares its cell with a label: keep one of them")
	case b.layout.Pictures[cell] != "":
		return refuse(ErrSharedCell, "shares its cell with a picture: make that the question's own")
	case strings.TrimSpace(question.Ask) == "" && question.Picture == "":
		return refuse(ErrLayout, "is empty: write what to ask, or remove it")
	case !words.ArePlainLines(question.Ask + question.Answer):
		return refuse(ErrLayout, "holds a control character: remove it")
	}
	return nil
}

func (c *Custom) isSnakeOrLadder(size int) bool {
	if len(c.OneOf) == 0 {
		return c.Name == Snake{}.Kind() || c.Name == Ladder{}.Kind() // its own fault is enough
	}
	switch c.plainest(size).(type) {
	case Snake, Ladder:
		return true
	}
	return false
}

func (b *Board) checkPrinting() []Fault {
	var faults []Fault
	add := func(cell int, reason error, format string, args ...any) {
		faults = append(faults, Fault{Cell: cell, Entity: noEntity, Err: refusal.New(reason, format, args...)})
	}
	layout := b.layout
	if !words.IsPlain(layout.Name) {
		add(0, ErrLayout, "the name %q holds a control character: remove it", layout.Name)
	}
	if !words.IsPlain(layout.Words.Start+layout.Words.Finish) || !words.ArePlainLines(layout.Words.Rules) {
		add(0, ErrLayout, "the words for the start, the finish or the rules hold a control character: remove it")
	}
	if !words.IsPlain(layout.Language) {
		add(0, ErrLayout, "the language %q holds a control character: remove it", layout.Language)
	}
	if layout.Columns < 0 || layout.Columns > MaxCells {
		add(0, ErrLayout, "a board cannot have %d columns: use 1 to %d, or leave it out", layout.Columns, layout.Size)
	}
	for _, cell := range slices.Sorted(maps.Keys(layout.Labels)) {
		if !b.has(cell) {
			add(cell, ErrOffBoard, "the label on cell %d is off the board, whose cells are 1 to %d: move it, or change the size", cell, layout.Size)
		}
		if !words.ArePlainLines(layout.Labels[cell]) {
			add(cell, ErrLayout, "the label %q on cell %d holds a control character: remove it", layout.Labels[cell], cell)
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(layout.Pictures)) {
		if !b.has(cell) {
			add(cell, ErrOffBoard, "the picture on cell %d is off the board, whose cells are 1 to %d: move it, or change the size", cell, layout.Size)
		}
	}
	return faults
}
