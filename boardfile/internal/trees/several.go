package trees

import (
	"fmt"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
)

// This file keeps several boards from being read as one. A board lists each kind of jump once.

// isListOfJumps tells {27: 8} and [[27, 8]] from one jump, such as [27, 8] or {head: 27, tail: 8}.
func (r *reader) isListOfJumps(value node) bool {
	isMapOfCells := value.Kind == syntax.Map && len(value.Items) > 0 && value.Items[0].IsNumber()
	return (isMapOfCells || value.HoldsContainer()) && len(numbersIn(value)) > 1
}

// noteList refuses a second list of one kind, where that stands in another map or has a number in its name.
func (r *reader) noteList(key node, name lexicon.Name, value node) {
	if key.Is(syntax.Adds) || !name.IsJumps() || !r.isListOfJumps(value) {
		return
	}
	first, isSecond := r.lists[name.Key]
	if !isSecond {
		r.lists[name.Key] = key
		return
	}
	if first.Text == key.Text || name.Numbered {
		r.RefuseSeveral(key.Line(), fmt.Sprintf("%v is given here, and %v on line %d", key, first, first.Line()))
	}
}

// listsBoards reports whether two items of a list each list the same kind of jump.
func (r *reader) listsBoards(list node) bool {
	listed := map[string]bool{}
	for _, item := range list.Items {
		for key, value := range item.Pairs() {
			name := r.Name(key.Text)
			if !name.IsJumps() || !r.isListOfJumps(value) {
				continue
			}
			if listed[name.Key] {
				return true
			}
			listed[name.Key] = true
		}
	}
	return false
}

// repeatsBoards reports whether XML has several elements such as <board>, each with jumps in it.
func (r *reader) repeatsBoards(key, list node) bool {
	isWordForABoard := r.Name(key.Text).Key == "board" || lexicon.IsWordForABoard(key.Text)
	if !list.Is(syntax.Repeated) || !isWordForABoard {
		return false
	}
	boards := 0
	for _, item := range list.Items {
		if r.holdsBoard(item) {
			boards++
		}
	}
	return boards > 1
}

// refuseBoards reports whether a key's value is several boards.
func (r *reader) refuseBoards(key, value node) bool {
	isSeveral := value.Kind == syntax.List && (r.repeatsBoards(key, value) || r.listsBoards(value))
	if isSeveral {
		r.RefuseSeveral(value.Line(), fmt.Sprintf("it lists %d here", len(value.Items)))
	}
	return isSeveral
}

// countUnknownLists counts the lists under names such as EASY_SNAKES.
func (r *reader) countUnknownLists(root node) (byKind [lexicon.LadderKind + 1]int) {
	for key, value := range root.Pairs() {
		if key.Is(syntax.Adds) || !r.isListOfJumps(value) || key.IsNumber() {
			continue
		}
		name := r.Name(key.Text)
		if name.Key == "" && !name.Has(lexicon.Harmless) {
			byKind[name.Ideas.Kind()]++
		}
	}
	return byKind
}
