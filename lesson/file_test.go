package lesson_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

// Every release must open that file as it is. Never write it again.
func format1(t testkit.T) string {
	data, err := os.ReadFile("testdata/format1.lesson")
	testkit.Must(t, err)
	return string(data)
}

func open(t testkit.T, source string) *lesson.Document {
	t.Helper()
	document, err := lesson.Open(strings.NewReader(source), "pond.lesson")
	testkit.Must(t, err)
	return document
}

func written(t testkit.T, document *lesson.Document) string {
	var text strings.Builder
	testkit.Must(t, document.Write(&text))
	return text.String()
}

var pond = []snakes.Question{
	{Ask: "Which swims?\nA) Otter\nB) Mole", Answer: "A) Otter"},
	{Ask: "Half of 1, as a decimal", Answer: "0.50"},
	{Ask: "Name a bird"},
	{Ask: "Is this on any board?", Answer: "no"},
}

func TestFormat1OpensWhole(t *testing.T) {
	document := open(t, format1(t))
	variant := snakes.Variant{Dice: testkit.Dice(t, "d4"), SixAgain: true, RightAnswers: 0.6}
	testkit.Equal(t, "the order", document.Order(), lesson.Order{
		Title: `Zoë's "pond" #2`, Tables: 3, Players: 3, Minutes: 7.5, SecondsPerTurn: 15, Size: 20,
		OnJumps: true, Fill: true, Shuffle: true, Cards: true, Seed: 1<<53 - 1, Variant: variant, Questions: pond,
	})
	boards := document.Boards()
	testkit.Equal(t, "table 2", boards[1].Board.Layout(), snakes.Layout{
		Name: `Zoë's "pond" #2 (2)`, Size: 20, Columns: 4, AllowFirstCell: true, StraightRows: true,
		Entities: []snakes.Entity{
			snakes.Ladder{Bottom: 1, Top: 10}, snakes.PowerUp{At: 5}, snakes.Skip{At: 7, Miss: 2}, snakes.Portal{At: 8, Ends: []int{2, 14}},
			snakes.Custom{Name: "lily", At: 11, OneOf: []snakes.Effect{{To: 13, ExtraTurn: true}, {To: 11, Miss: 1}}}, snakes.Snake{Head: 19, Tail: 6},
		},
		Labels: map[int]string{15: "Splash, splash"}, Words: snakes.Words{Start: "Bank"}, Questions: map[int]snakes.Question{4: pond[1], 19: pond[0]},
	})
	testkit.Equal(t, "its seats", []any{boards[1].Players, boards[1].Positions}, []any{[]string{"Ada", "Ben", "Cy"}, []int{0, 2, 0}})
	testkit.Equal(t, "what it shares", []any{boards[1].Variant, boards[1].SecondsPerTurn}, []any{variant, 15.0})
	testkit.Equal(t, "table 3's own", []any{boards[2].Board.Name(), boards[2].Variant, boards[2].SecondsPerTurn}, []any{"The quiet table", snakes.Variant{}, 0.0})
	testkit.Equal(t, "written again", written(t, document), format1(t))
}

func TestALessonAsPeopleSaveAndTypeIt(t *testing.T) {
	clean := format1(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), wide, strings.TrimSpace(clean), "```yaml\n" + clean + "```\n",
		strings.NewReplacer(`"0.50"`, `0.50`, `"no"`, `no`, `"Name a bird", answer: ""`, `Name a bird`, "7.5", `"7,5"`).Replace(clean),
		strings.Replace(clean, `{15: "Splash, splash"}`, "\n      15: Splash, splash", 1),
		strings.Replace(clean, "snakes: {}", "snakes:", 1),
		strings.Replace(clean, "  4: {ask", "  40: {ask", 1),
		strings.Replace(clean, "players: 3", "players: 3 # one is away", 1),
	} {
		testkit.Equal(t, "the lesson", written(t, open(t, saved)), clean)
	}
}

func TestARemarkMayFollowANumberThatIsAnAnswer(t *testing.T) {
	typed := strings.Replace(format1(t), `{ask: "Half of 1, as a decimal", answer: "0.50"}`, "\n    ask: Half of 1, as a decimal\n    answer: 0.50 # or 0.5", 1)
	testkit.Equal(t, "the question", open(t, typed).Order().Questions[1], pond[1])
}

func TestAFaultOfATablesBoardNamesTheFileOnce(t *testing.T) {
	_, err := lesson.Open(strings.NewReader(strings.Replace(format1(t), "{17: 4}", "{17: 40}", 1)), "pond.lesson")
	testkit.Fails(t, err, nil, "line 25")
	testkit.Equal(t, err.Error(), strings.Count(err.Error(), "pond.lesson"), 1)
}

func TestAGuessAtTheEncodingIsSaid(t *testing.T) {
	guessed := open(t, strings.ReplaceAll(format1(t), "ë", "\xeb"))
	testkit.Equal(t, "the lesson", written(t, guessed), format1(t))
	testkit.Equal(t, "notes", []bool{strings.Contains(guessed.Note(), "Windows-1252"), open(t, format1(t)).Note() == ""}, []bool{true, true})
}

func TestALessonThatWouldBeMisreadIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"format: 1", "format: 2", "format 2"},
		{"format: 1\n", "", `lacks its "format"`},
		{`"Zoë's \"pond\" #2"`, "Class #2", "line 5: what follows the #"},
		{`"Zoë's \"pond\" #2"`, `"a\u0007"`, "line 5: the name"},
		{"order:", "notes: none\norder:", `line 4: the lesson cannot have the key "notes": use format, kind, order`},
		{"{3: 1, 9: 2, 17: 3}", "[1, 2, 3]", "line 27: a list of 3 stands for a table's questions"},
		{"tables: 3", "tables: 4", "has 4 tables, but 3 are listed"},
		{"players: 3", "players: 0", "0 players"},
		{"players: 3", "players: some", "line 7: \"some\" is not a whole number"},
		{"minutes: 7.5", "minutes: -1", "line 8: \"-1\" is not a time"},
		{"fill: true", "fill: perhaps", "line 12: \"perhaps\" is neither"},
		{"fill: true", "filled: true", `line 12: the order cannot have the key "filled"`},
		{"fill: true", "cards: false", `the key "cards" twice`},
		{"9007199254740991", "x", "not a seed"},
		{"six_again", "six", `line 16: the rules cannot have the key "six"`},
		{`"d4"`, `"d"`, "line 16: dice:"},
		{`"Half of 1, as a decimal"`, "Half of 1, as a decimal", "line 19: question 2 cannot have"},
		{`"Which swims?\nA) Otter\nB) Mole"`, `'Which swims?\nA) Otter'`, "line 18: \\n is a line break"},
		{`"Name a bird"`, `"3 \times 4"`, "for a backslash, write two"},
		{`"Name a bird"`, `" "`, "line 20: question 3 is empty"},
		{`"Name a bird"`, "[a]", "line 20: a list of 1 stands where text should"},
		{`{ask: "Name a bird", answer: ""}`, "7", "line 20: \"7\" stands for question 3"},
		{"  4: {ask", "  3: {ask", "line 21: 3 is twice"},
		{"9: 2,", "9: 5,", "line 27: cell 9 of table 1 has question 5"},
		{"9: 2,", "20: 2,", "line 23: the question on cell 20"},
		{"snakes: {17: 4}", "snakes: {17: 40}", "line 25: the snake"},
		{"snakes: {17: 4}", "snaeks: {17: 4}", `line 25: "snaeks" is not a key`},
		{"straight_rows: true", "straight_rows: perhaps", "straight_rows"},
		{"- size: 24", "- size: 401", "limit of 400"},
		{"- size: 24\n   ", "-", `table 3 lacks its "size"`},
	} {
		_, err := lesson.Open(strings.NewReader(strings.Replace(format1(t), c[0], c[1], 1)), "pond.lesson")
		testkit.Fails(t, err, nil, "pond.lesson", c[2])
	}
}

func TestALessonThatIsCutShortIsRefused(t *testing.T) {
	whole := strings.TrimSpace(format1(t))
	for length := range len(whole) {
		_, err := lesson.Open(strings.NewReader(whole[:length]), "pond.lesson")
		testkit.Fails(t, err, nil, "pond.lesson")
	}
}

func TestOtherFilesAreNoLessons(t *testing.T) {
	for _, source := range []string{"", "size: 30", "Why?,So\n", "PK\x03\x04\x00"} {
		_, err := lesson.Open(strings.NewReader(source), "q")
		testkit.Fails(t, err, lesson.ErrNotALesson)
	}
	_, err := boardfile.Read(strings.NewReader(format1(t)), "pond.lesson")
	testkit.Fails(t, err, nil, "this is a lesson")
	_, err = lesson.Read(strings.NewReader(format1(t)), "pond.lesson")
	testkit.Fails(t, err, nil, "this is a whole lesson")
}

func TestAnyTextSurvivesTheFile(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("n 0.,:#\"'\\{}[]&*!|>-?%@~ك🐍\u00a0\u200d\ufeff")), 1, 12, -1).
		Filter(func(text string) bool { return strings.TrimSpace(text) != "" })
	testkit.Check(t, func(t *rapid.T) {
		layout := snakes.Layout{
			Size: 20, Name: text.Draw(t, "name"), Labels: map[int]string{2: text.Draw(t, "label")},
			Questions: map[int]snakes.Question{5: {Ask: text.Draw(t, "ask") + "\n" + text.Draw(t, "option"), Answer: text.Draw(t, "answer")}},
		}
		board, err := snakes.NewBoard(layout)
		testkit.Must(t, err)
		document, err := lesson.Gather([]boardfile.File{{Board: board}}, 2)
		testkit.Must(t, err)
		testkit.Equal(t, "the board", open(t, written(t, document)).Boards()[0].Board.Layout(), layout)
	})
}

