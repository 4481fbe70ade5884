package syntax

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// ItemTexts yields each item of a list, or each pair of a map, on one line.
func (n Node) ItemTexts(asJSON bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for key, value := range n.Pairs() {
			if asJSON {
				key.Text = `"` + key.Text + `"`
			}
			if !yield(key.Text + ": " + value.Inline(asJSON)) {
				return
			}
		}
		if n.Kind != List {
			return
		}
		for _, item := range n.Items {
			if !yield(item.Inline(asJSON)) {
				return
			}
		}
	}
}

// Inline writes a node on one line, as JSON or else as YAML.
func (n Node) Inline(asJSON bool) string {
	switch {
	case n.Kind == Map:
		return "{" + strings.Join(slices.Collect(n.ItemTexts(asJSON)), ", ") + "}"
	case n.Kind == List:
		return "[" + strings.Join(slices.Collect(n.ItemTexts(asJSON)), ", ") + "]"
	case n.Kind != Quoted:
		return n.Text
	case !asJSON:
		return strconv.Quote(n.Text) // YAML has all of Go's escapes
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(n.Text) // a string always encodes
	return strings.TrimSuffix(text.String(), "\n")
}
