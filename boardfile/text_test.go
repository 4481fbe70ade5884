package boardfile_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode"

	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

var codeAndMarkup = []string{
	"ladders = {5: 24}", "snakes = [(27, 8)];", "board = [[1, 2], [3, 4]]", "size = 7", "snakes.put(30, 2)", "const jumps = {9: 3}",
	"a[0] // 2", "// why?", "/* 27 -> 8 */", "x % 10", "# 1", " #1", "f(1)", "import os", "\"\"\"", "'''", "```", "`", `"`, "'", `\`, `\n`, "“", "”",
	`<snake head="27" tail="8"/>`, "<svg>", "<!-- ", "]]>", "&amp;", "%PDF-1.4", "%YAML 1.2", "---", "...", "- ", ": ", "? ", "|", "> ", "*a", "&a ", "!x ", "<<",
	`{"kind": "snakes saved game"}`, "snakes saved game", "snakes: {27: 8}", "null", "true", "27", "27,8", "{", "}", "[", "]", "(", "=", " ", "  ", "\n", "\n\n",
}

func drawText(t *rapid.T, what string) string {
	piece := rapid.OneOf(rapid.SampledFrom(codeAndMarkup), rapid.StringOfN(rapid.RuneFrom([]rune("\u200d\ufeff"), unicode.L, unicode.N, unicode.P, unicode.S), 1, 3, -1))
	pieces := rapid.SliceOfN(piece, 1, 5).Draw(t, what)
	text := strings.TrimRight(strings.Join(pieces, ""), "\n") // which a block of YAML leaves open
	if strings.TrimSpace(text) == "" {
		return "?"
	}
	return text
}

func drawLine(t *rapid.T, what string) string {
	return strings.ReplaceAll(drawText(t, what), "\n", " ")
}

func drawWordyLayout(t *rapid.T) snakes.Layout {
	layout := testkit.Jumps(50, map[int]int{5: 24, 27: 8})
	layout.Name = drawLine(t, "name")
	layout.Labels = map[int]string{3: drawText(t, "label"), 4: drawText(t, "label")}
	layout.Questions = map[int]snakes.Question{9: {Ask: drawText(t, "question")}, 27: {Ask: drawText(t, "question"), Answer: drawText(t, "answer")}}
	layout.Words = snakes.Words{Rules: drawText(t, "rules")}
	return layout
}

func TestAnyTextComesBackFromOurOwnWriters(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		layout := drawWordyLayout(t)
		layout.Entities = append(layout.Entities, snakes.Custom{Name: drawLine(t, "kind") + "!", At: 40, OneOf: []snakes.Effect{{To: 2, Miss: 1}}})
		rules := testkit.Rules(t, layout, snakes.Variant{})
		checkRoundTrip(t, &boardfile.File{Board: rules.Board()})

		save := saveText(t, testkit.Game(t, rules, 2))
		game, err := resume(save)
		testkit.Must(t, err)
		testkit.Equal(t, save, game.Rules().Board().Layout(), rules.Board().Layout())
		_, err = read(save)
		testkit.Fails(t, err, nil, "this is a saved game")
	})
}

// Other programs write text bare or in blocks where they can, as people do. A key that is
// not ours sends the file to the guessing, which must keep its text too.
func TestAnyTextComesBackFromOtherWriters(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		layout := drawWordyLayout(t)
		board := map[string]any{
			"name": layout.Name, "size": 50, "snakes": map[int]int{27: 8}, "ladders": map[int]int{5: 24}, "labels": layout.Labels,
			"questions": map[int]any{9: layout.Questions[9].Ask, 27: map[string]string{"ask": layout.Questions[27].Ask, "answer": layout.Questions[27].Answer}},
			"words":     map[string]string{"rules": layout.Words.Rules},
		}
		if rapid.Bool().Draw(t, "with a foreign key") {
			board["author"] = "Zoë"
		}
		for _, marshal := range []func(any) ([]byte, error){json.Marshal, yaml.Marshal} {
			written, err := marshal(board)
			testkit.Must(t, err)
			file, err := read(string(written))
			if err != nil {
				t.Fatalf("%v, in:\n%s", err, written)
			}
			testkit.Equal(t, string(written), file.Board.Layout(), layout)
		}
	})
}

func TestMendingPastedYAMLLeavesItsTextAlone(t *testing.T) {
	file, err := read("// ours\nsnakes: {27: 8} // ouch\nquestions:\n\t9: What is a[0] // 2?\n\t10: |\n\t\tx = 1\n\n\t\t// why?\n\t\t[1] // 2\nladders: [[5, 24]] // up\n")
	testkit.Must(t, err)
	want := testkit.Jumps(100, map[int]int{27: 8, 5: 24})
	want.Questions = map[int]snakes.Question{9: {Ask: "What is a[0] // 2?"}, 10: {Ask: "x = 1\n\n// why?\n[1] // 2"}}
	testkit.Equal(t, "layout", file.Board.Layout(), want)
}

func TestASavesBoardIsReadStrictly(t *testing.T) {
	good := saveText(t, testkit.Game(t, testkit.Rules(t, testkit.Jumps(100, map[int]int{97: 8}), snakes.Variant{}), 1, snakes.WithSolo()))
	for _, c := range []struct{ old, edited, words string }{
		{`"snakes": {`, `"chutes": {`, `line 9: the saved game is damaged, as "chutes"`},
		{`"ladders": {}`, `"ladders": [[5, 24]]`, `"ladders" in its board`},
		{`"size": 100`, `"size": 10`, "read as the side"},
		{`"size": 100`, `"size": 100, "questions": {"100": "Why?"}`, "last cell"},
	} {
		_, err := resume(strings.Replace(good, c.old, c.edited, 1))
		testkit.Fails(t, err, nil, "damaged", c.words)
	}
}

func TestABoardThatSpeaksOfSavesIsNone(t *testing.T) {
	_, err := resume(`{"custom": [{"kind": "snakes saved game", "cell": 5, "effects": [{"miss": 1}]}]}`)
	testkit.Equal(t, "it is not a save", errors.Is(err, boardfile.ErrNotASave), true)
}

func TestTextThatYAMLCutsIsWarnedOf(t *testing.T) {
	for text, warning := range map[string]string{
		"questions:\n  3: What does # mean?":               "taken for a remark",
		"questions:\n  3:\n    ask: Why\n    answer: # So": "taken for a remark",
		"labels:\n  3: Sing   #loudly":                     "taken for a remark",
		"labels:\n  3: # of bits":                          "taken for a remark",
		"labels:\n  \"3\": We are #1":                      "taken for a remark",
		`{"labels": {"3": "3:\tSing"}}`:                    "",
		"name: Class #3":                                   "taken for a remark",
		"labels: {3: Count 1, 2}":                          "a cell with no label",
		`labels: {3: "C:\temp"}`:                           "read as a space",
		"name: Pond # the title":                           "",
		"labels:\n  3: \"Sing\" # loudly":                  "",
		"labels: {3: Sing, 4: } # loudly":                  "",
		"labels:\n  3: C# or F#\n  4:":                     "",
		"labels:\n  3: |  # code\n    a\tb":                "",
		`{"labels": {"3": null, "4": "x"}}`:                "",
	} {
		file, err := read(text + "\n")
		testkit.Must(t, err)
		got := strings.Join(file.Warnings, "\n")
		if (warning == "") != (got == "") || !strings.Contains(got, warning) {
			t.Errorf("%s: want the warning %q, got %q", text, warning, got)
		}
	}
}
