package bridge

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

const pond = `kind: snakes lesson
format: 1
order: {title: Pond, tables: 2, players: 4}
questions: {1: {ask: "Why?", answer: So}, 2: {ask: "Who?", answer: Me}}
tables:
  - {size: 20, snakes: {17: 4}, questions: {5: 1, 9: 2}}
  - {size: 24, snakes: {18: 3}, questions: {6: 1}}
`

func aboutLesson(text string, table int, more string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`{"lesson": %s, "table": %d%s}`, quoted, table, more)
}

func TestAViewOfALesson(t *testing.T) {
	for _, c := range []struct{ asked, table, snake, shared int }{{-1, 0, 17, 5}, {1, 1, 18, 6}, {2, 1, 18, 6}} {
		v, _ := ask[lessonView](t, "lesson", aboutLesson(pond, c.asked, ""))
		testkit.Equal(t, "the table, and its shared cells", []any{v.Table, v.Shared}, []any{c.table, []int{c.shared}})
		testkit.Equal(t, "its snake", strings.HasPrefix(v.Drawing.Entities[c.snake], fmt.Sprint("snake on ", c.snake)), true)
		testkit.Equal(t, "an empty note", slices.Contains(v.Notes, ""), false)
	}
	_, refused := ask[lessonView](t, "lesson", aboutLesson("size: 20", 0, ""))
	testkit.Equal(t, refused.Text, strings.Contains(refused.Text, "not a lesson"), true)
}

func TestARevisionChangesOneBoardAndTheOrderOfAll(t *testing.T) {
	v, _ := ask[lessonView](t, "lesson", aboutLesson(pond, 0, ""))
	v.Order.Title = "Lake"
	v.Order.Rules = houseRules{"capture": true}
	changed, _ := json.Marshal(v.Order)
	v, _ = ask[lessonView](t, "revise", aboutLesson(pond, 1, `, "order": `+string(changed)))
	testkit.Equal(t, "the order", []any{v.Order.Title, v.Order.Rules}, []any{"Lake", houseRules{"capture": true}})

	v, _ = ask[lessonView](t, "revise", aboutLesson(pond, 1, `, "board": {"size": 30, "questions": {"7": "Where?"}}`))
	testkit.Equal(t, "the cells", len(v.Drawing.Geometry.Cells)-1, 30)
	testkit.Equal(t, "the new question", slices.Contains(v.Order.Questions, snakes.Question{Ask: "Where?"}), true)

	_, refused := ask[lessonView](t, "revise", aboutLesson(pond, 1, `, "board": {"size": 401}, "order": `+string(changed)))
	testkit.Equal(t, refused.Text, strings.Contains(refused.Text, "limit of 400"), true)
}

func TestAnOrderIsMadeAsItWasGiven(t *testing.T) {
	wanted := order{
		Title: "Pond", Language: "es", Questions: []snakes.Question{{Ask: "Why?", Answer: "So"}}, Rules: houseRules{"overshoot": "win"},
		Players: 3, Tables: 2, Size: 30, Minutes: 5, Seconds: 15, OnJumps: true, Fill: true, Shuffle: true, Cards: true,
	}
	request, _ := json.Marshal(map[string]any{"order": wanted, "seed": 7})
	text, refused := ask[string](t, "order", string(request))
	v, _ := ask[lessonView](t, "lesson", aboutLesson(text, 0, ""))
	testkit.Equal(t, "the order, and its seed"+refused.Text, []any{v.Order, strings.Contains(text, "seed: 7")}, []any{wanted, true})

	_, refused = ask[string](t, "order", `{"order": {"Minutes": 0.1}}`)
	testkit.Equal(t, "too short a time", []any{refused.Field, refused.Value > 0.1}, []any{"minutes", true})
	_, refused = ask[string](t, "order", `{"order": {"Tables": 31}}`)
	testkit.Equal(t, refused.Text, strings.Contains(refused.Text, "31 tables"), true)
}

