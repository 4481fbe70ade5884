package boardfile

import (
	"strings"

	"github.com/snakes/snakes"
)

// readOtherEntities reads the keys that only our own form has.
func (d *draft) readOtherEntities(key string, value node) {
	switch {
	case key == "custom":
		for _, item := range asList(value) {
			d.readCustom(item)
		}
	case key == "labels" && value.kind != mapping && (value.kind != list || len(value.items) > 0 && !holdsContainer(value)):
		d.faultf(value.at(), "labels should be a map such as {5: \"Name a fruit\"}, not %v: write one", value)
	default:
		for _, item := range asList(value) {
			if item.kind != mapping {
				d.readOnCell(key, item, node{line: item.line})
			}
			for cell, detail := range item.pairs() {
				d.readOnCell(key, cell, detail)
			}
		}
	}
}

// asList takes one value, or several with commas between, for a list.
func asList(n node) []node {
	switch n.kind {
	case list:
		return n.items
	case mapping:
		return []node{n}
	case null:
		return nil
	default:
		var items []node
		for _, part := range strings.SplitN(n.text, ", ", maxInlineItems) {
			items = append(items, scalarAt(n.at(), part))
		}
		return items
	}
}

func (d *draft) readOnCell(key string, at, detail node) {
	cell, ok := d.number(at, "in "+key+", the cell")
	if !ok || d.stopped {
		return
	}
	switch key {
	case "power_ups":
		if detail.kind != null {
			d.faultf(at.at(), "the power-up on cell %d takes no value, but has %v: list the cells, as in [12, 60]", cell, detail)
		}
		d.add(at.at(), snakes.PowerUp{At: cell})
	case "skips":
		d.readSkip(at.at(), cell, detail)
	case "portals":
		portal := snakes.Portal{At: cell}
		for _, item := range asList(detail) {
			if end, ok := d.number(item, "the portal's end"); ok {
				portal.Ends = append(portal.Ends, end)
			}
		}
		d.add(at.at(), portal)
	case "labels":
		d.readLabel(at.at(), cell, detail)
	}
}

func (d *draft) readSkip(line, cell int, turns node) {
	skip, ok := snakes.Skip{At: cell, Miss: 1}, true
	if turns.kind != null {
		skip.Miss, ok = d.number(turns, "the turns missed")
	}
	if ok && skip.Miss == 0 { // the engine would take it for "left out"
		d.faultf(line, "the skip on cell %d costs 0 turns: give 1 or more, or remove it", cell)
	} else if ok {
		d.add(line, skip)
	}
}

func (d *draft) readLabel(line, cell int, value node) {
	if first, again := d.labelLines[cell]; again {
		d.faultf(line, "cell %d already has a label, on line %d: keep one", cell, first)
	}
	if len(d.labelLines) > snakes.MaxCells {
		d.stop(line, errManyJumps)
	}
	d.labelLines[cell] = line
	if label, ok := d.text(value, "a label"); ok && (value.kind != null || label != "") {
		if d.layout.Labels == nil {
			d.layout.Labels = map[int]string{}
		}
		d.layout.Labels[cell] = label
	}
}

func (d *draft) readCustom(item node) {
	faults := len(d.faults)
	fields := d.fields(item, "a custom entity", "kind", "cell", "effects")
	if item.kind == mapping && len(fields) < 3 && len(d.faults) == faults {
		d.faultf(item.at(), "a custom entity needs kind, cell and effects: add what is missing")
	}
	if len(d.faults) > faults || d.stopped {
		return
	}
	var custom snakes.Custom
	custom.Name, _ = d.text(fields["kind"], "kind")
	custom.At, _ = d.number(fields["cell"], "the cell")
	for _, effect := range asList(fields["effects"]) {
		custom.OneOf = append(custom.OneOf, d.readEffect(effect, custom.At))
	}
	if len(d.faults) == faults {
		d.add(item.at(), custom)
	}
}

func (d *draft) readEffect(item node, cell int) snakes.Effect {
	effect := snakes.Effect{To: cell}
	fields := d.fields(item, "an effect", "to", "extra_turn", "miss")
	if to := fields["to"]; to.kind != null {
		effect.To, _ = d.number(to, "to")
	}
	if extra := fields["extra_turn"]; extra.kind != null {
		effect.ExtraTurn, _ = d.toggle(extra, "extra_turn")
	}
	if miss := fields["miss"]; miss.kind != null {
		effect.Miss, _ = d.number(miss, "miss")
	}
	return effect
}

// fields returns an object's values by key. Any other key is a fault, since it
// would change the game to ignore it.
func (d *draft) fields(object node, what string, keys ...string) map[string]node {
	if object.kind != mapping {
		d.faultf(object.at(), "%s should be a map with the keys %s, not %v: write one", what, strings.Join(keys, ", "), object)
	}
	fields := map[string]node{}
	for key, value := range object.pairs() {
		ours := ""
		for _, known := range keys {
			if fold(known) == fold(key.text) {
				ours = known
			}
		}
		if _, again := fields[ours]; again || ours == "" {
			d.faultf(key.at(), "the key %.40q of %s is repeated or not known: give each of %s once", key.text, what, strings.Join(keys, ", "))
		} else {
			fields[ours] = value
		}
	}
	return fields
}
