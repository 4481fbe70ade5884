package syntax

import (
	"encoding/json"
	"strings"
)

// A Document is a text that is parsed at most once in each syntax, however many readers ask.
type Document struct {
	Text string

	isJSON                *bool
	literal, yaml, mended *parsed
}

type parsed struct {
	root         Node
	hasYAMLMarks bool
	err          error
}

// IsJSON reports whether the text is JSON by the standard.
func (doc *Document) IsJSON() bool {
	if doc.isJSON == nil {
		doc.isJSON = new(json.Valid([]byte(doc.Text)))
	}
	return *doc.isJSON
}

// HasJSONKeys reports whether some key is in double quotes, as in JSON that may be broken.
func (doc *Document) HasJSONKeys() bool { return strings.Contains(doc.Text, `":`) }

// HasPythonKeys reports whether some key is in single quotes, which have other escapes in Python than in YAML.
func (doc *Document) HasPythonKeys() bool { return strings.Contains(doc.Text, `':`) }

// Literal is [Literal] on the text.
func (doc *Document) Literal() (root Node, hasYAMLMarks bool, err error) {
	if doc.literal == nil {
		root, hasYAMLMarks, err = Literal(doc.Text, 1)
		doc.literal = &parsed{root: root, hasYAMLMarks: hasYAMLMarks, err: err}
	}
	return doc.literal.root, doc.literal.hasYAMLMarks, doc.literal.err
}

// YAML is [YAML] on the text.
func (doc *Document) YAML() (Node, error) {
	if doc.yaml == nil {
		root, err := YAML(doc.Text)
		doc.yaml = &parsed{root: root, err: err}
	}
	return doc.yaml.root, doc.yaml.err
}

// MendedYAML also takes what pasting does to YAML: tabs, no-break spaces and // remarks.
func (doc *Document) MendedYAML() (Node, error) {
	if doc.mended == nil {
		mended := mendYAML(doc.Text)
		parse := doc.YAML
		if mended != doc.Text {
			parse = func() (Node, error) { return YAML(mended) }
		}
		root, err := parse()
		doc.mended = &parsed{root: root, err: err}
	}
	return doc.mended.root, doc.mended.err
}
