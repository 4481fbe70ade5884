package boardfile

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes/internal/houserule"
)

// readRoot reads the tree of a YAML or JSON file.
func (d *draft) readRoot(root node) {
	for key, value := range root.pairs() {
		if key.text == "kind" && value.text == saveKind {
			d.stopf(0, "this is a saved game, not a board file: go on with it by `snakes play --resume`")
			return
		}
	}
	switch {
	case root.kind == mapping:
		d.readKeys(root)
	case len(root.items) == 1 && root.items[0].kind == mapping && !isJumpObject(root.items[0]):
		d.readKeys(root.items[0])
	case len(root.items) > 0:
		d.readJumps(root, eitherKind)
	}
}

func (d *draft) readKeys(from node) {
	seen := map[string]int{}
	var heading node // a key with no value: in a typed list, the lines under it are not indented
	for key, value := range from.pairs() {
		switch above := synonyms[fold(heading.text)]; {
		case d.stopped:
			return
		case !isNumeric(key.text):
			if first, again := seen[key.text]; again && value.isContainer() {
				d.faultf(key.at(), "the key %.40q was already given on line %d: join the two", key.text, first)
			} else if synonyms[fold(key.text)] != "" {
				seen[key.text] = key.at()
			}
			d.readKey(key, value)
			if heading = (node{}); value.kind == null {
				heading = key
			}
		case heading.kind == null, above == "jumps", kindOf(above) != eitherKind:
			d.readKeyedJump(key, value, kindOf(above))
		default:
			d.stopf(key.at(), "%.40q seems to belong to %.40q: indent it", key.text, heading.text)
		}
	}
}

// readKey reads one setting of a board.
func (d *draft) readKey(key, value node) {
	d.countOther(key.at())
	ours := synonyms[fold(key.text)]
	if ours == "" {
		d.readUnknownKey(key, value)
		return
	}
	if value.kind == null {
		return
	}
	switch ours {
	case "name":
		if name, ok := d.text(value, "name"); ok && d.set("name", key.at(), name) {
			d.layout.Name = name
		}
	case "size":
		d.readSize(key, value)
	case "side":
		d.readMeasure("rows", value)
		d.readMeasure("columns", value)
	case "rows", "columns":
		d.readMeasure(ours, value)
	case "board":
		d.readWrapper(key, value)
	case "snakes", "ladders", "jumps":
		d.readJumps(value, kindOf(ours))
	case "snake_count", "ladder_count":
		d.readCount(value, kindOf(strings.TrimSuffix(ours, "_count")))
	case "dice_count", "dice_sides":
		d.readDicePart(ours, value)
	case "players":
		d.readPlayers(value)
	case "questions":
		d.readQuestions(value)
	case "positions":
		d.positions = value
	case "rules":
		d.readRules(value)
	case "allow_first_cell":
		if allow, ok := d.toggle(value, ours); ok && d.set(ours, key.at(), allow) {
			d.layout.AllowFirstCell, d.understood = allow, true
		}
	case "power_ups", "skips", "portals", "custom", "labels":
		d.understood = true
		d.readOtherEntities(ours, value)
	default:
		d.readRule(ours, value)
	}
}

// readWrapper reads a key such as "board", which may hold the size, a name, a grid or the whole board.
func (d *draft) readWrapper(key, value node) {
	switch {
	case value.kind == mapping:
		d.readKeys(value)
	case value.kind == list && holdsContainer(value):
		d.readJumps(value, eitherKind)
	case value.kind == list, isNumeric(value.text) && fold(key.text) != "game", rowsByColumns.MatchString(value.text):
		d.readSize(key, value)
	default:
		d.ignore(key, value)
	}
}

func (d *draft) text(value node, what string) (string, bool) {
	if value.isContainer() {
		d.faultf(value.at(), "%s should be text, not %v: write it in quotes", what, value)
	}
	return strings.ReplaceAll(value.text, "\t", " "), !value.isContainer()
}

func (d *draft) toggle(value node, what string) (on, ok bool) {
	on, err := houserule.ParseSwitch(value.text)
	if err != nil {
		d.fault(value.at(), fmt.Errorf("%s: %w", what, err))
	}
	return on, err == nil
}
