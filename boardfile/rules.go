package boardfile

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
)

func (d *draft) readRules(rules node) {
	if rules.kind != mapping {
		d.faultf(rules.at(), "rules should be a map such as {dice: 2d6, chain: true}, not %v: write one", rules)
	}
	for key, value := range rules.pairs() {
		switch ours := synonyms[fold(key.text)]; {
		case findRule(ours) != nil, ours == "allow_first_cell", ours == "dice_count", ours == "dice_sides":
			d.readKey(key, value)
		case findRule(misspelt(fold(key.text))) != nil:
			d.readUnknownKey(key, value)
		default:
			var keys []string
			for _, rule := range houserule.All() {
				keys = append(keys, rule.Key)
			}
			d.faultf(key.at(), "the rule %.40q is not known: use %s", key.text, words.List(keys, "or"))
		}
	}
}

func findRule(key string) *houserule.Rule {
	for _, rule := range houserule.All() {
		if rule.Key == key {
			return &rule
		}
	}
	return nil
}

// readDicePart reads one half of dice that are given as a count and a number of sides.
func (d *draft) readDicePart(key string, value node) {
	if n, ok := d.number(value, key); ok {
		d.set(key, value.at(), n)
	}
}

func (d *draft) settleDice() {
	if count, sides := d.settings["dice_count"], d.settings["dice_sides"]; count.line+sides.line > 0 {
		d.readRule("dice", scalarAt(max(count.line, sides.line), count.value+"d"+cmp.Or(sides.value, "6")))
	}
}

func (d *draft) readRule(key string, value node) {
	if key == "dice" && value.kind == mapping {
		for part, n := range d.fields(value, "the dice", "count", "sides") {
			d.readDicePart("dice_"+part, n)
		}
		return
	}
	text, ok := d.text(value, key)
	if !ok {
		return
	}
	if n, err := parseNumber(text); err == nil {
		text = strconv.Itoa(n)
	}
	rule := findRule(key)
	if err := rule.Set(&d.Variant, text); err != nil {
		d.fault(value.at(), fmt.Errorf("%s: %w", key, err))
	} else if d.set(key, value.at(), rule.Get(d.Variant)) {
		d.understood = true
	}
}
