package boardfile

import (
	"maps"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
)

// This file turns a board into the tree that both writers print.

func number(n int) node       { return node{kind: scalar, text: strconv.Itoa(n)} }
func word(text string) node   { return node{kind: scalar, text: text} }
func inQuotes(s string) node  { return node{kind: quoted, text: s} }
func (n *node) put(k, v node) { n.kind, n.items = mapping, append(n.items, k, v) }
func (n *node) push(v node)   { n.kind, n.items = list, append(n.items, v) }

func (f *File) tree() (tree node) {
	layout := f.Board.Layout()
	if layout.Name != "" {
		tree.put(word("name"), inQuotes(layout.Name))
	}
	tree.put(word("size"), number(layout.Size))
	if plain, _ := snakes.NewBoard(snakes.Layout{Size: layout.Size}); plain.Columns() != f.Board.Columns() {
		tree.put(word("columns"), number(layout.Columns))
	}
	if layout.AllowFirstCell {
		tree.put(word("allow_first_cell"), word("true"))
	}

	parts := entityTrees(layout.Entities)
	parts["labels"].items = make([]node, 0, 2*len(layout.Labels))
	for _, cell := range slices.Sorted(maps.Keys(layout.Labels)) {
		parts["labels"].put(number(cell), inQuotes(layout.Labels[cell]))
	}
	*parts["questions"] = questionsTree(layout.Questions)
	for _, position := range f.Positions {
		parts["positions"].push(number(position))
	}
	for _, name := range f.Players {
		parts["players"].push(inQuotes(name))
	}
	for _, rule := range houserule.All() {
		if value := rule.Get(f.Variant); rule.IsSet(f.Variant) && (rule.Switch || isNumeric(value)) {
			parts["rules"].put(word(rule.Key), word(value))
		} else if rule.IsSet(f.Variant) {
			parts["rules"].put(word(rule.Key), inQuotes(value))
		}
	}
	for _, key := range partKeys {
		if parts[key].kind != null {
			tree.put(word(key), *parts[key])
		}
	}
	return tree
}

var partKeys = []string{"snakes", "ladders", "power_ups", "skips", "portals", "custom", "labels", "questions", "players", "positions", "rules"}

func entityTrees(entities []snakes.Entity) map[string]*node {
	parts := map[string]*node{}
	for _, key := range partKeys {
		parts[key] = &node{}
	}
	parts["snakes"].kind, parts["ladders"].kind = mapping, mapping
	var anywhere node
	for _, entity := range entities {
		switch cell := number(entity.Cell()); e := entity.(type) {
		case snakes.Snake:
			parts["snakes"].put(cell, number(e.Tail))
		case snakes.Ladder:
			parts["ladders"].put(cell, number(e.Top))
		case snakes.PowerUp:
			parts["power_ups"].push(cell)
		case snakes.Skip:
			parts["skips"].put(cell, number(e.Miss))
		case snakes.Portal:
			ends := node{kind: list}
			for _, end := range e.Ends {
				ends.push(number(end))
			}
			if parts["portals"].put(cell, ends); len(e.Ends) == 0 {
				anywhere.push(cell)
			}
		case snakes.Custom:
			parts["custom"].push(customTree(e))
		}
	}
	if 2*len(anywhere.items) == len(parts["portals"].items) {
		*parts["portals"] = anywhere
	}
	return parts
}

func customTree(custom snakes.Custom) (tree node) {
	var effects node
	for _, effect := range custom.OneOf {
		fields := node{kind: mapping}
		if effect.To != custom.At {
			fields.put(word("to"), number(effect.To))
		}
		if effect.ExtraTurn {
			fields.put(word("extra_turn"), word("true"))
		}
		if effect.Miss != 0 {
			fields.put(word("miss"), number(effect.Miss))
		}
		effects.push(fields)
	}
	tree.put(word("kind"), inQuotes(custom.Name))
	tree.put(word("cell"), number(custom.At))
	tree.put(word("effects"), effects)
	return tree
}
