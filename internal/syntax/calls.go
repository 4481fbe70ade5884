package syntax

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
)

// This file reads what only a program has among its values: calls and names.

// constructor matches what only makes a container of its arguments, in one language or another.
var constructor = lazy.Compile(`(?i)^(new|\W|object|freeze|collections|unmodifiable|immutable|mutable|frozen|` +
	`linked|ordered|sorted|hash|tree|np|numpy|` +
	`map|dict|list|set|arrays?|pair|tuple|entry|entries|struct|vec|rbind|c|int|integer|as|of)*$`)

// call reads the arguments that follow a name.
func (p *parser) call(name Node, depth int) (Node, error) {
	indexed := p.at("[")
	arguments, err := p.container(depth)
	callee, _, _ := strings.Cut(name.Text, "<")
	switch {
	case indexed:
		name.Kind = Expression
		return name, p.unexpected("a literal")
	case !constructor.MatchString(callee):
		arguments.Text = name.Text
		return arguments, err
	case strings.HasSuffix(callee, "Map.of") && len(arguments.Items)%2 == 0:
		arguments.Kind = Map
	}
	if takesItemsOneByOne(callee) {
		return arguments, err
	}
	return unwrapped(arguments), err
}

// takesItemsOneByOne is true of listOf, whose only argument is an item and not the list.
func takesItemsOneByOne(callee string) bool {
	return strings.Contains(callee, "Of") || strings.Contains(callee, "List") ||
		strings.Contains(callee, "[]") || strings.HasSuffix(callee, "Entries")
}

// unwrapped returns a list's only item, if that is a container.
func unwrapped(arguments Node) Node {
	if arguments.Kind == List && len(arguments.Items) == 1 && arguments.Items[0].IsContainer() {
		return arguments.Items[0]
	}
	return arguments
}

// resolve gives a bare word its meaning: nothing, or the scalar that it was assigned.
func (p *parser) resolve(word Node) Node {
	value, isAssigned := p.names[word.Text]
	isUsed := isAssigned && !p.at(":") && !p.at("=") // and not a key
	switch {
	case word.Text == "null" || word.Text == "None":
		word.Kind = Null
	case isUsed && (value.Kind == Scalar || value.Kind == Quoted):
		word.Kind = value.Kind
		word.Text = value.Text
	case isUsed:
		word.Kind = Expression
	}
	return word
}
