package guess_test

import (
	"fmt"
	"testing"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/guess"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/testkit"
)

func read(source string) *draft.Draft {
	d := draft.New()
	d.Begin("test", source)
	return guess.Read(d, &syntax.Document{Text: source})
}

func ExampleRead() {
	d := read("val chutes = mapOf(32 to 9)")
	fmt.Println(d.Shape, d.Layout.Entities)
	// Output: source code [{32 9}]
}

func TestTheSyntaxIsToldByTheContent(t *testing.T) {
	for source, shape := range map[string]string{
		`<snake head="32" tail="9"/>`:                                            "XML",
		`{"chutes": [[32, 9]], "why": "ladders = (x)"}`:                          "JSON",
		"{'chutes': [(32, 9)]}":                                                  "JSON",
		"{chutes: [&a [32, 9]]}":                                                 "YAML",
		"chutes: [[32, 9]]\nwhy: ladders = [x]":                                  "YAML",
		"Board:\n  snakes = [(32, 9)]":                                           "source code",
		"const b: B = {\n  labels: {},\n  snakes: {32: 9}\n}":                    "source code",
		"export default {\n  snakes: {\n    32: {to: 9}\n  }, x: [1, 2, 300]\n}": "source code",
		"Snakes:\n  32 -> 9\n  # again\nLadders:":                                "a typed list",
		"[snakes]\n32 = 9":                                                       "a typed list",
		"snakes = (32, 9).":                                                      "a typed list",
		"---\n32 -> 9":                                                           "a typed list",
		"32,9":                                                                   "a table",
	} {
		d := read(source)
		testkit.Equal(t, source, []any{d.Shape, fmt.Sprint(d.Layout.Entities), d.Faults}, []any{shape, "[{32 9}]", []draft.Fault(nil)})
	}
}

func TestARefusalNamesWhatTheTextIs(t *testing.T) {
	for source, words := range map[string]string{
		"def f(p):\n  return p: 3":                      "source code",
		"  package x;\n  class Y {":                     "source code",
		"---\nDear reader":                              "no board was found in",
		"from a import b":                               "source code",
		"/* x */\nvoid f() {":                           "source code",
		"#!/bin/sh\necho hello":                         "source code",
		"labels:\n  3: const x = {a: 1}":                "YAML is broken",
		"chutes: [[32, 9]\nwhy: |\n  ladders = [6, 17]": "YAML is broken",
		`{"chutes": [[32, 9]`:                           "cut short",
		"class Four (Monday)\n32 -> 9\n6 -> 17 -> 3":    "cannot be read as a jump",
		"snakes = {32: x}\nladders = {6: 17}":           "not a whole number",
		"size: 50\n32 -> 9\n\t6 -> 17 -> 3: x: y":       "YAML is broken",
		"size: 50\n32 -> 9\nladders: [6, 17, 3":         "YAML is broken",
		"<svg width='9' height='9'/>":                   "a picture",
	} {
		d := read(source)
		testkit.Equal(t, "faults of "+source, len(d.Faults), 1)
		testkit.Fails(t, d.Faults[0].Err, nil, words)
	}
}
