package trees

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// jumps reads a collection of jumps in any shape.
func (r *reader) jumps(jumps node, kind lexicon.Kind) {
	r.Understood = true
	switch {
	case jumps.IsContainer() && jumps.Text != "":
		r.listedJump(jumps, kind)
	case kind == lexicon.Either && IsGrid(jumps):
		Grid(r.Draft, jumps)
	case kind == lexicon.Either && r.isTiles(jumps) && r.tiles(jumps):
	case jumps.Kind == syntax.List:
		for _, item := range jumps.Items {
			if r.Stopped || !r.listedJump(item, kind) { // the rest would fail alike
				return
			}
		}
	case r.isJumpObject(jumps):
		r.jumpObject(jumps, kind, nil)
	case r.countUnknownLists(jumps)[lexicon.Either] > 1:
		r.RefuseSeveral(jumps.Line(), fmt.Sprintf("it has lists of %vs under %v and other names", kind, jumps.Items[0]))
	case jumps.Kind == syntax.Map:
		for key, value := range jumps.Pairs() {
			if r.Stopped || !r.keyedJump(key, value, kind) {
				return
			}
		}
	case text.IsNumber(jumps.Text) && kind != lexicon.Either:
		r.Announce(jumps, kind)
	case jumps.Kind != syntax.Null && jumps.Text != "":
		r.listedJump(jumps, kind)
	}
}

func (r *reader) notAJump(n node, kind lexicon.Kind) bool {
	r.Faultf(n.Line(), "%v is not a %v: give a start and an end, such as [27, 8] or {from: 27, to: 8}", n, kind)
	return false
}

// listedJump reports whether the item has the shape of a jump.
func (r *reader) listedJump(item node, kind lexicon.Kind) bool {
	if !item.IsContainer() {
		return r.AddTyped(item.Line(), item.Text, kind) != nil || r.notAJump(item, kind)
	}
	if item.Text != "" { // new Snake(27, 8)
		maker := r.Name(item.Text)
		if !maker.Only(lexicon.Kinds | lexicon.Jump | lexicon.Type) {
			r.Faultf(item.Line(), "the %vs come from %.40q, and nothing is ever run: write their numbers out", kind, item.Text)
			return false
		}
		if maker.Kind != lexicon.Either {
			kind = r.Declared(syntax.At(item.Line(), syntax.Scalar, item.Text), kind)
		}
		item.Text = ""
	}
	cells := item.Items
	faults := len(r.Faults)
	kindAt := slices.IndexFunc(cells, func(n node) bool { return r.KindOf(n.Text) != lexicon.Either })
	switch {
	case item.Kind == syntax.Map, item.HoldsContainer() && r.source != Data:
		r.jumps(item, kind)
		return len(r.Faults) == faults
	case len(cells) == 1 && r.source != Data && !text.IsNumber(cells[0].Text): // (27 to 8)
		return r.listedJump(cells[0], kind)
	case len(cells) == 3 && kindAt >= 0:
		kind = r.Declared(cells[kindAt], kind)
		cells = slices.Delete(slices.Clone(cells), kindAt, kindAt+1)
	case len(cells) != 2:
		return r.notAJump(item, kind)
	}
	r.AddJump(kind, cells[0], cells[1])
	return true
}

// keyedJump reads `27: 8`, `27: {to: 8}` or `snake: [27, 8]`, and reports whether it is one of those.
func (r *reader) keyedJump(key, value node, kind lexicon.Kind) bool {
	if text.IsNumber(key.Text) {
		if value.Kind == syntax.Map {
			return r.jumpObject(value, kind, &key)
		}
		r.AddJump(kind, key, value)
		return true
	}
	name := r.Name(key.Text)
	stated := name.Ideas.Kind()
	if name.IsJumps() && stated != lexicon.Either {
		kind = r.Declared(syntax.At(key.Line(), syntax.Scalar, stated.String()), kind)
	}
	switch {
	case name.IsJumps() && value.Kind == syntax.List && len(value.Items) == 2 && text.IsNumber(value.Items[0].Text):
		return r.listedJump(value, kind)
	case name.IsJumps(), name.Only(lexicon.Positions | lexicon.Filler | lexicon.Code):
		r.jumps(value, kind)
	case name.Only(lexicon.Count | lexicon.Total):
		r.Announce(value, kind)
	case kind == lexicon.Either && name.Key != "":
		r.key(key, value)
	case value.Kind == syntax.Null && r.AddTyped(key.Line(), key.Text, kind) != nil: // YAML reads {27:8} as one key
	default:
		r.Faultf(key.Line(), "%v is not a cell where a %v starts: write each like `27: 8` or {from: 27, to: 8}", key, kind)
		return false
	}
	return true
}

func (r *reader) isJumpObject(n node) bool {
	if n.Kind != syntax.Map || len(n.Items) == 0 || text.IsNumber(n.Items[0].Text) {
		return false
	}
	for key := range n.Pairs() {
		role, _ := r.Name(key.Text).Role()
		if role.IsEnd() {
			return true
		}
	}
	return false
}

// jumpObject reads {head: 27, tail: 8} and its like. From is the start, if a key gave it.
func (r *reader) jumpObject(object node, kind lexicon.Kind, from *node) bool {
	ends := draft.Ends{lexicon.FromRole: from}
	implied := lexicon.Either
	hasColumns := false
	for key, value := range object.Pairs() {
		name := r.Name(key.Text)
		role, implies := name.Role()
		switch {
		case r.column(name, value, kind):
			hasColumns = true
		case role == lexicon.TypeRole, name.Key == "name" && r.KindOf(value.Text) != lexicon.Either:
			kind = r.Declared(value, kind)
		case role == lexicon.NoRole && r.holdsJumps(value) && !name.Has(lexicon.Harmless):
			r.refuseKey(key)
		case role == lexicon.NoRole:
			r.Ignore(key.Line(), key.Text, "the key %.40q of a jump is ignored", key.Text)
		case ends[role] != nil:
			r.Faultf(key.Line(), "%.40q gives an end of this jump for a second time: keep one", key.Text)
		default:
			ends[role] = &value
			implied = cmp.Or(implied, implies)
		}
	}
	if hasColumns && ends == (draft.Ends{}) {
		r.JoinColumns()
		return true
	}
	return r.AddEnds(ends, cmp.Or(kind, implied)) || r.notAJump(object, kind)
}

// column takes a list such as snakeHeads, which runs parallel to another. It reports whether the key is one.
func (r *reader) column(name lexicon.Name, list node, outer lexicon.Kind) bool {
	role, kind := name.Role()
	kind = cmp.Or(outer, kind)
	namesAnEnd := role.IsEnd() && role != lexicon.CellRole
	isFlatList := list.Kind == syntax.List && len(list.Items) > 0 && !list.HoldsContainer()
	isHeadStarts := name.Key == "positions" && outer == lexicon.Either
	if !namesAnEnd || !isFlatList || isHeadStarts {
		return false
	}
	values := list.Items
	if len(values) == 1 { // [27 33 21]
		values = syntax.At(list.Line(), syntax.Scalar, strings.Join(strings.Fields(values[0].Text), ", ")).AsList()
	}
	if !text.IsNumber(values[0].Text) || len(values) == 1 && kind == lexicon.Either {
		return false
	}
	r.AddColumn(role, kind, values)
	return true
}
