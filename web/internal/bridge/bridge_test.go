package bridge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func ask[Result any](t *testing.T, name, request string) (Result, fault) {
	t.Helper()
	return askWithFile[Result](t, name, request, "")
}

func askWithFile[Result any](t *testing.T, name, request, file string) (Result, fault) {
	t.Helper()
	var reply struct {
		Result Result
		Fault  fault
	}
	testkit.Must(t, json.Unmarshal(new(Bridge).Call(name, "en", []byte(request), []byte(file)), &reply))
	return reply.Result, reply.Fault
}

func about(save, more string) string {
	text, _ := json.Marshal(save)
	return `{"save": ` + string(text) + more + "}"
}

const twoSeats = `"seats": [{"Name": "Ada"}, {"Name": "Ben", "Computer": true}]`

func TestARefusalBlamesItsField(t *testing.T) {
	for request, want := range map[string]fault{
		`"board": {"size": 20}, "seats": [{"Name": "Ada"}, {"Name": ""}]`:                         {"Every player needs a name.", "player", 1, 0},
		`"board": {"size": 20}, "seed": "-1", ` + twoSeats:                                        {"strconv.ParseUint", "", 0, 0},
		`"board": {"size": 20}, "headStarts": [{"Player": "Ben", "Position": 20}], ` + twoSeats:   {"Ben cannot be put on 20.", "head-start", 0, 0},
		`"board": {"size": 20, "rules": {"dice": "2d6", "enter_on": 1}}, ` + twoSeats:             {"With these dice, nobody could roll", "", 0, 0},
		`"board": {"size": 20, "snakes": {"5": 1, "6": 1}, "rules": {"dice": "d2"}}, ` + twoSeats: {"With these dice and rules", "", 0, 0},
		`"board": {"size": 20}`: {"Nobody has joined yet.", "", 0, 0},
		`"players": []`:         {"json: unknown field", "", 0, 0},
	} {
		_, got := ask[view](t, "new", "{"+request+"}")
		testkit.Equal(t, got.Text, []any{strings.HasPrefix(got.Text, want.Text), got.Field, got.Index}, []any{true, want.Field, want.Index})
	}
}

func TestAViewOfEachChange(t *testing.T) {
	v, _ := ask[view](t, "new", `{"board": {"size": 20, "ladders": {"3": 16}, "rules": {"capture": true, "dice": "4d2"}}, "seed": "7",
		"headStarts": [{"Player": "Ben", "Position": 16}], `+twoSeats+"}")
	testkit.Equal(t, "at first", []any{v.Wanted, v.DiceCount, v.Dice, v.CanUndo, v.Log}, []any{wantRoll, 4, []int(nil), false, []string{"Ben starts on 16"}})
	v, _ = ask[view](t, "real", about(v.Save, `, "player": "Ada", "faces": [1, 1, 2, 1]`))
	testkit.Equal(t, "a turn", []any{v.Wanted, v.Player, v.Dice, v.Turns, *v.Move}, []any{wantComputer, "Ben", []int{5}, 1, move{Path: []int{1, 2, 3, 4, 5}}})
	_, refused := ask[view](t, "real", about(v.Save, `, "player": "Ben", "faces": [4]`))
	testkit.Equal(t, "real dice for the computer", refused.Text, "Ben rolls by itself.")
	v, _ = ask[view](t, "again", about(v.Save, ""))
	testkit.Equal(t, "again", []any{v.Turns, v.Again[1].Computer, v.HeadStarts}, []any{0, true, []snakes.Placement{{Player: "Ben", Position: 16}}})
}

func TestAMoveSaysWhatIsToBeHeard(t *testing.T) {
	testkit.Equal(t, "a capture", *moveOf(snakes.Turn{Seat: 1, Captured: "Ada"}), move{Seat: 1, Captures: true})
	testkit.Equal(t, "a win", *moveOf(snakes.Turn{Place: 1}), move{Finishes: true})
}

func TestChancesInWords(t *testing.T) {
	v, _ := ask[view](t, "new", `{"board": {"size": 3, "rules": {"dice": "d2", "start": 1}}, `+twoSeats+"}")
	atOnce, _ := ask[chances](t, "estimate", about(v.Save, ""))
	exact, _ := ask[chances](t, "exact", about(v.Save, ""))
	testkit.Equal(t, "chances", []chances{atOnce, exact}, []chances{{[]string{"≈67%", "≈33%"}, true}, {[]string{"66.7%", "33.3%"}, false}})
}

func TestTheFirstPagesSeatsMoveIntoTheSave(t *testing.T) {
	const green = "#0b7261"
	seats := `, "seats": [{"colour": "Green"}, {"colour": "Green", "computer": true}, {"colour": "Red"}]`
	v, _ := ask[view](t, "view", about(testkit.ScriptGame, seats))
	v, _ = ask[view](t, "view", about(v.Save, ""))
	testkit.Equal(t, "seats", v.Again, []host.Seat{{Name: "Ada", Colour: green, Symbol: "A"}, {Name: "Ben", Computer: true, Colour: "#1454c4", Symbol: "B"}})

	v, _ = ask[view](t, "view", about(testkit.ScriptGame, `, "seats": [{"colour": "Blue"}, {"colour": "Orange"}]`))
	testkit.Equal(t, "usual seats are written", strings.Contains(v.Save, "seats"), false)
}

