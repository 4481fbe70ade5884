package boardfile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"
)

func parseYAML(text string) (root node, line int, err error) {
	// The parser builds its whole tree at once, so count first what could be values.
	marks := 2*strings.Count(text, ":") + strings.Count(text, "- ") + strings.Count(text, "-\n")
	for _, mark := range []string{",", "[", "{", "?"} {
		marks += strings.Count(text, mark)
	}
	if marks > maxYAMLValues {
		return root, 0, errManyYAML
	}

	var c yamlConverter
	var limit depthLimit
	loader, _ := yaml.NewLoader(strings.NewReader(text), yaml.WithV3Defaults(), yaml.WithPlugin(&limit)) // the options are good
	for {
		var document yaml.Node
		if err := loader.Load(&document); errors.Is(err, io.EOF) {
			return root, 0, nil
		} else if limit.passed {
			return root, 0, errTooDeep
		} else if err != nil {
			line, err = explainYAML(err)
			return root, line, err
		}
		for _, content := range document.Content {
			switch next, err := c.convert(content, 1); {
			case err != nil:
				return root, c.line, err
			case next.kind != null && root.kind != null:
				return root, next.at(), errors.New("a second YAML document begins here: keep one board to a file, and remove the ---")
			case next.kind != null:
				root = next
			}
		}
	}
}

func explainYAML(err error) (line int, _ error) {
	message := err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		line, message = load.Mark.Line, load.Message
	}
	return line, fmt.Errorf("the YAML is broken (%.200s): indent with spaces, close each bracket and quote, "+
		"and put text that holds a colon in quotes", message)
}

// depthLimit stops the parser. Aliases are counted as they are spelt out.
type depthLimit struct{ passed bool }

func (*depthLimit) CheckAlias(int, int) error { return nil }

func (d *depthLimit) CheckDepth(depth int, _ *yaml.DepthContext) error {
	if d.passed = d.passed || depth > maxDepth; d.passed {
		return errTooDeep
	}
	return nil
}

// yamlConverter spells out aliases, within the limits.
type yamlConverter struct{ values, line int }

func (c *yamlConverter) convert(from *yaml.Node, depth int) (node, error) {
	c.line = from.Line
	if from.Kind == yaml.AliasNode {
		from = from.Alias
	}
	if c.values += 1 + len(from.Value)/64; c.values > maxYAMLValues { // long text that is repeated counts too
		return node{}, errManyYAML
	}
	if from.Kind == yaml.ScalarNode {
		return convertScalar(from), nil
	}
	if depth > maxDepth {
		return node{}, errTooDeep
	}
	n := node{kind: list, line: int32(from.Line), items: make([]node, 0, len(from.Content))}
	if from.Kind == yaml.MappingNode {
		n.kind = mapping
	}
	for _, child := range from.Content {
		item, err := c.convert(child, depth+1)
		if err != nil {
			return node{}, err
		}
		if last := len(n.items) - 1; n.kind == mapping && item.kind == mapping && last%2 == 0 && n.items[last].text == "<<" {
			n.items = append(n.items[:last], item.items...)
		} else {
			n.items = append(n.items, item)
		}
	}
	return n, nil
}

func convertScalar(from *yaml.Node) node {
	n := scalarAt(from.Line, from.Value)
	switch {
	case from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		n.kind, n.text = quoted, strings.TrimRight(n.text, "\n")
	case from.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		n.kind = quoted
	case from.ShortTag() == "!!null":
		n.kind = null
	}
	return n
}