func TestWhatIsPrinted(t *testing.T) {
	printed := func(text string, table int, more string) printout {
		out, refused := ask[printout](t, "print", aboutLesson(text, table, `, "paper": "a4"`+more))
		testkit.Equal(t, "the refusal", refused.Text, "")
		return out
	}
	alone := printed(pond, 1, "")
	testkit.Equal(t, "the second board alone", []any{len(alone.Pages), strings.Contains(alone.Pages[0], ">23<")}, []any{1, true})
	testkit.Equal(t, "it differs with low ink", printed(pond, 1, `, "lowInk": true`).Pages[0] != alone.Pages[0], true)
	testkit.Equal(t, "two boards and more", len(printed(pond, 0, `, "isWhole": true`).Pages) > 2, true)

	long := printed(strings.Replace(pond, "Why?", strings.Repeat("Why is it? ", 60), 1), 0, "")
	testkit.Equal(t, "cards that were not ordered", []bool{len(long.Pages) > 1, long.Note != ""}, []bool{true, true})
	spanish := printed(strings.Replace(pond, "title: Pond", "language: es", 1), 0, "")
	testkit.Equal(t, "the lesson's language", strings.Contains(spanish.Pages[0], "SALIDA"), true)

	reply := string(new(Bridge).Call("print", "en", []byte(aboutLesson(pond, 0, "")), []byte("no font")))
	testkit.Equal(t, "a bad font is refused", strings.HasPrefix(reply, `{"fault"`), true)
}

func TestHowLongAGameTakes(t *testing.T) {
	// From cell 1 of 2, each turn wins one time in two. A tenth of games take one turn, and nine tenths up to four.
	const coin = `{"players": 1, "board": {"size": 2, "rules": {"dice": "d2", "start": 1}%s}}`
	got, _ := ask[figures](t, "figures", fmt.Sprintf(coin, `, "seconds_per_turn": 120`))
	testkit.Equal(t, "the figures", []any{got.Time, got.Detail, strings.Contains(got.Chart, "<svg")},
		[]any{"4.0 minutes", "8 games in 10 take 2 to 8 minutes.", true})
	got, _ = ask[figures](t, "figures", fmt.Sprintf(coin, ""))
	testkit.Equal(t, "at ten seconds a turn", got.Time, "0.3 minutes")

	const crowded = `{"size": 100, "seconds_per_turn": 30, "rules": {"capture": true}}`
	_, rules, err := rulesOf([]byte(crowded))
	testkit.Must(t, err)
	played, err := simulation.Simulate(t.Context(), rules, simulation.Options{Players: 9, Games: 2000, Seed: 1})
	testkit.Must(t, err)
	got, _ = ask[figures](t, "figures", `{"players": 9, "board": `+crowded+"}")
	var minutes float64
	_, err = fmt.Sscanf(got.Time, "about %f minutes", &minutes)
	testkit.Must(t, err)
	testkit.Equal(t, got.Time+", at two turns a minute", math.Abs(minutes-played.MeanTurns.Value/2) < 5, true)
	testkit.Equal(t, got.Detail, strings.HasPrefix(got.Detail, "By simulation"), true)

	for _, players := range []string{`"players": 2, "board": {"rules": {`, `"players": 9, "board": {"rules": {"capture": true, `} {
		_, refused := ask[figures](t, "figures", "{"+players+`"dice": "d2"}, "size": 100, "snakes": {`+longWayHome()+"}}}")
		testkit.Equal(t, players, refused.Text, "A game on this board takes too long to work out.")
	}
}

// longWayHome gives a snake on every third cell, back to the first.
func longWayHome() string {
	var snakesHome []string
	for head := 3; head < 100; head += 3 {
		snakesHome = append(snakesHome, fmt.Sprintf(`"%d": 1`, head))
	}
	return strings.Join(snakesHome, ", ")
}

func TestATallBoardIsDrawnNarrow(t *testing.T) {
	for board, want := range map[string]int{`"size": 24, "columns": 2`: 1000, `"size": 26, "columns": 2`: 36, `"size": 60, "columns": 60`: 1200} {
		file, err := fileOf([]byte("{" + board + "}"))
		testkit.Must(t, err)
		testkit.Equal(t, board, widthOf(file.Board), want)
	}
}

func TestABoardThatCannotBePlayedIsDrawn(t *testing.T) {
	drawn, refused := ask[drawing](t, "picture", `{"board": {"size": 20, "snakes": {"5": 1, "6": 1}, "rules": {"dice": "d2"}}}`)
	testkit.Equal(t, "its snakes"+refused.Text, len(drawn.Entities), 2)
}
