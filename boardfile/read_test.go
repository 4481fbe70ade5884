package boardfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/testkit"
)

func read(text string, edits ...boardfile.Edit) (*boardfile.File, error) {
	return boardfile.Read(strings.NewReader(text), "test", edits...)
}

func cases(t testing.TB, name string) []txtar.File {
	archive, err := txtar.ParseFile("testdata/" + name + ".txtar")
	testkit.Must(t, err)
	return archive.Files
}

func TestEveryShapeGivesTheSameBoard(t *testing.T) {
	want := testkit.Jumps(100, map[int]int{32: 9, 71: 50, 6: 17, 44: 86}).Entities
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	}
	for _, c := range cases(t, "accepted") {
		t.Run(c.Name, func(t *testing.T) {
			_, warning, _ := strings.Cut(c.Name, " ! ")
			for _, ending := range []string{"\n", "\r\n", "\r"} {
				for _, saveAs := range encodings {
					text, err := saveAs.NewEncoder().String(strings.ReplaceAll(string(c.Data), "\n", ending))
					if err != nil {
						continue // Windows-1252 has no arrows
					}
					file, err := read(text)
					testkit.Must(t, err)
					testkit.Equal(t, "entities", file.Board.Layout().Entities, want)
					testkit.Equal(t, "size", file.Board.Size(), 100)
					if warnings := strings.Join(file.Warnings, "\n"); (warning == "") != (warnings == "") || !strings.Contains(warnings, strings.Trim(warning, `"`)) {
						t.Fatalf("want the warning %q, got %q", warning, warnings)
					}
					if file.Players != nil {
						testkit.Equal(t, "players", file.Players, []string{"Mary Ann", "Zoë"})
					}
				}
			}
		})
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range cases(t, "refused") {
		t.Run(c.Name, func(t *testing.T) {
			_, err := read(string(c.Data))
			testkit.Fails(t, err, nil, append(strings.Split(c.Name, " | "), "test")...)
		})
	}
}

func TestWhatIsNearToARefusalIsRead(t *testing.T) {
	for _, c := range cases(t, "near") {
		about, want, _ := strings.Cut(c.Name, " = ")
		want, warning, _ := strings.Cut(want, " ! ")
		t.Run(about, func(t *testing.T) {
			file, err := read(string(c.Data))
			testkit.Must(t, err)
			testkit.Equal(t, "board", summary(file), want)
			warnings := strings.Join(file.Warnings, "\n")
			if (warning == "") != (warnings == "") || !strings.Contains(warnings, warning) {
				t.Fatalf("want the warning %q, got %q", warning, warnings)
			}
			testkit.Equal(t, "the rows are not too long", file.Board.Columns() <= file.Board.Size(), true)
		})
	}
}

func summary(file *boardfile.File) string {
	text := fmt.Sprint(file.Board.Size(), ":")
	for _, entity := range file.Board.Layout().Entities {
		effects, _ := entity.Effects(file.Board.Size())
		text += fmt.Sprintf(" %d→%d", entity.Cell(), effects[0].To)
	}
	rules := houserule.Summary(file.Variant)
	if rules != houserule.Summary(snakes.Variant{}) {
		text += "; " + rules
	}
	if file.Board.Name() != "" {
		text += "; " + file.Board.Name()
	}
	if file.Players != nil {
		text += fmt.Sprint("; ", file.Players)
	}
	return text
}

func TestAGivenSizeSettlesOneThatMayBeAWindows(t *testing.T) {
	file, err := read(`<game width="640" height="480"><snake from="32" to="9"/></game>`, func(l *snakes.Layout) { l.Size = 36 })
	testkit.Must(t, err)
	testkit.Equal(t, "layout", file.Board.Layout(), testkit.Jumps(36, map[int]int{32: 9}))
}

func TestGrid(t *testing.T) {
	for _, text := range []string{
		"[[-1, 2, -1], [-1, -1, 7], [-1, -1.0, -1]]", "board:\n- [-1, 2, -1]\n- [-1, -1, 7]\n- [-1, -1, -1]", "-1 2 -1\n-1 -1 7\n-1 -1 -1",
	} {
		file, err := read(text)
		testkit.Must(t, err)
		testkit.Equal(t, text, file.Board.Layout(), testkit.Jumps(9, map[int]int{8: 2, 4: 7}))
	}
}

