package guess

import (
	"errors"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/lines"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/boardfile/internal/syntax"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/text"
)

// A shape reads a text in one syntax. It reports false if the text is not in that syntax after all.
type shape func(d *draft.Draft, source string) bool

func asRows(d *draft.Draft, source string) bool {
	lines.Read(d, source)
	return true
}

func readTree(d *draft.Draft, shape string, root syntax.Node, err error) {
	if ownform.IsSave(root) {
		err = ownform.ErrSave
	}
	if err != nil {
		d.Stop(0, err)
		return
	}
	d.Shape = shape
	trees.Read(d, root, trees.Data)
}

func asXML(d *draft.Draft, source string) bool {
	root, err := syntax.XML(source)
	hasOuterElement := len(root.Items) == 2 && root.Items[1].Kind == syntax.Map
	if hasOuterElement && d.Name(root.Items[0].Text).Ideas.Kind() == lexicon.Either {
		root = root.Items[1] // it may have any name but a snake's or a ladder's
	}
	readTree(d, "XML", root, err)
	return true
}

// asLiteral reads JSON, or YAML in brackets where that reads the text otherwise.
func asLiteral(d *draft.Draft, source string) bool {
	root, hasYAMLMarks, err := syntax.Literal(source, 1)
	isJSON := strings.Contains(source, `":`)
	isPython := err == nil && strings.Contains(source, `':`)
	failed := err != nil && !errors.Is(err, snakes.ErrLimit)
	yamlMayDiffer := failed || err == nil && hasYAMLMarks
	if yamlMayDiffer && !isJSON && !isPython {
		asYAML, yamlErr := syntax.YAML(source)
		if yamlErr == nil {
			readTree(d, "YAML", asYAML, nil)
			return true
		}
	}
	readTree(d, "JSON", root, err)
	return true
}

// asYAML leaves to the rows a typed list that happens to be YAML too.
func asYAML(d *draft.Draft, source string) bool {
	root, err := syntax.YAML(source)
	isBareText := err == nil && !root.IsContainer() && root.Kind != syntax.Null
	if isBareText || hasTypedLines(d, root) {
		return false
	}
	readTree(d, "YAML", root, err)
	return true
}

// hasTypedLines reports whether YAML has run lines of numbers together into one value.
func hasTypedLines(d *draft.Draft, root syntax.Node) bool {
	for key, value := range root.Pairs() {
		if !value.Is(syntax.Loose) || !text.HasDigit(value.Text) {
			continue
		}
		isTitle := d.Name(key.Text).Key == "name" && !phrase.SeemsJump(value.Text)
		if !isTitle && !draft.IsSize(value.Text) {
			return true
		}
	}
	return false
}

const programShape = "source code"

func asProgram(d *draft.Draft, source string) bool {
	hasBrackets := strings.ContainsAny(source, "{[(")
	assignsOrCalls := strings.ContainsAny(source, "=(") || strings.Contains(source, "<-")
	if !hasBrackets || !assignsOrCalls {
		return false
	}
	return readProgram(d, source, false)
}

// asProperties is the last resort for code whose board stands in an object, such as `export default {snakes: …}`.
func asProperties(d *draft.Draft, source string) bool {
	return strings.Contains(source, "{") && readProgram(d, source, true)
}

func readProgram(d *draft.Draft, source string, withProperties bool) bool {
	root, onlyAssigns, err := syntax.Program(source)
	kind := trees.Assignments
	holdsBoard := root.HoldsContainer()
	if !onlyAssigns {
		kind = trees.Program
		holdsBoard = trees.HasConstants(d, root, withProperties)
	}
	if !holdsBoard {
		return false
	}
	d.Shape = programShape
	if err != nil {
		d.Stop(0, err)
	} else {
		trees.Read(d, root, kind)
	}
	return true
}
