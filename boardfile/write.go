package boardfile

import (
	"bytes"
	"io"
	"iter"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/syntax"
)

// WriteYAML writes the file in our own form, laid out for editing by hand.
func (f *File) WriteYAML(w io.Writer) error {
	return f.write(w, 0, func(out *bytes.Buffer, tree node) {
		for key, value := range tree.Pairs() {
			out.WriteString(key.Text + ":")
			if len(value.Items) == 0 || value.Kind == syntax.List && !value.HoldsContainer() {
				out.WriteString(" " + value.Inline(false) + "\n")
				continue
			}
			out.WriteString("\n")
			for line := range value.ItemTexts(false) {
				if value.Kind == syntax.List {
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
	const repeatsUpTo = 6 << 20 // a picture in each place is simpler for other programs
	return f.write(w, repeatsUpTo, func(out *bytes.Buffer, tree node) {
		writeJSONObject(out, tree, "")
		out.WriteString("\n")
	})
}

func (f *File) write(w io.Writer, repeatsUpTo int, format func(*bytes.Buffer, node)) error {
	if f == nil || f.Board.Size() == 0 || w == nil {
		return snakes.ErrNotMade
	}
	var out bytes.Buffer
	format(&out, f.tree(repeatsUpTo))
	_, err := w.Write(out.Bytes())
	return err
}

// writeJSONObject gives each key a line, and wraps long values.
func writeJSONObject(out *bytes.Buffer, tree node, indent string) {
	separator := "{\n"
	for key, value := range tree.Pairs() {
		out.WriteString(separator + indent + `  "` + key.Text + `": `)
		separator = ",\n"
		switch value.Kind {
		case syntax.Map:
			writeWrapped(out, "{", value.ItemTexts(true), "}", indent+"  ")
		case syntax.List:
			writeWrapped(out, "[", value.ItemTexts(true), "]", indent+"  ")
		default:
			out.WriteString(value.Inline(true))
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
