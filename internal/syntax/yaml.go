package syntax

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

const maxYAMLValues = 1_000_000 // its parser takes far more time and memory for each

var errManyYAML = text.Limit("the file is past the limit of " + words.Number(maxYAMLValues) +
	" values in YAML, counting each use of an alias: write it as JSON or as a table")

// versionLine matches what may stand above a document, and the parser would refuse.
var versionLine = lazy.Compile(`(?m)^%YAML .*$`)

// YAML reads one document, with its aliases and merge keys spelt out.
func YAML(source string) (root Node, _ error) {
	// The parser builds its whole tree at once, so count first what could be values.
	marks := 2*strings.Count(source, ":") + strings.Count(source, "- ") + strings.Count(source, "-\n")
	for _, mark := range []string{",", "[", "{", "?"} {
		marks += strings.Count(source, mark)
	}
	if marks > maxYAMLValues {
		return root, errManyYAML
	}
	if strings.Contains(source, "%YAML") {
		source = versionLine.ReplaceAllString(source, "")
	}

	c := converter{reused: map[*yaml.Node]bool{}, lines: strings.Split(source, "\n")}
	loader, _ := yaml.NewLoader(strings.NewReader(source), yaml.WithV3Defaults(), yaml.WithPlugin(&c)) // the options are good
	for {
		var document yaml.Node
		err := loader.Load(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if err != nil {
			return root, c.explain(err)
		}
		c.findAliases(&document)
		for _, content := range document.Content {
			next, err := c.convert(content, 1)
			switch {
			case err != nil:
				return root, err
			case next.Kind != Null && root.Kind != Null:
				return root, text.Fault{Line: next.Line(), Err: ErrSecondDocument}
			case next.Kind != Null:
				root = next
			}
		}
	}
}

// A converter spells out aliases, within the limits.
type converter struct {
	values  int
	reused  map[*yaml.Node]bool
	lines   []string
	tooDeep bool
}

// CheckAlias and CheckDepth are the parser's hooks for limits.
func (*converter) CheckAlias(int, int) error { return nil }

func (c *converter) CheckDepth(depth int, _ *yaml.DepthContext) error {
	c.tooDeep = c.tooDeep || depth > maxDepth
	if c.tooDeep {
		return errTooDeep
	}
	return nil
}

func (c *converter) explain(err error) error {
	if c.tooDeep {
		return errTooDeep
	}
	line := 0
	message := err.Error()
	load, hasPlace := errors.AsType[*yaml.LoadError](err)
	if hasPlace {
		line = load.Mark.Line
		message = load.Message
		if line >= len(c.lines) { // something was never closed
			line = cmp.Or(load.ContextMark.Line, line)
		}
	}
	return text.Faultf(line, "the YAML is broken (%.200s): indent with spaces, put one after each key's colon, "+
		"close each bracket and quote, "+
		"and put text in single quotes if it begins with a sign or holds a colon, a backslash or a quote", message)
}

func (c *converter) findAliases(in *yaml.Node) {
	if in.Alias != nil {
		c.reused[in.Alias] = true
	}
	for _, child := range in.Content {
		c.findAliases(child)
	}
}

func (c *converter) convert(from *yaml.Node, depth int) (n Node, _ error) {
	const bytesToAValue = 64 // long text that is repeated counts too
	line := from.Line
	from = cmp.Or(from.Alias, from)
	c.values += 1 + len(from.Value)/bytesToAValue
	if c.values > maxYAMLValues {
		return n, text.Fault{Line: line, Err: errManyYAML}
	}
	n = At(from.Line, List, "")
	if c.reused[from] {
		n.Marks = Reused
	}
	switch {
	case from.Kind == yaml.ScalarNode:
		return c.scalar(from, n), nil
	case depth > maxDepth:
		return n, text.Fault{Line: line, Err: errTooDeep}
	}
	n.Items = make([]Node, len(from.Content))
	for i, child := range from.Content {
		item, err := c.convert(child, depth+1)
		if err != nil {
			return n, err
		}
		isValueOfAKey := from.Kind == yaml.MappingNode && i%2 == 1
		if isValueOfAKey && item.Kind == Scalar && !c.isWhole(child, from.Content[i-1].Line) {
			item.Marks |= Loose
		}
		n.Items[i] = item
	}
	if from.Kind == yaml.MappingNode {
		n.Kind = Map
		n.Items = merged(n)
	}
	return n, nil
}

// isWhole reports whether a scalar stands all on one line.
func (c *converter) isWhole(scalar *yaml.Node, line int) bool {
	const longestSearched = 1000
	isOneWordThere := !strings.Contains(scalar.Value, " ") && scalar.Line == line
	if isOneWordThere {
		return true
	}
	if line > len(c.lines) {
		return false
	}
	typed := c.lines[line-1]
	return len(typed) > longestSearched || strings.Contains(typed, scalar.Value)
}

func (c *converter) scalar(from *yaml.Node, n Node) Node {
	n.Kind = Scalar
	n.Text = from.Value
	switch {
	case from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		n.Kind = Quoted
		n.Text = strings.TrimRight(n.Text, "\n")
		return n
	case from.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		n.Kind = Quoted
		return n
	case from.ShortTag() == "!!null":
		n.Kind = Null
	}
	eaten := c.eaten(from, n.Is(Reused))
	if eaten != nil {
		n.Items = []Node{{Text: strings.TrimSpace(strings.Join(append(eaten, n.Text), " "))}}
	}
	return n
}

var standardTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!timestamp", "!!merge"}

// eaten returns the first words of a text that YAML took for a tag or an unused anchor, in their order.
func (c *converter) eaten(from *yaml.Node, isReused bool) (words []string) {
	if from.Anchor != "" && !isReused {
		words = append(words, "&"+from.Anchor)
	}
	if strings.HasPrefix(from.Tag, "!") && !slices.Contains(standardTags, from.Tag) {
		words = append(words, from.Tag)
	}
	if len(words) < 2 {
		return words
	}
	isInOrder := from.Line <= len(c.lines) && strings.Contains(c.lines[from.Line-1], words[0]+" "+words[1])
	if !isInOrder {
		slices.Reverse(words)
	}
	return words
}

// merged replaces each << by the keys of its maps. A map's own key comes first, and then the earliest.
func merged(n Node) []Node {
	isMerge := func(key Node) bool { return key.Text == "<<" && key.Kind == Scalar }
	if !slices.ContainsFunc(n.Items, isMerge) {
		return n.Items
	}
	isNoMap := func(item Node) bool { return item.Kind != Map }
	var items, others []Node
	taken := map[string]bool{}
	for key, value := range n.Pairs() {
		switch {
		case isMerge(key) && value.Kind == Map:
			others = append(others, value)
		case isMerge(key) && value.Kind == List && !slices.ContainsFunc(value.Items, isNoMap):
			others = append(others, value.Items...)
		default:
			items = append(items, key, value)
			taken[key.Text] = true
		}
	}
	for _, other := range others {
		for key, value := range other.Pairs() {
			if !taken[key.Text] {
				items = append(items, key, value)
			}
		}
		for key := range other.Pairs() { // only now, so that a key repeated within one map still shows
			taken[key.Text] = true
		}
	}
	return items
}
