package boardfile

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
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
			for line := range itemTexts(value, false) {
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

// writeJSONObject gives each key a line, and wraps long values.
func writeJSONObject(out *bytes.Buffer, tree node, indent string) {
	separator := "{\n"
	for key, value := range tree.pairs() {
		out.WriteString(separator + indent + `  "` + key.text + `": `)
		separator = ",\n"
		switch value.kind {
		case mapping:
			writeWrapped(out, "{", itemTexts(value, true), "}", indent+"  ")
		case list:
			writeWrapped(out, "[", itemTexts(value, true), "]", indent+"  ")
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

func itemTexts(n node, asJSON bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for key, value := range n.pairs() {
			if asJSON {
				key.text = `"` + key.text + `"`
			}
			if !yield(key.text + ": " + inline(value, asJSON)) {
				return
			}
		}
		for i := 0; n.kind == list && i < len(n.items) && yield(inline(n.items[i], asJSON)); i++ {
		}
	}
}

func inline(n node, asJSON bool) string {
	switch {
	case n.kind == mapping:
		return "{" + strings.Join(slices.Collect(itemTexts(n, asJSON)), ", ") + "}"
	case n.kind == list:
		return "[" + strings.Join(slices.Collect(itemTexts(n, asJSON)), ", ") + "]"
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
