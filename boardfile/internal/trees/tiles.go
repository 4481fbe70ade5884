package trees

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// A tile is an object that has a cell's number, and perhaps a jump from there.
type tile struct {
	number node
	ends   []node
	next   node
	kind   lexicon.Kind
}

func (r *reader) isTileNumber(key node) bool {
	return r.Name(key.Text).Only(lexicon.ID | lexicon.Cell | lexicon.Count)
}

// isTiles tells tiles from jumps that have numbers of their own.
func (r *reader) isTiles(list node) bool {
	hasPlainTile := false
	for _, item := range list.Items {
		isNumbered := false
		ends := 0
		for key, value := range item.Pairs() {
			isNumbered = isNumbered || r.isTileNumber(key)
			role, _ := r.Name(key.Text).Role()
			if role.IsEnd() && value.Kind != syntax.Null && !IsPlainCell(value.Text) {
				ends++
			}
		}
		if !isNumbered {
			return false
		}
		hasPlainTile = hasPlainTile || ends < 2
	}
	return list.Kind == syntax.List && hasPlainTile
}

// tiles reports whether they leave no doubt: every cell is listed, or each jump has its kind.
func (r *reader) tiles(list node) bool {
	var tiles []tile
	lowest, highest := 1, 0
	statesEachKind := true
	for _, item := range list.Items {
		var t tile
		r.tile(item, &t)
		cell, _ := r.Number(t.number, "the tile's number")
		t.keepOnlyJumps(cell)
		lowest = min(lowest, cell)
		highest = max(highest, cell)
		if len(t.ends) > 0 && t.kind == lexicon.Either {
			statesEachKind = false
		}
		tiles = append(tiles, t)
	}
	listsEveryCell := highest-lowest+1 == len(tiles)
	if listsEveryCell {
		r.setSizeByTiles(list.Line(), lowest, highest)
	}
	isClear := listsEveryCell || statesEachKind
	for _, t := range tiles {
		if len(t.ends) == 0 && t.kind != lexicon.Either {
			r.Faultf(t.number.Line(), "the %v on tile %s leads nowhere: give its end a key such as \"to\"", t.kind, t.number.Text)
		}
		for _, end := range t.ends {
			if isClear {
				r.AddJump(t.kind, t.number, end)
			}
		}
	}
	return isClear
}

// keepOnlyJumps drops the ends by which a plain cell says that it leads nowhere, to itself or to the next.
func (t *tile) keepOnlyJumps(cell int) {
	next, _ := text.Number(t.next.Text)
	if next != cell+1 {
		t.ends = append(t.ends, t.next)
	}
	t.ends = slices.DeleteFunc(t.ends, func(end node) bool {
		to, err := text.Number(end.Text)
		isOneStep := to == cell+1 && t.kind == lexicon.Either
		return end.Kind == syntax.Null || err == nil && (to <= 0 || to == cell || isOneStep)
	})
}

// setSizeByTiles takes a tile 0 for the place before the board, if the last tile's number is a likely size.
func (r *reader) setSizeByTiles(line, lowest, highest int) {
	_, givenSize := r.PlaceOf("size")
	isSquare := math.Mod(math.Sqrt(float64(highest)), 1) == 0
	isLikelySize := givenSize == strconv.Itoa(highest) || highest%10 == 0 || isSquare
	if lowest == 0 && !isLikelySize {
		r.Stopf(line, "the tiles are numbered from 0 to %d, so it is not clear which is cell 1: "+
			"number them from 1, or give the size first", highest)
		return
	}
	r.SetSize(line, strconv.Itoa(highest))
}

func (r *reader) tile(object node, t *tile) {
	for key, value := range object.Pairs() {
		name := r.Name(key.Text)
		role, kind := name.Role()
		isPresent := value.Kind != syntax.Null && !IsPlainCell(value.Text) && value.Text != "0" && value.Text != "false"
		switch {
		case r.isTileNumber(key) && t.number.Kind == syntax.Null:
			t.number = value
		case value.Kind == syntax.Map:
			t.kind = cmp.Or(t.kind, name.Kind)
			r.tile(value, t)
		case role == lexicon.TypeRole:
			t.kind = cmp.Or(r.KindOf(value.Text), t.kind)
			if r.Name(value.Text).Has(lexicon.OtherEntity | lexicon.Again) {
				r.Declared(value, lexicon.Either) // which refuses it
			}
		case name.Has(lexicon.Next) && name.Only(lexicon.Next|lexicon.Cell|lexicon.ID):
			t.next = value
		case role == lexicon.ToRole, name.IsJumps() && text.IsNumber(value.Text):
			t.ends = append(t.ends, value)
			if isPresent {
				t.kind = cmp.Or(t.kind, kind, name.Kind)
			}
		case isPresent && len(numbersIn(value)) > 0 && name.Has(lexicon.Entities|lexicon.To):
			r.refuseKey(key)
		case isPresent:
			r.Ignore(key.Line(), key.Text, "the key %.40q of a tile is ignored", key.Text)
		}
	}
}
