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
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// A shape reads a text in one syntax. It reports false if the text is not in that syntax after all.
type shape func(d *draft.Draft, doc *syntax.Document) bool

func asRows(d *draft.Draft, doc *syntax.Document) bool {
	if hasTooManyPairs(doc.Text, '\n') {
		d.Refuse(0, "%w", errManyPairs)
		return true
	}
	lines.Read(d, doc.Text)
	return true
}

func readTree(d *draft.Draft, shape string, root syntax.Node, err error) {
	if ownform.IsSave(root) {
		err = ownform.ErrSave
	}
	fault, _ := errors.AsType[text.Fault](err)
	switch {
	case errors.Is(err, syntax.ErrSecondDocument):
		d.RefuseSeveral(fault.Line, "a second "+shape+" document begins here")
	case err != nil:
		d.Stop(0, err)
	default:
		d.Shape = shape
		trees.Read(d, root, trees.Data)
	}
}

func asXML(d *draft.Draft, doc *syntax.Document) bool {
	root, prefixed, err := syntax.XML(doc.Text)
	for _, attribute := range prefixed {
		if isPartOfABoard(d.Name(attribute.Text)) {
			err = text.Faultf(attribute.Line(), "the attribute %v has a prefix, so it may or may not be the board's: "+
				"remove the prefix, or the attribute", attribute)
			break
		}
	}
	hasOuterElement := len(root.Items) == 2 && root.Items[1].Kind == syntax.Map
	if hasOuterElement && root.Items[0].Text == "svg" {
		d.Refuse(0, "%w", text.ErrPicture)
		return true
	}
	if hasOuterElement && d.Name(root.Items[0].Text).Ideas.Kind() == lexicon.Either {
		root = root.Items[1] // it may have any name but a snake's or a ladder's
	}
	readTree(d, "XML", root, err)
	return true
}

// isPartOfABoard is false of the names that any vocabulary has.
func isPartOfABoard(name lexicon.Name) bool {
	role, _ := name.Role()
	isCommon := name.Has(lexicon.Width | lexicon.Height | lexicon.Title)
	return role.IsEnd() || name.Key != "" && !isCommon
}

// asLiteral reads JSON, or YAML in brackets where that reads the text otherwise.
func asLiteral(d *draft.Draft, doc *syntax.Document) bool {
	root, hasYAMLMarks, err := doc.Literal()
	isPython := err == nil && doc.HasPythonKeys()
	failed := err != nil && !errors.Is(err, snakes.ErrLimit)
	yamlMayDiffer := failed || err == nil && hasYAMLMarks
	if yamlMayDiffer && !doc.HasJSONKeys() && !isPython {
		asYAML, yamlErr := doc.MendedYAML()
		if yamlErr == nil {
			readTree(d, "YAML", asYAML, nil)
			return true
		}
	}
	readTree(d, "JSON", root, err)
	return true
}

// asYAML leaves to the rows a typed list that happens to be YAML too.
func asYAML(d *draft.Draft, doc *syntax.Document) bool {
	root, err := doc.MendedYAML()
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

func asProgram(d *draft.Draft, doc *syntax.Document) bool {
	hasBrackets := strings.ContainsAny(doc.Text, "{[(")
	assignsOrCalls := strings.ContainsAny(doc.Text, "=(") || strings.Contains(doc.Text, "<-")
	if !hasBrackets || !assignsOrCalls {
		return false
	}
	return readProgram(d, doc, false)
}

// asProperties is the last resort for code whose board stands in an object, such as `export default {snakes: …}`.
func asProperties(d *draft.Draft, doc *syntax.Document) bool {
	return strings.Contains(doc.Text, "{") && readProgram(d, doc, true)
}

func readProgram(d *draft.Draft, doc *syntax.Document, withProperties bool) bool {
	if hasTooManyPairs(doc.Text, ';') {
		d.Refuse(0, "%w", errManyPairs)
		return true
	}
	isOfBoard := func(word string) bool {
		name := d.Name(word)
		return name.IsJumps() || name.Key == "board"
	}
	root, onlyAssigns, err := syntax.Program(doc.Text, isOfBoard)
	kind := trees.Assignments
	holdsBoard := root.HoldsContainer()
	if !onlyAssigns {
		kind = trees.Program
		holdsBoard = trees.HasConstants(d, root, withProperties)
	}
	isLongCode := err != nil && seemsCode(doc.Text)
	if !holdsBoard && !isLongCode {
		return false
	}
	d.Shape = programShape
	if err != nil {
		d.Stop(0, err)
		return true
	}
	trees.Read(d, root, kind)
	if kind == trees.Program {
		trees.CheckLogic(d, opening(doc.Text))
	}
	if lexicon.SpeaksOfDrawing(opening(doc.Text)) {
		d.MayBePixels("size")
	}
	return true
}