func FuzzOpen(f *testing.F) {
	f.Add(format1(f))
	f.Fuzz(func(t *testing.T, source string) {
		document, err := lesson.Open(strings.NewReader(source), "pond.lesson")
		if err == nil {
			once := written(t, document)
			testkit.Equal(t, "written twice", written(t, open(t, once)), once)
		}
	})
}

func TestACorrectionReachesEveryTableAndASnakeOne(t *testing.T) {
	old := open(t, format1(t))
	order := old.Order()
	order.Questions[1].Answer = "0.5"
	order.Title, order.Variant, order.SecondsPerTurn, order.Players = "Pond", snakes.Variant{Chain: true}, 30, 5
	corrected, err := old.Correct(order)
	testkit.Must(t, err)
	for table, file := range corrected.Boards() {
		name := []string{"Pond (1)", "Pond (2)", "Pond (3)"}[table]
		testkit.Equal(t, "what is shared", []any{file.Board.Name(), file.Variant, file.SecondsPerTurn}, []any{name, order.Variant, 30.0})
		testkit.Equal(t, "the entities", file.Board.Layout().Entities, old.Boards()[table].Board.Layout().Entities)
	}
	boards := corrected.Boards()
	testkit.Equal(t, "the answers", []string{boards[0].Board.Layout().Questions[9].Answer, boards[1].Board.Layout().Questions[4].Answer}, []string{"0.5", "0.5"})
	testkit.Equal(t, "the old lesson", written(t, old), format1(t))

	layout := old.Boards()[0].Board.Layout()
	layout.Entities[1] = snakes.Snake{Head: 17, Tail: 2}
	layout.Questions[5] = snakes.Question{Ask: "New?"}
	edited := old.Boards()[0]
	edited.Board, err = snakes.NewBoard(layout)
	testkit.Must(t, err)
	moved, err := old.WithBoard(0, edited)
	testkit.Must(t, err)
	changes := strings.NewReplacer("{17: 4}", "{17: 2}", "{3: 1, 9: 2", "{3: 1, 5: 5, 9: 2", "tables: #", "  5: {ask: \"New?\", answer: \"\"}\ntables: #")
	testkit.Equal(t, "after a move", written(t, moved), changes.Replace(format1(t)))
	for _, table := range []int{-1, 3} {
		_, err = old.WithBoard(table, edited)
		testkit.Fails(t, err, lesson.ErrOrder, "no table")
	}
}

func TestATableKeepsItsOwnUntilThatIsCorrected(t *testing.T) {
	old := open(t, format1(t))
	order := old.Order()
	order.Cards = false
	corrected, err := old.Correct(order)
	testkit.Must(t, err)
	testkit.Equal(t, "the lesson", written(t, corrected), strings.Replace(format1(t), "  cards: true\n", "", 1))
}

func TestWhatTakesNewBoardsIsNoCorrection(t *testing.T) {
	old := open(t, format1(t))
	for _, change := range []func(*lesson.Order){
		func(o *lesson.Order) { o.Tables++ }, func(o *lesson.Order) { o.Minutes++ }, func(o *lesson.Order) { o.Size++ },
		func(o *lesson.Order) { o.Seed++ }, func(o *lesson.Order) { o.OnJumps = false }, func(o *lesson.Order) { o.Fill = false },
		func(o *lesson.Order) { o.Shuffle = false }, func(o *lesson.Order) { o.Questions = o.Questions[1:] },
		func(o *lesson.Order) { o.SecondsPerTurn = -1 }, func(o *lesson.Order) { o.Questions[0].Ask = "" }, func(o *lesson.Order) { o.Questions[3].Ask = strings.Repeat("a", 1001) },
	} {
		order := old.Order()
		change(&order)
		_, err := old.Correct(order)
		testkit.Fails(t, err, lesson.ErrOrder)
	}
}

func TestGatheredBoardsShareTheFirstsTitle(t *testing.T) {
	boards := open(t, format1(t)).Boards()
	for tables, title := range map[int]string{1: `Zoë's "pond" #2 (1)`, 3: `Zoë's "pond" #2`} {
		gathered, err := lesson.Gather(boards[:tables], 2)
		testkit.Must(t, err)
		order := gathered.Order()
		testkit.Equal(t, "the order", []any{order.Title, order.Questions, order.SecondsPerTurn, order.Variant}, []any{title, pond[:3], 15.0, boards[0].Variant})
	}
	_, err := lesson.Gather(nil, 2)
	testkit.Fails(t, err, lesson.ErrOrder, "0 tables")
	_, err = lesson.Gather([]boardfile.File{{}}, 2)
	testkit.Fails(t, err, snakes.ErrNotMade)
}

func TestANilDocumentIsRefused(t *testing.T) {
	var none *lesson.Document
	_, drawing := none.Draw(t.Context(), picture.Options{})
	_, correcting := none.Correct(none.Order())
	_, replacing := none.WithBoard(0, boardfile.File{})
	for _, err := range []error{drawing, correcting, replacing, none.Write(new(strings.Builder))} {
		testkit.Fails(t, err, nil)
	}
	testkit.Equal(t, "notes", none.Note()+none.Dealing(narration.English), "")
}
