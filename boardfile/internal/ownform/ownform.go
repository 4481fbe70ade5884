// Package ownform reads our own board file, by its grammar alone: YAML or JSON with only
// our keys, in our shapes. Nothing in it is guessed, so a label may hold any text.
package ownform

import (
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

type node = syntax.Node

// Read reports whether a text is in our own form, and if so reads it. It refuses a saved game.
func Read(d *draft.Draft, doc *syntax.Document) bool {
	root, shape := parse(doc)
	if IsSave(root) {
		d.Stop(0, ErrSave)
		return true
	}
	_, isForeign := FirstForeignKey(root)
	if root.Kind != syntax.Map || isForeign {
		return false
	}
	d.Shape = shape
	ReadTree(d, root)
	return true
}

// ReadOrRefuse reads a text that may be in no other form.
func ReadOrRefuse(d *draft.Draft, doc *syntax.Document) {
	if Read(d, doc) {
		return
	}
	root, _ := parse(doc)
	key, isForeign := FirstForeignKey(root)
	if isForeign {
		d.Stopf(key.Line(), "%v is not a key of a board, or its value has the wrong shape: "+
			"mend or remove it, and put a space after each colon", key)
		return
	}
	d.Stopf(0, "this is not a board file in YAML or JSON: %s", draft.OurShape)
}

// ReadTree reads a map that has no foreign key.
func ReadTree(d *draft.Draft, root node) {
	lineOf := map[string]int{}
	for key, value := range root.Pairs() {
		first, isRepeated := lineOf[key.Text]
		if isRepeated && value.IsContainer() && !IsOnlyOurs(key, value) {
			d.RefuseRepeated(key, first)
		}
		lineOf[key.Text] = key.Line()
		if value.Kind != syntax.Null && !d.Stopped {
			Key(d, key.Text, key, value)
		}
	}
	d.End()
}

// yamlMapStart spares a long table the attempt to parse it.
var yamlMapStart = lazy.Compile(`^(---|%YAML|\{|["']?[a-z_]+["']?\s*:)`)

// parse returns an empty node for a text that is neither JSON nor a map in YAML.
func parse(doc *syntax.Document) (root node, shape string) {
	first := text.FirstLine(doc.Text)
	isInBraces := strings.HasPrefix(first, "{")
	isPython := isInBraces && doc.HasPythonKeys()
	var err error
	switch {
	case isInBraces && doc.IsJSON():
		shape = "JSON"
		root, _, err = doc.Literal()
	case isPython, isInBraces && isOtherLiteral(doc):
	case yamlMapStart.MatchString(first):
		shape = "YAML"
		root, err = doc.YAML()
	}
	if err != nil {
		return node{}, ""
	}
	return root, shape
}

// isOtherLiteral spares what is nearly JSON the far slower parser of YAML, and keeps
// YAML from making its own sense of JSON that is broken.
func isOtherLiteral(doc *syntax.Document) bool {
	root, hasYAMLMarks, err := doc.Literal()
	if err != nil {
		return doc.HasJSONKeys()
	}
	_, isForeign := FirstForeignKey(root)
	return isForeign && !hasYAMLMarks
}