func TestOurOwnForm(t *testing.T) {
	file, err := read(`
name: Jungle
size: 60
columns: 6
allow_first_cell: yes
power_ups: [1]
skips: [30, {31: 2}]
portals: {40: [3, 57], 41: [], 42: 7}
custom:
  - {kind: trampoline, cell: 15, effects: [{to: 25, extraTurn: true}, {miss: 1}]}
labels:
  5: |
    Two
    lines
  6: 007
players: [Ada, No]
rules: {dice: "2d6:max", overshoot: Bounce, chain: on, sixAgain: true, three_sixes: restart, enter_on: 06, start: 2, capture: true, play_on: true}
`)
	testkit.Must(t, err)
	testkit.Equal(t, "layout", file.Board.Layout(), snakes.Layout{
		Name: "Jungle", Size: 60, Columns: 6, AllowFirstCell: true, Labels: map[int]string{5: "Two\nlines", 6: "007"},
		Entities: []snakes.Entity{
			snakes.PowerUp{At: 1},
			snakes.Custom{Name: "trampoline", At: 15, OneOf: []snakes.Effect{{To: 25, ExtraTurn: true}, {To: 15, Miss: 1}}},
			snakes.Skip{At: 30, Miss: 1}, snakes.Skip{At: 31, Miss: 2},
			snakes.Portal{At: 40, Ends: []int{3, 57}}, snakes.Portal{At: 41}, snakes.Portal{At: 42, Ends: []int{7}},
		},
	})
	testkit.Equal(t, "players", file.Players, []string{"Ada", "No"})
	testkit.Equal(t, "variant", file.Variant, snakes.Variant{
		Dice: testkit.Dice(t, "2d6:max"), Overshoot: snakes.OvershootBounce, Chain: true, SixAgain: true,
		ThreeSixes: snakes.ThreeSixesRestart, EnterOn: 6, Start: 2, Capture: true, PlayOn: true,
	})
}

func TestWhatCannotBeUsedOfALaterKeyIsOnlyAWarning(t *testing.T) {
	for text, warning := range map[string]string{
		"questions: [Why, How]":                  "questions is ignored",
		"questions: {first: Why}":                "is ignored",
		"questions: {5: {text: Why, hint: No}}":  "is ignored",
		"questions: {100: Why}":                  "last cell",
		"questions: {7: Why}\nskips: [7]":        "shares its cell with a skip",
		"questions: {7: Why}\nlabels: {7: Sing}": "shares its cell with a label",
		"questoins: {7: Why}":                    "questoins",
		"positions: {Ada: 5}":                    "positions are ignored",
		"positions: {1: 5}":                      "positions are ignored",
		"positions: [5]":                         "positions are ignored",
		"positions: [5, 100]":                    "0 to 99",
		"positions: [1, 2, 3]\nplayers: 2":       "positions are ignored",
	} {
		file, err := read("snakes: {32: 9}\n" + text)
		testkit.Must(t, err)
		if len(file.Board.Layout().Questions)+len(file.Positions) > 0 || len(file.Warnings) != 1 || !strings.Contains(file.Warnings[0], warning) {
			t.Errorf("%s: got %+v with the warnings %q", text, file.Board.Layout(), file.Warnings)
		}
	}
}

func TestSizesAndDiceInOtherWords(t *testing.T) {
	for text, want := range map[string]string{
		"Our 8x8 board\n32,9":                                     "64 d6",
		"Year 4, 50 squares\n32,9":                                "50 d6",
		`{"side": 7, "diceCount": 2}`:                             "49 2d6",
		"WIN_SQUARE = 36\njumps = {33: 9}":                        "36 d6",
		"board.size=49\n33=9":                                     "49 d6",
		"finish: 40\njumps: {33: 9}":                              "40 d6",
		"game = Board(6)\ngame.addSnake(33, 9)\nsnakes = {30: 2}": "36 d6",
		"numberOfDies: 2\nmovementStrategy: MIN":                  "100 2d6:min",
		"dice: 2d4\nstrategy: highest":                            "100 2d4:max",
		"DICE=8\n33:9":                                            "100 d8",
		"die_size: 12\nsize: 20":                                  "20 d12",
		"size: [4, 5]\ndice: {count: 3, sides: 4}":                "20 3d4",
	} {
		file, err := read(text)
		testkit.Must(t, err)
		testkit.Equal(t, text, fmt.Sprint(file.Board.Size(), file.Variant.Dice), want)
	}
}

