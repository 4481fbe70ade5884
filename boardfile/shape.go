package boardfile

import (
	"errors"
	"regexp"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/phrase"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/lines"
	"github.com/snakes/snakes/boardfile/internal/syntax"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/text"
)

// A shape reads a text in one syntax. It reports false if the text is not in that syntax after all.
type shape func(d *draft.Draft, source string) bool

var (
	xmlStart  = regexp.MustCompile(`^<(\?xml|!|\pL)`)
	yamlStart = regexp.MustCompile(`^(---\s*($|[^-\s])|%YAML|- |-$|[^,;\t=]*:(\s|\x{a0}|$))`)
	pairStart = regexp.MustCompile(`^(- )?\pN.*\pN`)
)

// shapesOf lists the syntaxes that a text may be in, the likeliest first. Remarks have no say.
func shapesOf(source string) []shape {
	var first string
	for first = range text.Lines(source) {
		first = first[:min(len(first), 1000)]
		break
	}
	switch {
	case first == "":
		return nil
	case xmlStart.MatchString(first):
		return []shape{asXML, asRows}
	case first[0] == '{', first[0] == '[', strings.HasPrefix(first, "/*"):
		return []shape{asProgram, asLiteral, asRows}
	case yamlStart.MatchString(first) && (!pairStart.MatchString(first) || anyLine(source, "{[")): // YAML would drop a "# Snakes" above "- 27 -> 8"
		return []shape{asProgram, asYAML, asRows}
	}
	return []shape{asProgram, asRows, asProperties}
}

// readAnyShape returns the first reading that finds no fault. Failing that it returns the likeliest.
func readAnyShape(d *draft.Draft, source string) *draft.Draft {
	var likeliest *draft.Draft
	for _, read := range shapesOf(source) {
		trial := d.Clone()
		if !read(trial, source) {
			continue
		}
		trial.End()
		found, sound := trial.Entities() > d.Entities(), len(trial.Faults) == len(d.Faults)
		switch {
		case sound && (likeliest == nil || found), !sound && errors.Is(trial.Faults[len(trial.Faults)-1].Err, snakes.ErrLimit) && likeliest == nil:
			return trial
		case likeliest == nil && trial.Shape != "" && !trial.Stopped && trial.Shape != programShape:
			return trial // it was parsed, so the faults are the file's own
		case likeliest == nil, found && likeliest.Shape == "" && !anyLine(source, "{[") && !strings.Contains(source, "\n ") && !strings.Contains(source, "\n\t"):
			likeliest = trial
		}
		if likeliest.Shape != lines.TypedList && (strings.Contains(source, "\n---\n") || anyLine(source, "{")) || // no typed list has these
			likeliest.Shape == programShape && anyLine(source, ";'") {
			break
		}
	}
	if likeliest == nil {
		d.End()
		return d
	}
	return likeliest
}

// anyLine reports whether any of the marks stands outside the remarks.
func anyLine(source, marks string) bool {
	for line := range text.Lines(source) {
		if strings.ContainsAny(line, marks) {
			return true
		}
	}
	return false
}

func asRows(d *draft.Draft, source string) bool {
	lines.Read(d, source)
	return true
}

func asTree(d *draft.Draft, shape string, root syntax.Node, err error) bool {
	for key, value := range root.Pairs() {
		if key.Text == "kind" && value.Text == saveKind {
			err = errors.New("this is a saved game, not a board file: go on with it by `snakes play --resume`")
		}
	}
	if err != nil {
		d.Stop(0, err)
		return true
	}
	d.Shape = shape
	trees.Read(d, root, trees.Data)
	return true
}

func asXML(d *draft.Draft, source string) bool {
	root, err := syntax.XML(source)
	if len(root.Items) == 2 && root.Items[1].Kind == syntax.Map && d.Name(root.Items[0].Text).Ideas.Kind() == lexicon.Either {
		root = root.Items[1] // the outer element may have any name
	}
	return asTree(d, "XML", root, err)
}

// asLiteral reads JSON, or YAML in brackets where that reads the text otherwise. Text with a quoted key is not meant as YAML.
func asLiteral(d *draft.Draft, source string) bool {
	root, yamlish, err := syntax.Literal(source, 1)
	if (err != nil || yamlish) && !errors.Is(err, snakes.ErrLimit) && !strings.Contains(source, `":`) && (err != nil || !strings.Contains(source, `':`)) {
		if other, yamlErr := syntax.YAML(source); yamlErr == nil {
			return asTree(d, "YAML", other, nil)
		}
	}
	return asTree(d, "JSON", root, err)
}

// asYAML leaves to the rows a typed list that happens to be YAML too.
func asYAML(d *draft.Draft, source string) bool {
	root, err := syntax.YAML(source)
	for key, value := range root.Pairs() {
		if value.Is(syntax.Loose) && text.HasDigit(value.Text) && !draft.IsSize(value.Text) && (d.Name(key.Text).Key != "name" || phrase.SeemsJump(value.Text)) {
			return false
		}
	}
	return (err != nil || root.IsContainer() || root.Kind == syntax.Null) && asTree(d, "YAML", root, err)
}

const programShape = "source code"

func asProgram(d *draft.Draft, source string) bool {
	return strings.ContainsAny(source, "{[(") && (strings.ContainsAny(source, "=(") || strings.Contains(source, "<-")) && readProgram(d, source, false)
}

// asProperties is the last resort for code whose board stands in an object, such as `export default {snakes: …}`.
func asProperties(d *draft.Draft, source string) bool {
	return strings.Contains(source, "{") && readProgram(d, source, true)
}

func readProgram(d *draft.Draft, source string, properties bool) bool {
	root, plain, err := syntax.Program(source)
	if !plain && !trees.HasConstants(d, root, properties) || plain && !root.HoldsContainer() {
		return false
	}
	if d.Shape = programShape; err != nil {
		d.Stop(0, err)
	} else if plain {
		trees.Read(d, root, trees.Assignments)
	} else {
		trees.Read(d, root, trees.Program)
	}
	return true
}
