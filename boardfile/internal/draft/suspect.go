package draft

import (
	"fmt"

	"github.com/snakes/snakes/internal/syntax"
)

// This file refuses a number that is named like the board's size, but may well be another thing's.

type suspect struct {
	place Place
	about string
	size  int
}

// SuspectSize notes a number that may be the size or the side. Unless the size is given in another way, it is refused.
func (d *Draft) SuspectSize(about syntax.Node, size int) {
	d.suspects = append(d.suspects, suspect{place: d.place(about.Line()), about: about.String(), size: size})
}

// MayBePixels marks the size, the rows or the columns, as they were last given.
func (d *Draft) MayBePixels(measures ...string) {
	for _, key := range measures {
		measure, given := d.settings[key]
		if given {
			measure.mayBePixels = true
			d.settings[key] = measure
		}
	}
}

// setPixelsAside takes out the marked measures that make a board far larger than its jumps need.
func (d *Draft) setPixelsAside() {
	const smallestWindow, smallestTile = 200, 32
	doubtful := func(key string) int {
		if !d.settings[key].mayBePixels {
			return 0
		}
		return d.measure(key)
	}
	size, rows, columns := doubtful("size"), doubtful("rows"), doubtful("columns")
	highest := d.Highest()
	if highest == 0 {
		return
	}
	if size >= smallestWindow && size > 2*highest {
		d.setAside(fmt.Sprint("the size ", size), size, "size")
	}
	area := rows * columns
	isOnlyAWidth := d.measure("rows") == 0 && columns > max(d.measure("size"), d.Size())
	if min(rows, columns) >= smallestTile && area > 4*highest {
		d.setAside(fmt.Sprintf("%d by %d", max(rows, columns), min(rows, columns)), area, "rows", "columns")
	} else if isOnlyAWidth {
		d.setAside(fmt.Sprint("the width ", columns), 0, "columns")
	}
}

func (d *Draft) setAside(about string, cells int, measures ...string) {
	place := d.settings[measures[0]].place
	for _, key := range measures {
		delete(d.settings, key)
	}
	d.file = int(place.File)
	d.Ignore(int(place.Line), "", "%s seems to be in pixels, and is ignored", about)
	d.suspects = append(d.suspects, suspect{place: place, about: about, size: cells})
}

// refuseSuspects is for a board whose size nothing else has given.
func (d *Draft) refuseSuspects() {
	highest := d.Highest()
	for _, s := range d.suspects {
		side := min(s.size, MaxSide)
		holdsTheJumps := s.size > 0 && max(s.size, side*side) >= highest
		isTheUsualSize := s.size == d.Size() || side*side == d.Size()
		if holdsTheJumps && !isTheUsualSize {
			d.faultAt(s.place, fmt.Errorf("%s may measure the board or something else, such as a window: "+
				"give the number of cells under a name like board_size (in the command, --size)", s.about))
			return
		}
	}
}
