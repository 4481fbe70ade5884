// Package syntax turns text into a tree, with its lines. It reads YAML,
// JSON, source code and XML, and knows no word of the game.
package syntax

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// A Node is a value in a tree. Scalars stay as they were typed, so that no parser
// decides what 017 or 8.5 means, and repeated keys are kept.
type Node struct {
	Text  string // of a list or map, the name of whatever was called with it, if that is no plain container
	Items []Node // of a map, keys and values in turn
	Kind  Kind
	Marks Marks
	line  int32
}

// A Kind is a sort of node.
type Kind uint8

// The kinds of node.
const (
	Null Kind = iota
	Scalar
	Quoted     // a scalar that is written in quotes
	Expression // code that would have to be run
	List
	Map
)

// Marks say how a node was written.
type Marks uint16

// The marks of a node.
const (
	Loose    Marks = 1 << iota // a value in YAML that is on lines of its own, with no quotes
	Reused                     // a value that something else refers to
	Local                      // a key in code that seems to be a variable of some function
	Adds                       // a key in code that is called or indexed, not assigned to
	Property                   // a key in code that has a colon after it, as in YAML
	Argument                   // a key in code that stands within the parentheses of a call
	Altered                    // an Expression that does something to a list, such as turn it on its side
	Repeated                   // a list of elements of XML that share a name
)

// The limits of a tree.
const (
	MaxValues = 5_000_000
	maxDepth  = 32
)

// ErrManyValues refuses a tree of more than MaxValues.
var ErrManyValues = text.Limit("the file is past the limit of " + words.Number(MaxValues) + " values: write it as a table")

// ErrSecondDocument is the error for a text that goes on after a whole tree.
var ErrSecondDocument = errors.New("a second document begins here")

var errTooDeep = text.Limit("the file is nested past the limit of " + words.Number(maxDepth) + " levels: flatten it")

// At makes a node on a line.
func At(line int, kind Kind, text string, items ...Node) Node {
	return Node{Text: text, Items: items, Kind: kind, line: int32(line)}
}

// Line returns the line on which the node begins.
func (n Node) Line() int { return int(n.line) }

// Is reports whether the node has a mark.
func (n Node) Is(mark Marks) bool { return n.Marks&mark != 0 }

// IsContainer reports whether the node is a list or a map.
func (n Node) IsContainer() bool { return n.Kind >= List }

// IsNumber reports whether the node is meant as a number, though perhaps a bad one.
func (n Node) IsNumber() bool { return !n.IsContainer() && text.IsNumber(n.Text) }

// HoldsContainer reports whether a list or a map is among the items.
func (n Node) HoldsContainer() bool { return slices.ContainsFunc(n.Items, Node.IsContainer) }

// Any reports whether the node, or anything in it, passes a test.
func (n Node) Any(test func(Node) bool) bool {
	return test(n) || slices.ContainsFunc(n.Items, func(item Node) bool { return item.Any(test) })
}

// Pairs yields the keys and values of a map.
func (n Node) Pairs() iter.Seq2[Node, Node] {
	return func(yield func(Node, Node) bool) {
		for i := 0; n.Kind == Map && i+1 < len(n.Items); i += 2 {
			if !yield(n.Items[i], n.Items[i+1]) {
				return
			}
		}
	}
}

// Written returns a scalar's text with whatever YAML took for a tag or an unused anchor.
func (n Node) Written() string {
	if !n.IsContainer() && len(n.Items) > 0 {
		return n.Items[0].Text
	}
	return n.Text
}

// String shows a node in a message.
func (n Node) String() string {
	switch {
	case n.Kind == List:
		return fmt.Sprintf("a list of %d", len(n.Items))
	case n.Kind == Map && len(n.Items) > 0:
		return fmt.Sprintf("a map with the key %.40q", n.Items[0].Text)
	case n.Kind == Map:
		return "an empty map"
	case n.Kind == Null:
		return "an empty value"
	}
	return fmt.Sprintf("%.60q", n.Text)
}

// AsList takes one value, or several with commas between, for a list.
func (n Node) AsList() (items []Node) {
	const most = 1_000
	switch n.Kind {
	case List:
		return n.Items
	case Map:
		return []Node{n}
	case Null:
		return nil
	default:
		for _, part := range strings.SplitN(n.Text, ", ", most) {
			items = append(items, At(n.Line(), Scalar, part))
		}
		return items
	}
}
