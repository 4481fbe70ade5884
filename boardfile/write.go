package boardfile

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
)

// WriteYAML writes the file in our own form, laid out for editing by hand.
func (f *File) WriteYAML(w io.Writer) error {
	return f.write(w, func(out *bytes.Buffer, tree node) {
		for key, value := range tree.pairs() {
			out.WriteString(key.text + ":")
			if len(value.items) == 0 || value.kind == list && !holdsContainer(value) {
				out.WriteString(" " + inline(value, false) + "\n")
				continue
			}
			out.WriteString("\n")
			for _, line := range itemTexts(value, false) {
				if value.kind == list {
					line = "- " + line
				}
				out.WriteString("  " + line + "\n")
			}
		}
	})
}

// WriteJSON writes the file in our own form as JSON. The keys size, snakes and
// ladders are always there, and the others only where they are not the default.
func (f *File) WriteJSON(w io.Writer) error {
	return f.write(w, func(out *bytes.Buffer, tree node) {
		writeJSONObject(out, tree, "")
		out.WriteString("\n")
	})
}

func (f *File) write(w io.Writer, format func(*bytes.Buffer, node)) error {
	if f == nil || f.Board.Size() == 0 || w == nil {
		return snakes.ErrNotMade
	}
	var out bytes.Buffer
	format(&out, f.tree())
	_, err := w.Write(out.Bytes())
	return err
}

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
	for _, cell := range slices.Sorted(maps.Keys(layout.Labels)) {
		parts["labels"].put(number(cell), inQuotes(layout.Labels[cell]))
	}
	for _, name := range f.Players {
		parts["players"].push(inQuotes(name))
	}
	for _, rule := range houserule.All() {
		if value := rule.Get(f.Variant); rule.IsSet(f.Variant) && (rule.Switch || isCount(value)) {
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

var partKeys = []string{"snakes", "ladders", "power_ups", "skips", "portals", "custom", "labels", "players", "rules"}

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

// writeJSONObject gives each key a line, and wraps long values.
func writeJSONObject(out *bytes.Buffer, tree node, indent string) {
	separator := "{\n"
	for key, value := range tree.pairs() {
		out.WriteString(separator + indent + `  "` + key.text + `": `)
		separator = ",\n"
		switch value.kind {
		case mapping:
			writeWrapped(out, "{", slices.Values(itemTexts(value, true)), "}", indent+"  ")
		case list:
			writeWrapped(out, "[", slices.Values(itemTexts(value, true)), "]", indent+"  ")
		default:
			out.WriteString(inline(value, true))
		}
	}
	out.WriteString("\n" + indent + "}")
}

func writeWrapped(out *bytes.Buffer, opener string, items iter.Seq[string], closer, indent string) {
	const width = 90
	out.WriteString(opener)
	used := 0
	for item := range items {
		switch {
		case used == 0:
		case used+len(item) > width:
			out.WriteString(",\n  " + indent)
			used = 0
		default:
			out.WriteString(", ")
		}
		out.WriteString(item)
		used += len(item) + len(", ")
	}
	out.WriteString(closer)
}

func itemTexts(n node, asJSON bool) (texts []string) {
	for key, value := range n.pairs() {
		if asJSON {
			key.text = `"` + key.text + `"`
		}
		texts = append(texts, key.text+": "+inline(value, asJSON))
	}
	for i := 0; n.kind == list && i < len(n.items); i++ {
		texts = append(texts, inline(n.items[i], asJSON))
	}
	return texts
}

func inline(n node, asJSON bool) string {
	switch {
	case n.kind == mapping:
		return "{" + strings.Join(itemTexts(n, asJSON), ", ") + "}"
	case n.kind == list:
		return "[" + strings.Join(itemTexts(n, asJSON), ", ") + "]"
	case n.kind != quoted:
		return n.text
	case !asJSON:
		return strconv.Quote(n.text) // YAML has all of Go's escapes
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(n.text) // a string always encodes
	return strings.TrimSuffix(text.String(), "\n")
}
