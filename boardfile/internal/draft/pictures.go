package draft

import (
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/photo"
)

// A stored file may hold anything under the key, and must keep opening. So a picture that cannot be used is only a warning.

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
	return d.boardWithout(func(cell int) (Place, string) {
		delete(d.Layout.Pictures, cell)
		return d.pictures[cell].place, ""
	})
}
