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

// End closes the file in hand. It keeps one of an unknown shape from passing for an empty board.
func (d *Draft) End() {
	d.JoinColumns()
	if len(d.Faults) == 0 && !d.Understood {
		d.refuseNoBoard()
	}
	d.Understood = false
	d.passedOver = nil
}

// refuseNoBoard lets a name or a language pass for a board with nothing on it.
func (d *Draft) refuseNoBoard() {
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

// Finish has the layout edited and then checked by the engine. It returns nil if there are faults.
func (d *Draft) Finish(edit func(*snakes.Layout)) *snakes.Board {
	d.noteStated()
	d.settleDice()
	d.settleOvershoot()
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
	if len(d.Faults) > 0 {
		slices.SortStableFunc(d.Faults, func(a, b Fault) int { return int(cmp.Or(a.File-b.File, a.Line-b.Line)) })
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
	note, doubt := d.guessSize()
	guessed := d.Layout.Size
	edit(&d.Layout)
	if note != "" && d.Layout.Size == guessed {
		d.Note("%s", note)
	}
	switch {
	case d.Layout.Size != 0:
		d.refuseSide()
	case doubt.size != 0:
		d.faultAt(doubt.place, fmt.Errorf("%.40q sounds like the size, but is not understood: add `size: %d` or `size: %d`",
			doubt.about, doubt.size, d.Size()))
	default:
		d.refuseSuspects()
	}
}

// guessSize mends a size that is plainly the side, or takes one that was passed over. It returns
// the note that says so, and the likeliest of the numbers that were passed over.
func (d *Draft) guessSize() (note string, doubt sizeDoubt) {
	_, isPlainlyTheSide := d.asSide()
	if isPlainlyTheSide && d.settings["rows"].value == "" {
		side := d.Layout.Size
		d.Layout.Size = side * side
		note = fmt.Sprintf("The size is given as %d, but the jumps reach cell %d, so it is read as the side: %d cells.",
			side, d.Highest(), d.Layout.Size)
		return note, doubt
	}
	doubt = d.likeliestSize()
	if d.Layout.Size == 0 && doubt.known {
		note = fmt.Sprintf("%.40q on line %d is read as the size after all: %d cells.", doubt.about, doubt.place.Line, doubt.size)
		d.adoptSize(doubt)
	}
	return note, doubt
}

// refuseSide gives one clear fault, in place of many, for a size that may be meant as the side.
func (d *Draft) refuseSide() {
	mayBeTheSide, _ := d.asSide()
	if !mayBeTheSide {
		return
	}
	side := d.Layout.Size
	d.stopAt(d.settings["size"].place, fmt.Errorf("the size is %d, but the jumps reach cell %d: size counts the cells, "+
		"so for a board of %d by %d give a size of %d", side, d.Highest(), side, side, side*side))
}

func (d *Draft) check() *snakes.Board {
	board, err := snakes.NewBoard(d.Layout)
	bad, isBad := errors.AsType[*snakes.BoardError](err)
	if !isBad {
		return board
	}
	isSizeAsGiven := d.settings["size"].value == fmt.Sprint(d.Layout.Size)
	isSizeBad := d.Layout.Size < 2 || d.Layout.Size > snakes.MaxCells
	for _, fault := range bad.Faults {
		var place Place
		switch {
		case fault.Entity >= 0 && fault.Entity < len(d.entityPlaces):
			place = d.entityPlaces[fault.Entity]
		case fault.Cell != 0:
			place = d.labels[fault.Cell]
		case isSizeAsGiven && isSizeBad:
			place = d.settings["size"].place
		}
		if errors.Is(fault.Err, snakes.ErrFirstCell) {
			fault.Err = fmt.Errorf("%w (in the command, --allow-first-cell)", fault.Err)
		}
		d.Faults = append(d.Faults, Fault{Place: place, Err: fault.Err})
	}
	return nil
}

// boardWithout makes the board, and only warns of what the engine refuses on a cell. Drop takes
// that out of the layout, and returns where it was given and the text to quote.
func (d *Draft) boardWithout(drop func(cell int) (Place, string)) *snakes.Board {
	board, err := snakes.NewBoard(d.Layout)
	bad, isBad := errors.AsType[*snakes.BoardError](err)
	if !isBad {
		return board
	}
	for _, fault := range bad.Faults {
		place, about := drop(fault.Cell)
		d.file = int(place.File)
		d.Ignore(int(place.Line), about, "%v; it is ignored", fault.Err)
	}
	board, _ = snakes.NewBoard(d.Layout)
	return board
}
