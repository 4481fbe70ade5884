package boardfile

import (
	"cmp"
	"slices"

	"github.com/snakes/snakes"
)

// addJump adds a snake or a ladder. It never turns one round: that is for the
// engine to refuse.
func (d *draft) addJump(kind jumpKind, from, to node) {
	start, startOK := d.number(from, "the start")
	end, endOK := d.number(to, "the end")
	if !startOK || !endOK {
		return
	}
	if kind == eitherKind {
		if start == end {
			d.faultf(from.at(), "the jump from %d to %d goes nowhere: mend it or remove it", start, end)
			return
		}
		d.assume("A jump with no kind is a snake if it goes down, and a ladder if it goes up.")
	}
	if kind == snakeKind || kind == eitherKind && end < start {
		d.add(from.at(), snakes.Snake{Head: start, Tail: end})
	} else {
		d.add(from.at(), snakes.Ladder{Bottom: start, Top: end})
	}
}

// readJumps reads a collection of jumps in any shape.
func (d *draft) readJumps(jumps node, kind jumpKind) {
	d.understood = true
	switch {
	case kind == eitherKind && isGrid(jumps):
		d.readGrid(jumps)
	case jumps.kind == list:
		for _, item := range jumps.items {
			if !d.stopped {
				d.readListedJump(item, kind)
			}
		}
	case isJumpObject(jumps):
		d.readJumpObject(jumps, kind, nil)
	case jumps.kind == mapping:
		for key, value := range jumps.pairs() {
			if !d.stopped {
				d.readKeyedJump(key, value, kind)
			}
		}
	case isNumeric(jumps.text) && kind != eitherKind:
		d.readCount(jumps, kind)
	case jumps.kind != null && jumps.text != "" && !d.readPairs(jumps.at(), jumps.text, kind):
		d.notAJump(jumps, kind)
	}
}

func (d *draft) readCount(value node, kind jumpKind) {
	if count, ok := d.number(value, "the count of "+kind.String()+"s"); ok {
		d.counts = append(d.counts, announced{value.at(), count, kind})
	}
}

func (d *draft) notAJump(n node, kind jumpKind) {
	d.faultf(n.at(), "%v is not a %v: give a start and an end, such as [27, 8] or {from: 27, to: 8}", n, kind)
}

func (d *draft) readListedJump(item node, kind jumpKind) {
	switch {
	case item.kind == list:
		d.readTuple(item, kind)
	case item.kind == mapping:
		d.readJumps(item, kind)
	case !d.readPairs(item.at(), item.text, kind):
		d.notAJump(item, kind)
	}
}

// readTuple reads [27, 8], with or without a kind among the numbers.
func (d *draft) readTuple(tuple node, kind jumpKind) {
	cells := tuple.items
	if i := slices.IndexFunc(cells, func(n node) bool { return kindOf(n.text) != eitherKind }); len(cells) == 3 && i >= 0 {
		kind = d.declared(cells[i], kind)
		cells = slices.Delete(slices.Clone(cells), i, i+1)
	}
	if len(cells) != 2 {
		d.notAJump(tuple, kind)
		return
	}
	d.addJump(kind, cells[0], cells[1])
}

// readKeyedJump reads `27: 8`, `27: {to: 8}` or `snake: [27, 8]`.
func (d *draft) readKeyedJump(key, value node, kind jumpKind) {
	switch ours := synonyms[fold(key.text)]; {
	case isNumeric(key.text) && value.kind == mapping:
		d.readJumpObject(value, kind, &key)
	case isNumeric(key.text):
		d.addJump(kind, key, value)
	case kindOf(ours) != eitherKind && value.kind == list && len(value.items) == 2 && isNumeric(value.items[0].text):
		d.readTuple(value, d.declared(key, kind))
	case kindOf(ours) != eitherKind:
		d.readJumps(value, d.declared(scalarAt(key.at(), ours), kind))
	case kind == eitherKind && slices.Contains([]string{"power_ups", "skips", "portals", "custom"}, ours):
		d.readKey(key, value)
	case value.kind == null && d.readPairs(key.at(), key.text, kind): // YAML reads {27:8} as one key
	default:
		d.faultf(key.at(), "%v is not a cell where a %v starts: write each like `27: 8` or {from: 27, to: 8}", key, kind)
	}
}

// declared reads a jump's own word for its kind, which must agree with the list that it is in.
func (d *draft) declared(word node, outer jumpKind) jumpKind {
	switch kind := kindOf(word.text); {
	case word.text == "" || word.kind == null:
	case kind == eitherKind:
		d.faultf(word.at(), "the type %v is not known: write snake or ladder; other entities go under power_ups, skips, portals or custom in a YAML file", word)
	case outer != eitherKind && kind != outer:
		d.faultf(word.at(), "a %v stands among the %vs: move it, or mend its type", kind, outer)
	default:
		return kind
	}
	return outer
}

func isJumpObject(n node) bool {
	if n.kind != mapping || len(n.items) == 0 || isNumeric(n.items[0].text) {
		return false
	}
	for key := range n.pairs() {
		if role, _ := roleOf(key.text); role > typeRole {
			return true
		}
	}
	return false
}

// readJumpObject reads {head: 27, tail: 8} and its like. From is the start, if a key gave it.
func (d *draft) readJumpObject(object node, kind jumpKind, from *node) {
	var ends jumpEnds
	ends.byRole[fromRole] = from
	for key, value := range object.pairs() {
		switch role, implied := roleOf(key.text); {
		case role == noRole && fold(key.text) == "name" && kindOf(value.text) != eitherKind:
			kind = d.declared(value, kind)
		case role == noRole && holdsJumps(value):
			d.ignore(key, value)
		case role == noRole:
			d.warnOnce(key.at(), "the key %.40q of a jump is ignored", key.text)
		case role == typeRole:
			kind = d.declared(value, kind)
		case ends.byRole[role] != nil:
			d.faultf(key.at(), "%.40q gives an end of this jump for a second time: keep one", key.text)
		default:
			ends.byRole[role], ends.implied = &value, cmp.Or(ends.implied, implied)
		}
	}
	if !d.addEnds(ends, kind) {
		d.notAJump(object, kind)
	}
}

// jumpEnds are the two ends of a jump, by the roles that their names gave them.
type jumpEnds struct {
	byRole  [cellRole + 1]*node
	implied jumpKind
}

// addEnds reports whether there was just one start and one end.
func (d *draft) addEnds(ends jumpEnds, kind jumpKind) bool {
	kind = cmp.Or(kind, ends.implied)
	from, to, start, end := ends.byRole[fromRole], ends.byRole[toRole], ends.byRole[bottomRole], ends.byRole[topRole]
	if kind == snakeKind {
		start, end = end, start
	}
	if from != nil && start != nil || to != nil && end != nil {
		return false
	}
	from, to = cmp.Or(from, start, ends.byRole[cellRole]), cmp.Or(to, end)
	if from == nil || to == nil {
		return false
	}
	d.addJump(kind, *from, *to)
	return true
}