func TestRulesInOtherWords(t *testing.T) {
	for text, want := range map[string]snakes.Variant{
		"allowOvershoot: true":                   {Overshoot: snakes.OvershootWin},
		"EXACT_ROLL_TO_WIN = False":              {Overshoot: snakes.OvershootWin},
		"exact_finish: true":                     {},
		"exact_finish: false\nbounce_back: true": {Overshoot: snakes.OvershootBounce},
		"rules: {extra_turn_on_6: yes}":          {SixAgain: true},
		"Starting square: 1":                     {Start: 1},
	} {
		file, err := read("snakes: 12-3\n" + text)
		testkit.Must(t, err)
		testkit.Equal(t, text, []any{file.Variant, len(file.Warnings)}, []any{want, 0})
	}
}

func TestPlayersWithStartCells(t *testing.T) {
	for text, want := range map[string]string{
		"0\n0\n2\nMary Ann 10\nBen 0":                        "[Mary Ann Ben] [10 0] 1",
		"0\n0\n2\nPlayer 1\nPlayer 2":                        "[Player 1 Player 2] [] 0",
		"0\n0\n2\nAda 10\nBen":                               "[Ada 10 Ben] [] 0",
		"players: [Ada 10, Ben 40]":                          "[Ada 10 Ben 40] [] 0",
		"players: [{name: Ada, startPos: 7}, {name: Ben}]":   "[Ada Ben] [7 0] 1",
		"players: [{name: Ada, position: 0}, {name: Ben}]":   "[Ada Ben] [] 0",
		"players: [{name: Ada, position: 700}, {name: Ben}]": "[Ada Ben] [] 0",
	} {
		file, err := read(text)
		testkit.Must(t, err)
		testkit.Equal(t, text, fmt.Sprint(file.Players, file.Positions, len(file.Notes)), want)
	}
}

func TestTextThatYAMLWouldEatIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"labels:\n  5: !Jump":                "!Jump",
		"labels:\n  5: !Jump twice":          "!Jump twice",
		"labels:\n  5: &more fun":            "&more fun",
		"labels:\n  5: #1 fan":               "#1 fan",
		"labels:\n  5: !done && ready":       "!done && ready",
		"labels:\n  5: &x !y z":              "&x !y z",
		"labels:\n  5: !!x":                  "!!x",
		"labels:\n  5: !!str 007":            "007",
		"labels:\n  5: >":                    ">",
		"labels:\n  5: |\n  6: x":            "|",
		"labels:\n  5: Sing # loudly":        "Sing",
		"{labels: {4: &a Sing, 5: *a}}":      "Sing",
		`{labels: {5: 'it''s \n'}}`:          `it's \n`,
		`{'labels': {5: 'it\'s'}}`:           "it's",
		"%YAML 1.2\n---\nlabels: {5: '\\t'}": `\t`,
	} {
		file, err := read(text)
		testkit.Must(t, err)
		testkit.Equal(t, text, file.Board.Label(5), want)
	}
}

func TestUTF16WithNoMark(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, title := range []string{strings.Repeat("一二蛇梯棋", 50), "🐍🪜🎲"} {
			text, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(title + "\n32,9\n")
			file, err := read(text)
			testkit.Must(t, err)
			testkit.Equal(t, "layout", file.Board.Layout(), testkit.Jumps(100, map[int]int{32: 9}))
		}
	}
}

func TestABoardInTwoFiles(t *testing.T) {
	readBoth := func(names, first, second string) (*boardfile.File, error) {
		one, other, _ := strings.Cut(names, " ")
		return boardfile.ReadAll([]boardfile.Source{{Name: one, Reader: strings.NewReader(first)}, {Name: other, Reader: strings.NewReader(second)}})
	}
	for _, c := range [][3]string{
		{"a b", "32,9\n71,50", "6,17"},
		{"a b", "1\n6 17", "2\n32 9\n71 50"},
		{"ladders.csv snakes.csv", "top,bottom\n17,6", "top,bottom\n32,9\n71,50"},
		{"a b", "snakes: {32: 9, 71: 50}", "Size: 100\n6 -> 17"},
	} {
		file, err := readBoth(c[0], c[1], c[2])
		testkit.Must(t, err)
		testkit.Equal(t, c[1], file.Board.Layout(), testkit.Jumps(100, map[int]int{32: 9, 71: 50, 6: 17}))
	}
	for words, c := range map[string][3]string{
		"b, line 2: the ladder on cell 32 shares":        {"a b", "32,9", "6,17\n32,50"},
		"snakes.txt, line 1: the snake on cell 9":        {"ladders.txt snakes.txt", "6,17", "9,32"},
		"b, line 1: the count announces 3 jumps":         {"a b", "32,9", "3\n6 17\n7 30"},
		"b: the file is empty":                           {"a b", "32,9", ""},
		"size is given as 50, but as 40 on line 1 of a:": {"a b", "size: 40", "size: 50"},
	} {
		_, err := readBoth(c[0], c[1], c[2])
		testkit.Fails(t, err, nil, words)
	}
}

