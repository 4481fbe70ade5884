package boardfile

import (
	"fmt"
	"iter"
	"slices"
)

// A node is a value of a YAML or JSON file. Scalars stay as they were typed, so
// that no parser decides what 017 or 8.5 means, and repeated keys are kept.
type node struct {
	text  string
	items []node // of a mapping, keys and values in turn
	line  int32
	kind  nodeKind
}

type nodeKind uint8

const (
	null nodeKind = iota
	scalar
	quoted // a scalar that is written in quotes
	list
	mapping
)

func scalarAt(line int, text string) node { return node{kind: scalar, line: int32(line), text: text} }

func (n node) at() int { return int(n.line) }

func (n node) isContainer() bool { return n.kind == list || n.kind == mapping }

func holdsContainer(n node) bool { return slices.ContainsFunc(n.items, node.isContainer) }

// pairs yields the keys and values of a mapping.
func (n node) pairs() iter.Seq2[node, node] {
	return func(yield func(node, node) bool) {
		for i := 0; n.kind == mapping && i+1 < len(n.items); i += 2 {
			if !yield(n.items[i], n.items[i+1]) {
				return
			}
		}
	}
}

// String shows a node in a message.
func (n node) String() string {
	switch n.kind {
	case list:
		return fmt.Sprintf("a list of %d", len(n.items))
	case mapping:
		if len(n.items) > 0 {
			return fmt.Sprintf("a map with the key %.40q", n.items[0].text)
		}
		return "an empty map"
	case null:
		return "an empty value"
	default:
		return fmt.Sprintf("%.60q", n.text)
	}
}
