package questions

import (
	"errors"
	"maps"
	"slices"

	"github.com/snakes/snakes/internal/photo"
)

// LoadPictures puts each picture in place of its name, as a data: URL: upright, and no larger than a
// cell or a card needs. It reads only inside the folder; with "" it takes only data: URLs. The error
// names every picture that cannot be used.
func (l *List) LoadPictures(folder string) error {
	var names []string
	for _, question := range l.OnBoard() {
		if question.Picture != "" {
			names = append(names, question.Picture)
		}
	}
	loaded := photo.LoadAll(folder, names)
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(loaded)) {
		faults = append(faults, loaded[name].Err)
	}
	err := errors.Join(faults...)
	if err != nil || names == nil {
		return err
	}
	for i, question := range l.Questions {
		l.Questions[i].Picture = loaded[question.Picture].URL
	}
	return nil
}