func TestWhatAFileTurnsOutToBe(t *testing.T) {
	const kept = "kind: snakes lesson\nformat: 1\norder: {tables: 1, players: 2}\ntables: [{size: 20, questions: {}}]\n"
	const quiz = "Why is it wet?\nWho is there?\n"
	for _, c := range []struct {
		want  string
		files []string // each a name and its content
	}{
		{`"Lesson":"# Open`, []string{"download", kept}},
		{`"Game":{`, []string{"game.json", testkit.ScriptGame}},
		{`"IsGuess":false`, []string{"board.yaml", "size: 20"}},
		{`"IsGuess":true`, []string{"sums.txt", "12 - 5\n20 - 8"}},
		{`"AreQuestions":true`, []string{"quiz.txt", quiz}},
		{`"AreQuestions":true`, []string{"one.txt", quiz, "two.txt", quiz}},
		{`"snakes":{"27":8},"ladders":{"3":22}`, []string{"snakes.csv", "from,to\n27,8", "ladders.csv", "from,to\n3,22"}},
		{`{"fault":`, []string{"game.json", testkit.ScriptGame, "board.yaml", "size: 20"}},
		{"not a lesson file", []string{"quiz.LESSON", quiz}},
		{"has format 9", []string{"download", strings.Replace(kept, "format: 1", "format: 9", 1)}},
		{"board.txt, line 1", []string{"board.txt", "snake 17 to 40\nladder 3 to 22"}},
		{"limit of 400", []string{"board.yaml", "size: 401"}},
	} {
		var request struct{ Parts []part }
		var all []byte
		for i := 0; i < len(c.files); i += 2 {
			request.Parts = append(request.Parts, part{Name: c.files[i], Bytes: len(c.files[i+1])})
			all = append(all, c.files[i+1]...)
		}
		text, _ := json.Marshal(request)
		reply := string(new(Bridge).Call("open", "en", text, all))
		testkit.Equal(t, reply, strings.Contains(reply, c.want), true)
	}
}

func TestABoardsFaultOffersItsWayOut(t *testing.T) {
	for board, want := range map[string]fault{
		`{"size": 20, "ladders": {"1": 9}}`:                                       {Text: "Nothing starts", Field: "first-cell", Value: 1},
		`{"size": 20, "skips": {"9": 1}, "questions": {"9": {"ask": "Why?"}}}`:    {Text: "Only a snake", Field: "question", Value: 9},
		`{"size": 20, "skips": {"9": 1}, "power_ups": [9]}`:                       {Text: "Something already", Value: 9},
		`{"size": 10, "snakes": {"97": 5, "60": 31}, "questions": {"2": "Why?"}}`: {Text: "What is on cell 97", Value: 97},
	} {
		_, got := ask[drawing](t, "picture", `{"board": `+board+"}")
		testkit.Equal(t, got.Text, []any{strings.HasPrefix(got.Text, want.Text), got.Field, got.Value}, []any{true, want.Field, want.Value})
	}
}

func TestWhatTheFirstPageLetThroughIsGathered(t *testing.T) {
	const board = `{"size": 10, "snakes": {"97": 5, "60": 31}, "ladders": {}, "portals": {}, "power_ups": [], "labels": {},
		"questions": {"2": {"ask": "One\ttwo", "answer": ""}}, "rules": {"enter_on": "6"}}`
	text, _ := ask[string](t, "gather", `{"players": 3, "boards": [`+board+`]}`)
	for _, want := range []string{"size: 100", `"One two"`, `enter_on: "6"`, "players: 3"} {
		testkit.Equal(t, want+" in "+text, strings.Contains(text, want), true)
	}
}

func TestAGameShowsCardsForLongQuestions(t *testing.T) {
	for question, want := range map[string]bool{"Why?": false, strings.Repeat("Why is it? ", 30): true} {
		drawn, _ := ask[drawing](t, "picture", `{"board": {"size": 50, "questions": {"2": "`+question+`"}}}`)
		testkit.Equal(t, "a card and its text", []bool{strings.Contains(drawn.SVG, ">Q1<"), strings.Contains(drawn.SVG, "Why")}, []bool{want, !want})
	}
}

func TestARepeatedPictureIsGivenByItsFirstCell(t *testing.T) {
	file, err := fileOf([]byte(`{"size": 20, "questions": {"5": {"ask": "", "answer": "owl"}}, "pictures": {"3": "owl.png", "5": 3, "7": 3}}`))
	testkit.Must(t, err)
	layout := file.Board.Layout()
	testkit.Equal(t, "the pictures", []any{layout.Pictures, layout.Questions[5].Picture}, []any{map[int]string{3: "owl.png", 7: "owl.png"}, "owl.png"})
}

func TestWhatIsNotTranslatedIsIntroducedInThePagesLanguage(t *testing.T) {
	spanish := narration.Language("es")
	for content, want := range map[string]string{
		"snakes: {4: 40}": spanish.Say("page.file_unread", "b.yaml", "b.yaml, line 1")[:20],
		"snakes: {40: 4}": spanish.Say("page.notes_in_english"),
		"size: 401":       spanish.Say("page.too_many_cells", 401, 400),
	} {
		reply := new(Bridge).Call("open", "es", fmt.Appendf(nil, `{"parts": [{"Name": "b.yaml", "Bytes": %d}]}`, len(content)), []byte(content))
		testkit.Equal(t, string(reply)+" has "+want, strings.Contains(string(reply), want), true)
	}
}

func TestASaveOpensThoughItsQuestionsAreTooLongForTheirCells(t *testing.T) {
	for _, picture := range []string{"", testkit.PictureURL(testkit.Cyan)} {
		long := snakes.Question{Ask: strings.Repeat("Why is that so? ", 60), Picture: picture}
		rules := testkit.Rules(t, snakes.Layout{Questions: map[int]snakes.Question{3: long}}, snakes.Variant{})
		var save bytes.Buffer
		testkit.Must(t, boardfile.WriteGame(&save, testkit.Game(t, rules, 2)))
		_, err := new(Bridge).openGame(save.Bytes(), "game.json")
		testkit.Must(t, err)
	}
}
