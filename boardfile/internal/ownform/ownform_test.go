package ownform_test

import (
	"fmt"
	"testing"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/testkit"
)

func read(source string) (d *draft.Draft, isOurs bool) {
	d = draft.New()
	d.Begin("test", source)
	return d, ownform.Read(d, &syntax.Document{Text: source})
}

func ExampleRead() {
	d, isOurs := read("snakes: {32: 9}\nlabels:\n  3: ladders = [6, 17] // why?")
	fmt.Println(isOurs, d.Layout.Entities, d.Layout.Labels)
	// Output: true [{32 9}] map[3:ladders = [6, 17] // why?]
}

func TestWhatIsInOurOwnForm(t *testing.T) {
	for source, shape := range map[string]string{
		`{"size": 30, "portals": {"4": []}, "players": 3}`:                       "JSON",
		"# ours\n---\nname: Pond\nsnakes:\nrules: {dice: 2d6, chain: }":          "YAML",
		"%YAML 1.2\n---\nskips: [4]\nportals: [5]\npower_ups: [6]\ncolumns: 5":   "YAML",
		"{questions: {5: Why, 6: {ask: How, answer: So}}, words: {start: GO}}":   "YAML",
		"custom: [{kind: mud, cell: 5, effects: [{miss: 1}]}]\nskips: {4: 2}":    "YAML",
		"players: [Ada, Ben]\npositions: [0, 4]\nseconds_per_turn: 7.5\nsize: 9": "YAML",
	} {
		d, isOurs := read(source)
		testkit.Equal(t, source, []any{isOurs, d.Shape, len(d.Faults), len(d.Warnings)}, []any{true, shape, 0, 0})
	}
}

func TestWhatIsLeftToTheGuessing(t *testing.T) {
	for _, source := range []string{
		"", "32,9", "[[32, 9]]", "snakes = {32: 9}", "Snakes: {32: 9}", "chutes: {32: 9}", "snakes: [[32, 9]]", "snakes: {32:9}", "snakes: {32: {to: 9}}",
		"size: 6x6", "size: 30\nauthor: me", "rules: {bounce: true}", "players: Ada, Ben", "players: [{name: Ada}]", "power_ups: [x]", "snakes: {32: 9",
		"name: Pond\n  32 -> 9", "{players: [Ada, // first\n Ben]}", "{players: [Ada, /* first */ Ben]}", `{'name': 'a\nb'}`,
	} {
		d, isOurs := read(source)
		testkit.Equal(t, source, []any{isOurs, d.Entities(), len(d.Faults)}, []any{false, 0, 0})
	}
}

func TestFaultsAreOurOwnToReport(t *testing.T) {
	for source, words := range map[string]string{
		"snakes: {32: 9.5}":                     "fraction",
		"snakes: {32: 9}\nsnakes: {40: 3}":      "already given on line 1",
		"size: 30\nsize: 40":                    "size is given as 40",
		"rules: {overshoot: maybe}":             "not one of its choices",
		"players: 0":                            "cannot have 0 players",
		"allow_first_cell: perhaps":             "neither true nor false",
		"{}":                                    "empty",
		`{"kind": "snakes saved game", "x": 1}`: "--resume",
	} {
		d, isOurs := read(source)
		testkit.Equal(t, source, []any{isOurs, len(d.Faults)}, []any{true, 1})
		testkit.Fails(t, d.Faults[0].Err, nil, words)
	}
}

func TestAnyKeyThatListsJumpsMakesABoard(t *testing.T) {
	for _, source := range []string{"snakes: {}", "allow_first_cell: true", "labels: {}"} {
		d, _ := read(source)
		testkit.Equal(t, source, d.Faults, nil)
	}
}
