package ownform

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/syntax"
)

// otherEntities reads the keys that only our own form has.
func (r reader) otherEntities(key string, value node) {
	isBareList := value.Kind == syntax.List && len(value.Items) > 0 && !value.HoldsContainer()
	switch {
	case key == "custom":
		for _, item := range value.AsList() {
			r.custom(item)
		}
	case key == "labels" && (!value.IsContainer() || isBareList):
		r.Faultf(value.Line(), "labels should be a map such as {5: \"Name a fruit\"}, not %v: write one", value)
	default:
		for _, item := range value.AsList() {
			if item.Kind != syntax.Map {
				r.onCell(key, item, syntax.At(item.Line(), syntax.Null, ""))
			}
			for cell, detail := range item.Pairs() {
				r.onCell(key, cell, detail)
			}
		}
	}
}

func (r reader) onCell(key string, at, detail node) {
	cell, ok := r.Number(at, "in "+key+", the cell")
	if !ok || r.Stopped {
		return
	}
	switch key {
	case "power_ups":
		if detail.Kind != syntax.Null {
			r.Faultf(at.Line(), "the power-up on cell %d takes no value, but has %v: list the cells, as in [12, 60]", cell, detail)
		}
		r.Add(at.Line(), snakes.PowerUp{At: cell})
	case "skips":
		r.skip(at.Line(), cell, detail)
	case "portals":
		portal := snakes.Portal{At: cell}
		for _, item := range detail.AsList() {
			end, ok := r.Number(item, "the portal's end")
			if ok {
				portal.Ends = append(portal.Ends, end)
			}
		}
		r.Add(at.Line(), portal)
	case "labels":
		r.label(cell, at, detail)
	}
}

func (r reader) label(cell int, at, detail node) {
	_, isText := r.Text(detail, "a label")
	if !isText {
		return
	}
	label := r.written(at, detail)
	isWritten := detail.Kind != syntax.Null || label != ""
	if !isWritten && detail.Text == "" && r.followsAComma(at) {
		r.Ignore(at.Line(), at.Text, "%v is taken for a cell with no label; if it belongs to the text before the comma, put that in quotes", at)
	}
	r.AddLabel(at.Line(), cell, label, isWritten)
}

// followsAComma is true of the 2 in {3: Count 1, 2}, which YAML takes for a key.
func (r reader) followsAComma(key node) bool {
	line := r.Source(key.Line())
	return len(line) <= longestLine && strings.Contains(line, ",") && !strings.Contains(line, key.Text+":")
}

func (r reader) skip(line, cell int, turns node) {
	miss := 1
	if turns.Kind != syntax.Null {
		var ok bool
		miss, ok = r.Number(turns, "the turns missed")
		if !ok {
			return
		}
	}
	if miss == 0 { // the engine would take it for "left out"
		r.Faultf(line, "the skip on cell %d costs 0 turns: give 1 or more, or remove it", cell)
		return
	}
	r.Add(line, snakes.Skip{At: cell, Miss: miss})
}

func (r reader) custom(item node) {
	faults := len(r.Faults)
	keys := []string{"kind", "cell", "effects"}
	fields := r.Fields(item, "a custom entity", keys...)
	if len(fields) < len(keys) && len(r.Faults) == faults {
		r.Faultf(item.Line(), "a custom entity needs kind, cell and effects: add what is missing")
	}
	if len(r.Faults) > faults || r.Stopped {
		return
	}
	var custom snakes.Custom
	custom.Name, _ = r.Text(fields["kind"], "kind")
	custom.At, _ = r.Number(fields["cell"], "the cell")
	for _, effect := range fields["effects"].AsList() {
		custom.OneOf = append(custom.OneOf, r.effect(effect, custom.At))
	}
	if len(r.Faults) == faults {
		r.Add(item.Line(), custom)
	}
}

func (r reader) effect(item node, cell int) snakes.Effect {
	effect := snakes.Effect{To: cell}
	fields := r.Fields(item, "an effect", "to", "extra_turn", "miss")
	if fields["to"].Kind != syntax.Null {
		effect.To, _ = r.Number(fields["to"], "to")
	}
	if fields["extra_turn"].Kind != syntax.Null {
		effect.ExtraTurn, _ = r.Switch(fields["extra_turn"], "extra_turn")
	}
	if fields["miss"].Kind != syntax.Null {
		effect.Miss, _ = r.Number(fields["miss"], "miss")
	}
	return effect
}
