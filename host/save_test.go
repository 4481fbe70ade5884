package host_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

func TestUsualSeatsNeedNoNewFormat(t *testing.T) {
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{})
	for script, format := range map[string]int{
		"":                                       3,
		"join Ada, join Ben":                     1,
		against + "roll Ada, computer":           1,
		"join Ada Abe Ben, start":                1,
		"join Ada Abe, start, join Ben":          2,
		"join Ada Ben, place Ben 9, start":       2,
		"join Ada Ben, place Ben 9, place Ben 0": 1,
		"join Ada Ben Cy, leave Ada, start":      3, // the others keep their colours
	} {
		var save struct{ Format int }
		testkit.Must(t, json.Unmarshal([]byte(saved(t, newMatch(t, rules, script))), &save))
		testkit.Equal(t, script, save.Format, format)
	}
}

// Every release must open this file as it is. Never write it again.
const fixture = "testdata/seats.json"

func fixtureText(t testkit.T) string {
	content, err := os.ReadFile(fixture)
	testkit.Must(t, err)
	return string(content)
}

func TestSeatsAndAWaitingQuestionOpen(t *testing.T) {
	match, err := host.Load(fixture)
	testkit.Must(t, err)
	testkit.Equal(t, "seats", seatsOf(match), []host.Seat{
		{Name: "Ada", Colour: blue, Symbol: "A"},
		{Name: "Robot", Computer: true, Colour: "#2b3040", Symbol: "R"},
		{Name: "Zoë", Colour: purple, Symbol: "Z", Animal: "🦊"},
	})
	testkit.Equal(t, "written again", saved(t, match), fixtureText(t))
	testkit.Must(t, run(match, "right Ada"))
	testkit.Equal(t, "the game", standing(match), "Robot to roll; Ada on 14; Robot at the start; Zoë at the start")
}

func TestDamagedSeatsAreRefused(t *testing.T) {
	for _, edit := range [][3]string{
		{`"player":"Robot"`, `"player":"Rob"`, `"Rob" has two seats, or has a seat and is no player`},
		{`"player":"Robot"`, `"player":"Zoë"`, `"Zoë" has two seats`},
		{`"#2b3040"`, `"#9d1fa8"`, "Robot already has that colour"},
		{`"#2b3040"`, `"black"`, "not a colour"},
		{`"computer":true`, `"computer":"yes"`, "cannot hold"},
		{`"computer":true`, `"robot":true`, "damaged"},
		{`"faces":[1,2]`, `"roll":4`, "leads to none"},
		{`"faces":[1,2]`, `"roll":1`, "leads to none"},
		{`"faces":[1,2]`, `"roll":3,"actions_since":1`, "does not fit its actions"},
		{`"faces":[1,2]`, `"roll":3,"actions_since":-1`, "does not fit its actions"},
		{`"format": 3`, `"format": 2`, "format 2 has no rulings, seats"},
		{`["Ada", "Robot", "Zoë"]`, `[]`, "at least 2 players"},
	} {
		_, err := host.Read(strings.NewReader(strings.Replace(fixtureText(t), edit[0], edit[1], 1)), "save")
		testkit.Fails(t, err, nil, "the saved game", edit[2])
	}
}

func TestAPlayerAddedWithoutASeatGetsAFreeOne(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), "")
	testkit.Must(t, match.Join(host.Seat{Name: "Ada", Colour: orange, Symbol: "B"}))
	whole, err := boardfile.ReadSaved(strings.NewReader(saved(t, match)), "save")
	testkit.Must(t, err)
	_, err = whole.Game.Join("Ben")
	var save strings.Builder
	testkit.Must(t, errors.Join(err, whole.Write(&save)))
	testkit.Equal(t, "the newcomer", seatsOf(read(t, save.String()))[1], host.Seat{Name: "Ben", Colour: blue, Symbol: "E"})

	whole.Seats[0].Name = "Cy"
	testkit.Fails(t, whole.Write(&save), nil, "cannot be saved", "is no player")
}

func TestAScriptedRollStillWaitsAfterALoad(t *testing.T) {
	match, err := host.New(quiz(t, snakes.Variant{}), snakes.WithSeed(7), snakes.WithRolls(5))
	testkit.Must(t, errors.Join(err, run(match, two+"roll Ada")))
	testkit.Equal(t, "wanted", read(t, saved(t, match)).Wanted().Line, "Ada rolled 5 and reached 5")
}

func TestAnEmptyLobbyIsSavedButNoOtherFileIsReplaced(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), "")
	path := filepath.Join(t.TempDir(), "game.json")
	_, err := host.Load(path)
	testkit.Fails(t, err, os.ErrNotExist)
	testkit.Must(t, match.Save(path))
	match, err = host.Load(path)
	testkit.Must(t, err)
	testkit.Equal(t, "a game", match.Game(), nil)
	testkit.Must(t, run(match, two+"roll Ada"))
	testkit.Equal(t, "the seed's roll", match.Wanted().Line, "Ada rolled 3 and reached 3")
	_, err = boardfile.LoadGame(path)
	testkit.Fails(t, err, nil, "nobody has joined")

	testkit.Must(t, os.WriteFile(path, []byte("size: 20"), 0o600))
	testkit.Fails(t, match.Save(path), boardfile.ErrNotASave)
}

func FuzzRead(f *testing.F) {
	f.Add(fixtureText(f))
	f.Add(testkit.ScriptGame)
	f.Fuzz(func(t *testing.T, save string) {
		match, err := host.Read(strings.NewReader(save), "save")
		if err == nil {
			again := read(t, saved(t, match))
			testkit.Equal(t, "written and read again", []any{again.Players(), again.Wanted()}, []any{match.Players(), match.Wanted()})
		}
	})
}
