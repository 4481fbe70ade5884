package bridge

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

func ask[Result any](t *testing.T, name, request string) (Result, fault) {
	t.Helper()
	var reply struct {
		Result Result
		Fault  fault
	}
	testkit.Must(t, json.Unmarshal(new(Bridge).Call(name, []byte(request), nil), &reply))
	return reply.Result, reply.Fault
}

func about(save, more string) string {
	text, _ := json.Marshal(save)
	return `{"save": ` + string(text) + more + "}"
}

const twoSeats = `"seats": [{"Name": "Ada"}, {"Name": "Ben", "Computer": true}]`

func TestARefusalBlamesItsField(t *testing.T) {
	for request, want := range map[string]fault{
		`"board": {"size": 20}, "seats": [{"Name": "Ada"}, {"Name": ""}]`:                         {"Every player needs a name.", "player", 1},
		`"board": {"size": 20}, "seed": "-1", ` + twoSeats:                                        {"strconv.ParseUint", "", 0},
		`"board": {"size": 20}, "headStarts": [{"Player": "Ben", "Position": 20}], ` + twoSeats:   {"Ben cannot be put on 20.", "head-start", 0},
		`"board": {"size": 20, "rules": {"dice": "2d6", "enter_on": 1}}, ` + twoSeats:             {"With these dice, nobody could roll", "", 0},
		`"board": {"size": 20, "snakes": {"5": 1, "6": 1}, "rules": {"dice": "d2"}}, ` + twoSeats: {"With these dice and rules", "", 0},
		`"board": {"size": 20}`: {"Nobody has joined yet.", "", 0},
		`"players": []`:         {"json: unknown field", "", 0},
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
