package bridge

import (
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

// With the seed 7, the first rolls of one die are 3, 4 and 3.
func TestAGameOfQuestionsComputersAndNewcomers(t *testing.T) {
	v, _ := ask[view](t, "new", `{"board": {"size": 20, "questions": {"3": "Why?"}}, "seed": "7", `+twoSeats+"}")
	change := func(name, more string) {
		t.Helper()
		var refused fault
		v, refused = ask[view](t, name, about(v.Save, more))
		testkit.Equal(t, "the refusal of "+name, refused.Text, "")
	}
	testkit.Equal(t, "at first", []any{v.CanRoll, v.HeadStarts == nil}, []any{true, true})
	change("roll", `, "player": "Ada"`)
	testkit.Equal(t, "a question", []any{v.Wanted, v.Question.Ask, v.CanRoll, v.Dice}, []any{wantVerdict, "Why?", false, []int{3}})
	change("answer", `, "player": "Ada", "right": true`)
	change("computer", "")
	testkit.Equal(t, "the cells", []int{v.Players[0].Position, v.Players[1].Position}, []int{3, 4})
	testkit.Equal(t, "the newest first", strings.HasPrefix(v.Log[0], "Ben rolled 4"), true)
	change("join", `, "seat": {"Name": "Cy"}`)
	change("leave", `, "player": "Cy"`)
	testkit.Equal(t, "Cy has left", v.Players[2].Left, true)
	change("undo", "")
	testkit.Equal(t, "an undo", []bool{v.Players[2].Left, v.Undone != ""}, []bool{false, true})

	_, refused := ask[view](t, "join", about(v.Save, `, "seat": {"Name": "Ada"}`))
	testkit.Equal(t, "the field of a name that is taken", refused.Field, "player")
	for _, name := range []string{"view", "roll", "again", "estimate", "exact"} {
		_, refused = ask[view](t, name, about("{", ""))
		testkit.Equal(t, name+" refuses a broken save", refused.Text != "", true)
	}
}

func TestChoicesAreOffered(t *testing.T) {
	v, _ := ask[view](t, "new", `{"board": {"size": 20, "ladders": {"3": 16},
		"rules": {"choose_dice": "d3/2d6:max/2d4:min", "optional_ladders": true}}, `+twoSeats+"}")
	var got [][]any
	for _, offered := range v.Offers {
		got = append(got, []any{offered.Caption, offered.DiceCount, offered.TopFace})
	}
	testkit.Equal(t, "the dice", got, [][]any{{"1–3", 1, 3}, {"1–6↑", 2, 6}, {"1–4↓", 2, 4}})
	testkit.Equal(t, "a choice of dice", []any{v.Wanted, v.CanRoll}, []any{wantChoice, true})

	_, refused := ask[view](t, "choose", about(v.Save, `, "player": "Ada", "way": "d3", "faces": [4]`))
	testkit.Equal(t, "the field of a face that there is not", refused.Field, "face")
	v, _ = ask[view](t, "choose", about(v.Save, `, "player": "Ada", "way": "d3", "faces": [3]`))
	testkit.Equal(t, "a choice at a ladder", []any{v.Wanted, v.CanRoll, v.Offers[0].To, v.Offers[1].To}, []any{wantChoice, false, 16, 3})
}

func TestAGameThatIsOverWantsNothing(t *testing.T) {
	v, _ := ask[view](t, "new", `{"board": {"size": 4}, `+twoSeats+"}")
	v, _ = ask[view](t, "real", about(v.Save, `, "player": "Ada", "faces": [4]`))
	testkit.Equal(t, "the end", []any{v.Wanted, v.Move.Finishes}, []any{wantNothing, true})
}

func TestTheMenuAndTheRangeOfDice(t *testing.T) {
	offered, _ := ask[menu](t, "menu", "{}")
	testkit.Equal(t, "a name for each board", []any{offered.Names[0], len(offered.Names)}, []any{"standard", len(offered.Boards)})
	for rules, want := range map[string]rollRange{``: {1, 6}, `"dice": "2d6"`: {2, 12}, `"choose_dice": "d3/2d6/2d4"`: {1, 12}} {
		got, _ := ask[rollRange](t, "dice", `{"rules": {`+rules+`}}`)
		testkit.Equal(t, rules, got, want)
	}
}
