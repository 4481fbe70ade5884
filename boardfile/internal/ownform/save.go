package ownform

import "errors"

// SaveKind is the kind that a saved game gives itself.
const SaveKind = "snakes saved game"

// ErrSave refuses a saved game that is given as a board.
var ErrSave = errors.New("this is a saved game, not a board file: go on with it by `snakes play --resume`")

// IsSave reports whether a tree is that of a saved game.
func IsSave(root node) bool {
	for key, value := range root.Pairs() {
		if key.Text == "kind" && value.Text == SaveKind {
			return true
		}
	}
	return false
}
