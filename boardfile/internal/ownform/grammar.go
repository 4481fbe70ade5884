package ownform

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
)

// A shape is a test of a value's form. Whether the value is a good one is for the reading to say.
type shape func(node) bool

// grammar has every key of our own form. Any of them may be left empty.
var grammar = map[string]shape{
	"name":             isText,
	"size":             node.IsNumber,
	"columns":          node.IsNumber,
	"allow_first_cell": isText,
	"straight_rows":    isText,
	"seconds_per_turn": node.IsNumber,
	"snakes":           mapOf(node.IsNumber, node.IsNumber),
	"ladders":          mapOf(node.IsNumber, node.IsNumber),
	"power_ups":        listOf(node.IsNumber),
	"skips":            either(listOf(node.IsNumber), mapOf(node.IsNumber, node.IsNumber)),
	"portals":          either(listOf(node.IsNumber), mapOf(node.IsNumber, listOf(node.IsNumber))),
	"custom":           listOf(mapOf(isText, either(isText, listOf(mapOf(isText, isText))))),
	"labels":           mapOf(node.IsNumber, isText),
	"questions":        mapOf(node.IsNumber, either(isText, mapOf(isText, isText))),
	"words":            mapOf(isText, isText),
	"language":         isText,
	"pictures":         mapOf(node.IsNumber, isText),
	"players":          either(node.IsNumber, listOf(isText)),
	"positions":        listOf(node.IsNumber),
	"rules":            mapOf(isRuleKey, isText),
}

// IsOnlyOurs reports whether a key is language or pictures, spelled and shaped as our own form has
// it. In any other spelling or shape it is a key like any unknown one, as a stored file may use it for something else.
func IsOnlyOurs(key, value node) bool {
	return (key.Text == "language" || key.Text == "pictures") && value.Kind != syntax.Null && grammar[key.Text](value)
}

// FirstForeignKey returns the first key of a map that is not ours, or whose value is not in our shape.
func FirstForeignKey(root node) (key node, found bool) {
	for key, value := range root.Pairs() {
		fits, isOurs := grammar[key.Text]
		// Lines that YAML runs together into a name may be those of a typed list.
		if !isOurs || value.Is(syntax.Loose) || value.Kind != syntax.Null && !fits(value) {
			return key, true
		}
	}
	return node{}, false
}

// isText is false for a programmer's remark, which YAML takes for text.
func isText(n node) bool {
	isRemark := n.Kind == syntax.Scalar && (strings.HasPrefix(n.Text, "//") || strings.HasPrefix(n.Text, "/*"))
	return !n.IsContainer() && !isRemark
}

func isRuleKey(n node) bool { return houserule.Find(n.Text) != nil }

func either(one, other shape) shape {
	return func(n node) bool { return one(n) || other(n) }
}

func listOf(item shape) shape {
	misfits := func(n node) bool { return !item(n) }
	return func(n node) bool { return n.Kind == syntax.List && !slices.ContainsFunc(n.Items, misfits) }
}

func mapOf(keyFits, valueFits shape) shape {
	return func(n node) bool {
		for key, value := range n.Pairs() {
			if !keyFits(key) || !valueFits(value) {
				return false
			}
		}
		return n.Kind == syntax.Map
	}
}
