package ownform

import (
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// pictures takes a name or a data: URL for each cell, or the number of an earlier cell that has the same.
func (r reader) pictures(all node) {
	var pictures []draft.Picture
	names := map[int]string{} // by cell
	for key, value := range all.Pairs() {
		cell, _ := text.Number(key.Text) // the grammar has seen to it
		name := value.Written()
		earlier, err := text.Number(name)
		isCell := err == nil && value.Kind != syntax.Quoted
		if isCell && names[earlier] != "" {
			name = names[earlier]
		}
		if value.Kind != syntax.Null {
			names[cell] = name
			pictures = append(pictures, draft.Picture{Line: key.Line(), Cell: cell, Name: name})
		}
	}
	r.AddPictures(pictures)
}