func TestAnUnknownShapeIsSaidOnce(t *testing.T) {
	for _, text := range []string{"1 2 3\n4 5 6\n7 8 9\n1 3 5", `{"jumps": [{"x": 1, "y": 2}, {"x": 3, "y": 4}]}`} {
		_, err := read(text)
		bad, _ := errors.AsType[*boardfile.Error](err)
		testkit.Equal(t, "faults of "+text, len(bad.Faults), 1)
	}
}

func TestAJumpThatLooksLikeAYearIsKept(t *testing.T) {
	file, err := read("Size: 3000\n2010-2050")
	testkit.Must(t, err)
	testkit.Equal(t, "layout", file.Board.Layout(), testkit.Jumps(3000, map[int]int{2010: 2050}))
}

func TestEditsComeBeforeTheCheck(t *testing.T) {
	file, err := read("1,138", func(l *snakes.Layout) { l.Size, l.AllowFirstCell = 150, true })
	testkit.Must(t, err)
	testkit.Equal(t, "layout", file.Board.Layout(), testkit.Jumps(150, map[int]int{1: 138}))
}

func TestABadRuleNamesItsLine(t *testing.T) {
	file, err := read("size: 30\nrules:\n  enter_on: 7")
	testkit.Must(t, err)
	_, err = file.Rules()
	testkit.Fails(t, err, snakes.ErrVariant, "test, line 3")

	file.Variant.EnterOn = 8 // the file is not to blame for this one
	_, err = file.Rules()
	testkit.Fails(t, err, snakes.ErrVariant, "test: ")
}

func TestBuiltin(t *testing.T) {
	file, err := boardfile.Builtin("classic")
	testkit.Must(t, err)
	testkit.Equal(t, "classic", file.Board.Layout().Entities, testkit.Classic().Entities)
	_, err = boardfile.Builtin("../save")
	testkit.Fails(t, err, fs.ErrNotExist, "standard")
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("5"), len(p))), nil }

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n"
	for i := range 20 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 8))
	}
	for words, r := range map[string]io.Reader{
		"32 MB":              endless{},
		"32 levels: flat":    strings.NewReader(strings.Repeat("[", 1_000_000)),
		"of 32 levels":       strings.NewReader("snakes: " + strings.Repeat("[", 33) + strings.Repeat("]", 33)),
		"limit of 32 level":  strings.NewReader("snakes: &loop [*loop]"),
		"alias":              strings.NewReader(laughs),
		"3,000,000 lines":    strings.NewReader("5,24" + strings.Repeat("\n", 3_000_001)),
		"10,000 keys":        strings.NewReader(strings.Repeat("once upon a time\n", 20_000)),
		"1 MB":               strings.NewReader(strings.Repeat("5-24, ", 200_000)),
		"200,000 statements": strings.NewReader("snakes = {32: 9}\n" + strings.Repeat("f(1)\n", 200_001)),
		"5,000,000 values":   strings.NewReader("snakes = {32: 9}\n" + strings.Repeat("f(1)\n", 2_500_001)),
		"1,100,000 lines":    strings.NewReader(strings.Repeat("32 -> 9\n", 1_100_001)),
		"or statements with": strings.NewReader(strings.Repeat("snakes(32,9);", 1_100_001)),
		"the grid is past":   strings.NewReader(strings.Repeat("-1 ", 1001)),
		"line is past the":   strings.NewReader("snakes: " + strings.Repeat("5-24, ", 200_000) + "5-24"),
		"more faults":        strings.NewReader(strings.Repeat("7,7\n", 5000)),
	} {
		_, err := boardfile.Read(r, "test")
		testkit.Fails(t, err, snakes.ErrLimit, words)
	}
	for _, binary := range []string{"PK\x03\x04", "\x00\x00\x00\x00"} {
		_, err := read(binary)
		testkit.Fails(t, err, nil, "binary")
	}
}

// fuzzReader checks that whatever is read can be written and read again.
func fuzzReader(f *testing.F, shapes ...string) {
	for _, c := range slices.Concat(cases(f, "accepted"), cases(f, "near")) {
		if file, _ := read(string(c.Data)); file != nil && slices.Contains(shapes, file.Shape) {
			f.Add(string(c.Data))
		}
	}
	testkit.FuzzText(f, func(t *testing.T, text string) {
		if file, err := read(text); err == nil && file.Board.Size() < 10_000 {
			checkRoundTrip(t, file)
		}
	})
}

