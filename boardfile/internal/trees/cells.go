package trees

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/winding"
)

// This file reads the shapes that go through the board cell by cell.

// IsPlainCell reports whether a number of a puzzle's grid marks a cell with no jump.
func IsPlainCell(number string) bool {
	n, _ := text.Number(number)
	return n == -1
}

// IsGrid reports whether a list is the square grid of programming puzzles.
func IsGrid(n node) bool {
	return n.Kind == syntax.List && slices.ContainsFunc(n.Items, func(row node) bool {
		return row.Kind == syntax.List && (len(row.Items) > 2 || len(n.Items) == 2) && // otherwise it is a list of pairs with a bad cell
			slices.ContainsFunc(row.Items, func(cell node) bool { return IsPlainCell(cell.Text) })
	})
}

// Grid reads rows that run back and forth from the bottom left.
func Grid(d *draft.Draft, grid node) {
	side := len(grid.Items)
	for _, row := range grid.Items {
		if row.Kind != syntax.List || len(row.Items) != side {
			d.Stopf(row.Line(), "a grid of %d rows needs %d cells in each, but this row has %d: make it square", side, side, len(row.Items))
			return
		}
	}
	d.Shape = "a square grid"
	d.Assume("The grid's rows run back and forth from cell 1 at the bottom left, and -1 is a plain cell.")
	d.Note("Tokens start on 0. Puzzles with such a grid start on cell 1: for that, set the rule start to 1 (--start 1).")
	d.SetSize(grid.Line(), strconv.Itoa(side*side))
	for cell := 1; cell <= side*side && !d.Stopped; cell++ {
		row, column := winding.Place(cell, side)
		end := grid.Items[side-1-row].Items[column]
		if n, err := text.Number(end.Text); err != nil || n != -1 && n != cell {
			d.AddJump(lexicon.Either, syntax.At(end.Line(), syntax.Scalar, strconv.Itoa(cell)), end)
		}
	}
}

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
	plain := false
	for _, item := range list.Items {
		numbered, ends := false, 0
		for key, value := range item.Pairs() {
			role, _ := r.Name(key.Text).Role()
			if numbered = numbered || r.isTileNumber(key); role.IsEnd() && value.Kind != syntax.Null && !IsPlainCell(value.Text) {
				ends++
			}
		}
		if plain = plain || ends < 2; !numbered {
			return false
		}
	}
	return list.Kind == syntax.List && plain
}

// tiles reports whether they leave no doubt: every cell is listed, or each jump has its kind.
func (r *reader) tiles(list node) bool {
	var tiles []tile
	lowest, highest, stated := 1, 0, true
	for _, item := range list.Items {
		var t tile
		r.tile(item, &t)
		n, _ := r.Number(t.number, "the tile's number")
		// Plain cells say that they lead nowhere, to themselves or to the next.
		if next, _ := text.Number(t.next.Text); next != n+1 {
			t.ends = append(t.ends, t.next)
		}
		t.ends = slices.DeleteFunc(t.ends, func(end node) bool {
			to, err := text.Number(end.Text)
			return end.Kind == syntax.Null || err == nil && (to <= 0 || to == n || to == n+1 && t.kind == lexicon.Either)
		})
		lowest, highest, stated = min(lowest, n), max(highest, n), stated && (len(t.ends) == 0 || t.kind != lexicon.Either)
		tiles = append(tiles, t)
	}
	whole := highest-lowest+1 == len(tiles)
	// A tile 0 is the place before the board, unless the last tile is one short of a round number.
	if _, size := r.PlaceOf("size"); whole && lowest == 0 && size != strconv.Itoa(highest) && highest%10 != 0 && math.Mod(math.Sqrt(float64(highest)), 1) != 0 {
		r.Stopf(list.Line(), "the tiles are numbered from 0 to %d, so it is not clear which is cell 1: number them from 1, or give the size first", highest)
	} else if whole {
		r.SetSize(list.Line(), strconv.Itoa(highest))
	}
	for _, t := range tiles {
		if len(t.ends) == 0 && t.kind != lexicon.Either {
			r.Faultf(t.number.Line(), "the %v on tile %s leads nowhere: give its end a key such as \"to\"", t.kind, t.number.Text)
		}
		for _, end := range t.ends {
			if whole || stated {
				r.AddJump(t.kind, t.number, end)
			}
		}
	}
	return whole || stated
}

func (r *reader) tile(object node, t *tile) {
	for key, value := range object.Pairs() {
		name := r.Name(key.Text)
		role, kind := name.Role()
		switch isPresent := value.Kind != syntax.Null && !IsPlainCell(value.Text) && value.Text != "0" && value.Text != "false"; {
		case r.isTileNumber(key) && t.number.Kind == syntax.Null:
			t.number = value
		case value.Kind == syntax.Map:
			t.kind = cmp.Or(t.kind, name.Kind)
			r.tile(value, t)
		case role == lexicon.TypeRole:
			if t.kind = cmp.Or(r.KindOf(value.Text), t.kind); r.Name(value.Text).Has(lexicon.OtherEntity | lexicon.Again) {
				r.Declared(value, lexicon.Either)
			}
		case name.Has(lexicon.Next) && name.Only(lexicon.Next|lexicon.Cell|lexicon.ID):
			t.next = value
		case role == lexicon.ToRole, name.IsJumps() && text.IsNumber(value.Text):
			if t.ends = append(t.ends, value); isPresent {
				t.kind = cmp.Or(t.kind, kind, name.Kind)
			}
		case isPresent && len(numbersIn(value)) > 0 && name.Has(lexicon.Snake|lexicon.Ladder|lexicon.Jump|lexicon.OtherEntity|lexicon.To):
			r.refuseKey(key)
		case isPresent:
			r.Ignore(key.Line(), key.Text, "the key %.40q of a tile is ignored", key.Text)
		}
	}
}
