package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// OurShape says what to write in place of a shape that is not known.
const OurShape = "write a board like `snakes: {27: 8}` and `ladders: {5: 24}`, or as a table of from and to"

// Size returns the number of cells, as far as it is known.
func (d *Draft) Size() int { return cmp.Or(d.Layout.Size, 100) }

// End closes the file in hand. It keeps one of an unknown shape from passing for an empty board.
func (d *Draft) End() {
	d.JoinColumns()
	if len(d.Faults) == 0 && !d.Understood {
		var found []string
		for _, thing := range d.passedOver {
			found = append(found, fmt.Sprintf("%.40q", thing.Text))
		}
		switch {
		case found != nil:
			d.Stopf(d.passedOver[0].Line(), "the file's shape is not known: no board was found in %s; %s", words.List(found, "or"), OurShape)
		case d.Layout.Name != "", d.Layout.Language != "":
		case len(d.Warnings) > 0 && !d.Several:
			d.Stopf(0, "nothing in the file can be used (%s)", d.Warnings[0])
		default:
			d.Stopf(0, "the file is empty: %s", OurShape)
		}
	}
	d.Understood, d.passedOver = false, nil
}

// Finish has the layout edited and then checked by the engine. It returns nil if there are faults.
func (d *Draft) Finish(edit func(*snakes.Layout)) *snakes.Board {
	d.noteStated()
	d.settleRules()
	d.setPixelsAside()
	d.settleSize()
	d.editSize(edit)
	for _, check := range d.checks {
		if !d.Stopped {
			check(d)
		}
	}
	var board *snakes.Board
	if !d.Stopped {
		board = d.check()
	}
	if slices.SortStableFunc(d.Faults, func(a, b Fault) int { return int(cmp.Or(a.File-b.File, a.Line-b.Line)) }); len(d.Faults) > 0 {
		return nil
	}
	if len(d.questions) > 0 {
		board = d.withQuestions()
	}
	if len(d.pictures) > 0 {
		board = d.withPictures()
	}
	if d.Layout.Size == 0 {
		d.Assume(fmt.Sprintf("The file gives no size, so the board has %d cells.", board.Size()))
	}
	return board
}

// editSize settles a size that is not given plainly, unless the edit gives one.
func (d *Draft) editSize(edit func(*snakes.Layout)) {
	var doubt sizeDoubt
	var note string
	if _, plainly := d.asSide(); plainly && d.settings["rows"].value == "" {
		note = fmt.Sprintf("The size is given as %d, but the jumps reach cell %d, so it is read as the side: %d cells.", d.Size(), d.Highest(), d.Size()*d.Size())
		d.Layout.Size *= d.Layout.Size
	} else if doubt = d.likeliestSize(); d.Layout.Size == 0 && doubt.known {
		note = fmt.Sprintf("%.40q on line %d is read as the size after all: %d cells.", doubt.about, doubt.place.Line, doubt.size)
		d.adoptSize(doubt)
	}
	before := d.Layout.Size
	if edit(&d.Layout); note != "" && d.Layout.Size == before {
		d.Note("%s", note)
	}
	if side := d.Layout.Size; side == 0 && doubt.size != 0 {
		d.faultAt(doubt.place, fmt.Errorf("%.40q sounds like the size, but is not understood: add `size: %d` or `size: %d`", doubt.about, doubt.size, d.Size()))
	} else if side == 0 {
		d.refuseSuspects()
	} else if maybe, _ := d.asSide(); maybe { // one clear fault, in place of many
		d.faultAt(d.settings["size"].place, fmt.Errorf("the size is %d, but the jumps reach cell %d: size counts the cells, so for a board of %d by %d give a size of %d",
			side, d.Highest(), side, side, side*side))
		d.Stopped = true
	}
}

func (d *Draft) check() *snakes.Board {
	board, err := snakes.NewBoard(d.Layout)
	bad, _ := errors.AsType[*snakes.BoardError](err)
	if bad == nil {
		return board
	}
	for _, fault := range bad.Faults {
		var place Place
		switch {
		case fault.Entity >= 0 && fault.Entity < len(d.entityPlaces):
			place = d.entityPlaces[fault.Entity]
		case fault.Cell != 0:
			place = d.labels[fault.Cell]
		case d.settings["size"].value == fmt.Sprint(d.Layout.Size) && (d.Layout.Size < 2 || d.Layout.Size > snakes.MaxCells):
			place = d.settings["size"].place
		}
		if errors.Is(fault.Err, snakes.ErrFirstCell) {
			fault.Err = fmt.Errorf("%w (in the command, --allow-first-cell)", fault.Err)
		}
		d.Faults = append(d.Faults, Fault{place, fault.Err})
	}
	return nil
}