func FuzzCode(f *testing.F)    { fuzzReader(f, "source code") }
func FuzzXML(f *testing.F)     { fuzzReader(f, "XML") }
func FuzzYAML(f *testing.F)    { fuzzReader(f, "YAML") }
func FuzzJSON(f *testing.F)    { fuzzReader(f, "JSON") }
func FuzzTable(f *testing.F)   { fuzzReader(f, "a table") }
func FuzzTyped(f *testing.F)   { fuzzReader(f, "a typed list") }
func FuzzCounted(f *testing.F) { fuzzReader(f, "counted lists") }

func BenchmarkRead(b *testing.B) {
	for _, shape := range []struct{ name, head, row, tail string }{
		{"table", "size,1000000\nfrom,to\n", "%d,%d\n", ""},
		{"typed", "size: 1000000\n", "%d -> %d\n", ""},
		{"JSON", `{"size": 1000000, "jumps": [`, "[%d, %d],\n", "]}"},
		{"YAML", "size: 1000000\njumps:\n", "  %d: %d\n", ""},
	} {
		for _, count := range []int{10_000, 100_000} {
			var text strings.Builder
			for from, to := range testkit.RandomJumps(10*count, count, 50) {
				fmt.Fprintf(&text, shape.row, from, to)
			}
			file := strings.Replace(shape.head, "1000000", fmt.Sprint(10*count), 1) + text.String() + shape.tail
			b.Run(fmt.Sprint(shape.name, "/", count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, err := read(file)
					testkit.Must(b, err)
				}
			})
		}
	}
}

// The baseline reads a table of 100,000 jumps.
func BenchmarkRefuse30MBOfCalls(b *testing.B) {
	var table strings.Builder
	table.WriteString("size,1000000\n")
	for from, to := range testkit.RandomJumps(1_000_000, 100_000, 50) {
		fmt.Fprintf(&table, "%d,%d\n", from, to)
	}
	calls := "snakes = {32: 9}\n" + strings.Repeat("f(1)\n", 6_000_000)
	b.ReportAllocs()
	testkit.Ratio(b, func() {
		_, err := read(table.String())
		testkit.Must(b, err)
	}, func() {
		_, err := read(calls)
		testkit.Fails(b, err, snakes.ErrLimit)
	})
}

func TestOnlyWhatIsStatedContradicts(t *testing.T) {
	stay, bounce, win := snakes.Variant{}, snakes.Variant{Overshoot: snakes.OvershootBounce}, snakes.Variant{Overshoot: snakes.OvershootWin}
	dice := func(notation string) snakes.Variant { return snakes.Variant{Dice: testkit.Dice(t, notation)} }
	for _, c := range []struct {
		text, rule        string
		agree, contradict []snakes.Variant
	}{
		{"size: 50", "overshoot", []snakes.Variant{stay, bounce, win}, nil},
		{"overshoot: stay", "overshoot", []snakes.Variant{stay}, []snakes.Variant{bounce, win}},
		{"exact_finish: true", "overshoot", []snakes.Variant{stay, bounce}, []snakes.Variant{win}},
		{"exact_finish: false", "overshoot", []snakes.Variant{win, bounce}, []snakes.Variant{stay}},
		{"bounce_back: false", "overshoot", []snakes.Variant{stay, win}, []snakes.Variant{bounce}},
		{"bounce_back: true", "overshoot", []snakes.Variant{bounce}, []snakes.Variant{stay, win}},
		{"dice: 1d6", "dice", []snakes.Variant{stay}, []snakes.Variant{dice("2d6")}},
		{"dice_sides: 6", "dice", []snakes.Variant{stay, dice("2d6")}, []snakes.Variant{dice("d8")}},
		{"dice_count: 2", "dice", []snakes.Variant{dice("2d4"), dice("2d6:max")}, []snakes.Variant{stay}},
		{"strategy: max", "dice", []snakes.Variant{stay, dice("2d6:max")}, []snakes.Variant{dice("2d6"), dice("2d6:min")}},
		{"six_again: true", "six_again", []snakes.Variant{{ThreeSixes: snakes.ThreeSixesCancel}}, []snakes.Variant{stay}},
		{"six_again: true", "no such rule", []snakes.Variant{stay}, nil},
	} {
		file, err := read("snakes: {32: 9}\n" + c.text)
		testkit.Must(t, err)
		for i, other := range slices.Concat(c.agree, c.contradict) {
			testkit.Equal(t, c.text+" against "+houserule.Summary(other), file.Contradicts(c.rule, other), i >= len(c.agree))
		}
	}
}
