package boardfile_test

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func content(file *boardfile.File) []any {
	layout := file.Board.Layout()
	layout.Columns = file.Board.Columns()
	if len(layout.Labels) == 0 {
		layout.Labels = nil
	}
	if len(layout.Questions) == 0 {
		layout.Questions = nil
	}
	return []any{file.SecondsPerTurn, file.Positions, layout, file.Variant.Dice.String(), file.Variant.Dice.Max(), withoutDice(file.Variant), file.Players}
}

func withoutDice(variant snakes.Variant) snakes.Variant {
	variant.Dice, variant.RightAnswers = snakes.Dice{}, variant.ChanceOfRight()
	return variant
}

func checkRoundTrip(t testkit.T, file *boardfile.File) {
	t.Helper()
	for i, write := range []func(io.Writer) error{file.WriteJSON, file.WriteYAML} {
		var out bytes.Buffer
		testkit.Must(t, write(&out))
		testkit.Equal(t, "valid JSON", json.Valid(out.Bytes()), i == 0)
		again, err := read(out.String())
		testkit.Must(t, err)
		testkit.Equal(t, out.String(), content(again), content(file))
		testkit.Equal(t, "warnings", again.Warnings, nil)
	}
}

func TestWritingThenReadingChangesNothing(t *testing.T) {
	text := rapid.OneOf(
		rapid.StringOf(rapid.RuneFrom([]rune(" \u00a0\ufeff\u200d"), unicode.L, unicode.N, unicode.P, unicode.S)),
		rapid.SampledFrom([]string{"null", "# 1", "a: b", `"'\`, "27 -> 8", "// x", "{", "```", "snake", " 4 "}),
	)
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.DrawRules(t)
		layout := rules.Board().Layout()
		layout.Name, layout.Columns = text.Draw(t, "name"), rapid.IntRange(0, 9).Draw(t, "columns")
		layout.Labels = map[int]string{1: text.Draw(t, "label"), 3: "two\nlines"}
		layout.StraightRows, layout.Words = rapid.Bool().Draw(t, "straight"), snakes.Words{Start: text.Draw(t, "start"), Rules: text.Draw(t, "rules")}
		delete(layout.Questions, 1)
		delete(layout.Questions, 3)
		board, err := snakes.NewBoard(layout)
		testkit.Must(t, err)
		players := []string{strings.TrimSpace("A" + text.Draw(t, "player")), "4"}
		checkRoundTrip(t, &boardfile.File{Board: board, Variant: rules.Variant(), SecondsPerTurn: 7.5, Players: players, Positions: []int{0, layout.Size - 1}})
	})
}

// The first release ignored these keys, so no shape of them may stop a file from opening.
func TestUnusableKeysForPrintingOnlyWarn(t *testing.T) {
	for _, line := range []string{
		"words: 3", "words: [a]", "words: {goal: x}", "words: {start: [1]}", `words: {start: "\a"}`,
		"straight_rows: maybe", "straight_rows: [1]", "seconds_per_turn: -1", "seconds_per_turn: .nan", "seconds_per_turn: {a: 1}", "straight_row: true",
	} {
		file, err := read("snakes: {17: 4}\n" + line + "\n")
		testkit.Must(t, err)
		layout := file.Board.Layout()
		testkit.Equal(t, line, []any{len(file.Warnings), layout.Words, layout.StraightRows, file.SecondsPerTurn}, []any{1, snakes.Words{}, false, 0.0})
	}
}

func TestWhatIsWrittenIsEasyToEdit(t *testing.T) {
	file, err := read("name: Cats & dogs\nportals: [4, 7]\nwords: {finish: Home, rules: Roll a die}")
	testkit.Must(t, err)
	var yaml, asJSON strings.Builder
	testkit.Must(t, file.WriteYAML(&yaml))
	testkit.Equal(t, "YAML", yaml.String(), `name: "Cats & dogs"
size: 100
snakes: {}
ladders: {}
portals: [4, 7]
words:
  finish: "Home"
  rules: "Roll a die"
`)
	testkit.Must(t, file.WriteJSON(&asJSON))
	testkit.Equal(t, "the & is as typed in JSON", strings.Contains(asJSON.String(), `"name": "Cats & dogs"`), true)
}
