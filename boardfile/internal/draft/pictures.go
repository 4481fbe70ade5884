package draft

import (
	"errors"
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/photo"
)

// Earlier releases ignored pictures with a warning. So that no stored file stops opening, one
// that cannot be used is still only a warning.

// A Picture is one as a file names it.
type Picture struct {
	Line, Cell int
	Name       string
}

type loadedPicture struct {
	url   string
	place Place
}

// AddPictures loads those of the file in hand.
func (d *Draft) AddPictures(pictures []Picture) {
	loaded := d.load(pictures)
	for _, picture := range pictures {
		found := loaded[picture.Name]
		_, isTaken := d.pictures[picture.Cell]
		switch {
		case found.Err != nil:
			d.Ignore(picture.Line, picture.Name, "on cell %d, %v", picture.Cell, found.Err)
		case isTaken:
			d.Ignore(picture.Line, picture.Name, "a second picture on cell %d is ignored", picture.Cell)
		default:
			d.pictures[picture.Cell] = loadedPicture{url: found.URL, place: d.place(picture.Line)}
		}
		d.Understood = true
	}
}

func (d *Draft) load(pictures []Picture) map[string]photo.Loaded {
	asGiven := map[string]photo.Loaded{}
	for _, picture := range pictures {
		asGiven[picture.Name] = photo.Loaded{URL: picture.Name}
	}
	if d.IsSave {
		return asGiven
	}
	return photo.LoadAll(d.Folder, slices.Collect(maps.Keys(asGiven)))
}

// withPictures adds those that no question has taken, to a board that is good without them.
func (d *Draft) withPictures() *snakes.Board {
	d.Layout.Pictures = map[int]string{}
	for cell, picture := range d.pictures {
		if d.Layout.Questions[cell].Picture != picture.url {
			d.Layout.Pictures[cell] = picture.url
		}
	}
	board, err := snakes.NewBoard(d.Layout)
	bad, isBad := errors.AsType[*snakes.BoardError](err)
	if !isBad {
		return board
	}
	for _, fault := range bad.Faults {
		place := d.pictures[fault.Cell].place
		d.file = int(place.File)
		d.Ignore(int(place.Line), "", "%v; it is ignored", fault.Err)
		delete(d.Layout.Pictures, fault.Cell)
	}
	board, _ = snakes.NewBoard(d.Layout)
	return board
}
