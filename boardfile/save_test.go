package boardfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func saveText(t testkit.T, game *snakes.Game) string {
	t.Helper()
	var out bytes.Buffer
	testkit.Must(t, boardfile.WriteGame(&out, game))
	return out.String()
}

func resume(text string, options ...snakes.Option) (*snakes.Game, error) {
	return boardfile.ReadGame(strings.NewReader(text), "test", options...)
}

func story(game *snakes.Game) (turns []string) {
	for event := range game.Events() {
		if turn, ok := event.(snakes.Turn); ok {
			turns = append(turns, fmt.Sprint(turn.Player, turn.Roll, turn.To, turn.Movement, turn.ExtraTurn, turn.Miss, turn.Given, turn.Answer, turn.Detail().Faces, turn.Detail().Steps))
		} else {
			turns = append(turns, fmt.Sprint(event))
		}
	}
	return append(turns, testkit.Snapshot(game))
}

func TestSavingThenResumingChangesNothing(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.DrawRules(t)
		game := testkit.DrawGame(t, rules)
		resumed, err := resume(saveText(t, game))
		testkit.Must(t, err)
		for _, g := range []*snakes.Game{game, resumed} {
			for range 20 {
				_, _ = g.PlayTurn()
			}
		}
		testkit.Equal(t, "game", story(resumed), story(game))
		game.Reset(1)
		resumed.Reset(1)
		testkit.Equal(t, "reset", story(resumed), story(game))
	})
}

func fixture(t testing.TB) string {
	data, err := os.ReadFile("testdata/format1.json")
	testkit.Must(t, err)
	return string(data)
}

// Every release must open this file as it is. Never write it again.
func TestFormat1(t *testing.T) {
	game, err := resume(fixture(t))
	testkit.Must(t, err)
	testkit.Equal(t, "label", game.Rules().Board().Label(5), "Name a fruit")
	testkit.Equal(t, "when saved", standing(game.Turns(), game.Players()), "25 turns, Ada on 78, Ben on 46, Zoë on 16")
	for _, err := range game.Play(t.Context()) {
		testkit.Must(t, err)
	}
	testkit.Equal(t, "at the end", standing(game.Turns(), game.Ranking()), "93 turns, Ada on 100, Ben on 100")
}

func standing(turns int, players []snakes.Player) string {
	text := fmt.Sprint(turns, " turns")
	for _, player := range players {
		text += fmt.Sprint(", ", player.Name, " on ", player.Position)
		if player.Miss > 0 || player.Stuck {
			text += " and held up"
		}
	}
	return text
}

// Every release must open this file as it is. Never write it again.
func TestFormat2(t *testing.T) {
	game, err := boardfile.LoadGame("testdata/format2.json", snakes.WithQuestions())
	testkit.Must(t, err)
	question, _ := game.Rules().Board().Question(9)
	testkit.Equal(t, "question", question, snakes.Question{Ask: "What is 7 × 8?", Answer: "56"})
	testkit.Equal(t, "when saved", standing(game.Turns(), game.Players()), "5 turns, Ada on 30, Ben on 12, Cy on 0")
	testkit.Equal(t, "who has left, and faces", []any{game.Players()[1].Left, slices.Collect(game.History())[0].Detail().Faces}, []any{true, []int{2, 3}})
	game.Reset(1)
	testkit.Equal(t, "at the start", standing(game.Turns(), game.Players()), "0 turns, Ada on 0, Ben on 10")
}

func TestDamagedSavesOfFormat2(t *testing.T) {
	good, err := os.ReadFile("testdata/format2.json")
	testkit.Must(t, err)
	for _, c := range []struct{ old, edited, words string }{
		{`"format": 2`, `"format": 1`, "format 1 has no"},
		{`"right": [1`, `"right": [1, 2`, "turn 2 has an answer and no question"},
		{`"wrong": [`, `"wrong": [99, `, "a question and no answer"},
		{`[2,3]`, `[3,3]`, "make 6, not 5"},
		{`"leave"`, `"dance"`, "not known"},
		{`"join","after_turn":2`, `"join","after_turn":77`, "impossible"},
		{`"Ben", "Cy"`, `"Ben", "Di"`, "players"},
		{`"Ben","position":10`, `"Ben","position":100`, "after turn 0"},
		{`"pass","after_turn":3,"player":"Ben"`, `"pass","after_turn":3,"player":"Ada"`, `it is not "Ada" who can pass`},
		{`28}]}`, `28}]}, {"kind":"leave","after_turn":5,"player":"Di"}`, "after turn 5"},
		{`"position":28`, `"position":300`, "cannot be put"},
	} {
		_, err := resume(strings.Replace(string(good), c.old, c.edited, 1))
		testkit.Fails(t, err, nil, c.words)
	}
}

// Every release must open this file as it is.
func TestFormat3(t *testing.T) {
	game, err := boardfile.LoadGame("testdata/format3.json")
	testkit.Must(t, err)
	testkit.Equal(t, "when saved", standing(game.Turns(), game.Players()), "6 turns, Ada on 18, Ben on 0, Cy on 30 and held up")
	testkit.Must(t, game.Undo(3))
	testkit.Equal(t, "when Ben had left", standing(game.Turns(), game.Players()), "3 turns, Ada on 9, Ben on 3, Cy on 0")
}

func TestDamagedSavesOfFormat3(t *testing.T) {
	good, err := os.ReadFile("testdata/format3.json")
	testkit.Must(t, err)
	for _, c := range []struct{ old, edited, words string }{
		{`"format": 3`, `"format": 2`, "format 2 has no rulings"},
		{`"to":30`, `"to":300`, "on turn 5, a ruling cannot lead to 300"},
		{`"to":30`, `"to":31`, "positions"},
		{`"to":18}`, `"to":18}, {"turn":7,"to":2}`, "rulings that do not fit"},
		{`"player":"Ben","position":0`, `"player":"Ben","position":3`, "does not join where"},
	} {
		_, err := resume(strings.Replace(string(good), c.old, c.edited, 1))
		testkit.Fails(t, err, nil, c.words)
	}
}

func TestTheOldestFormatThatWillDoIsWritten(t *testing.T) {
	asked := snakes.Layout{Questions: map[int]snakes.Question{50: {Ask: "Why?"}}}
	plain := testkit.Rules(t, snakes.Layout{}, snakes.Variant{})
	undone, passed := testkit.Game(t, plain, 2), testkit.Game(t, plain, 2)
	_, _ = passed.Pass()
	_, _ = undone.Pass()
	_, _ = undone.PlayWith(snakes.Given{Ruling: &snakes.Effect{To: 5}})
	testkit.Must(t, errors.Join(undone.UndoEvent(), undone.UndoEvent()))
	ruled, returned, joined := testkit.Game(t, plain, 2), testkit.Game(t, plain, 2), testkit.Game(t, plain, 2)
	_, _ = ruled.PlayWith(snakes.Given{Ruling: &snakes.Effect{To: 5}})
	_, _ = returned.Leave("B")
	_, _ = returned.Join("B")
	_, _ = joined.Leave("B")
	_, _ = joined.Join("C")
	for game, format := range map[*snakes.Game]string{
		ruled: "3", returned: "3", joined: "2",
		undone: "1", passed: "2", testkit.Game(t, plain, 1, snakes.WithSolo()): "2",
		testkit.Game(t, testkit.Rules(t, asked, snakes.Variant{}), 2):                            "2",
		testkit.Game(t, testkit.Rules(t, snakes.Layout{}, snakes.Variant{RightAnswers: 0.5}), 2): "2",
	} {
		testkit.Equal(t, "in format "+format, strings.Contains(saveText(t, game), `"format": `+format), true)
	}
}

func TestDamagedSaves(t *testing.T) {
	good := fixture(t)
	for length := range len(good) - 2 {
		_, err := resume(good[:length])
		testkit.Fails(t, err, nil, "cut short")
	}
	for _, c := range []struct{ old, edited, words string }{
		{`"format": 1`, `"format": 4, "more": true`, "newer"},
		{`"snakes saved game"`, `"shopping list"`, "not a saved game"},
		{`"seed": 7`, `"seed": 8`, "the seed gives"},
		{`"seed": 7,`, ``, "lacks"},
		{`"rolls": [11`, `"rolls": [13`, "cannot show 13"},
		{`"rolls": [11`, `"rolls": [11, 11`, "rolls"},
		{`"positions": [`, `"positions": [99, `, "positions"},
		{`"IN_PROGRESS"`, `"FINISHED"`, "state"},
		{`"IN_PROGRESS"`, `"NOT_STARTED"`, "turn 1"},
		{`"given": [[1, 3]`, `"given": [[1, 300]`, "given"},
		{`"Ben"`, `"Ada"`, "two players"},
		{`"99": 54`, `"54": 99`, "line 10"},
		{`"turns"`, `"turn"`, "test: the saved game is damaged"},
		{`"turns": 25`, `"turns": x`, "line 5: the saved game is not valid JSON"},
		{`"turns": 25`, `"turns": "25"`, "line 5: the saved game is damaged, as turns cannot hold the string"},
		{`"format": 1`, `"format": 0`, "there is no format 0"},
		{`"size": 100`, `"size": 100, "straight_rows": true`, "keys that format 1 lacks"},
		{`"size": 100`, `"size": ` + strings.Repeat("[", 40) + strings.Repeat("]", 40), "32 levels"},
		{`"start": 1`, `"start": 100`, "line 17"},
		{`"Jungle"`, "\a", "control character"},
		{"]\n}", "]\n} {}", "other text"},
	} {
		_, err := resume(strings.Replace(good, c.old, c.edited, 1))
		testkit.Fails(t, err, nil, "test", c.words)
	}
}

func TestOnlyASaveIsOverwritten(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.json")
	game := testkit.Game(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{}), 2)
	testkit.Must(t, boardfile.SaveGame(path, game))
	testkit.Roll(t, game, 1)
	testkit.Must(t, boardfile.SaveGame(path, game))
	loaded, err := boardfile.LoadGame(path)
	testkit.Must(t, err)
	testkit.Equal(t, "turns", loaded.Turns(), 1)

	const homework = `{"size": 100}`
	testkit.Must(t, os.WriteFile(path, []byte(homework), 0o600))
	testkit.Fails(t, boardfile.CanSave(path), boardfile.ErrNotASave)
	testkit.Fails(t, boardfile.SaveGame(path, game), boardfile.ErrNotASave)
	data, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(dir)
	testkit.Equal(t, "what is left", []any{string(data), len(entries)}, []any{homework, 1})
}

func TestWhatCannotBeResumedIsNotSaved(t *testing.T) {
	game := testkit.Game(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{}), 2, snakes.WithoutHistory())
	testkit.Roll(t, game, 1)
	testkit.Fails(t, boardfile.WriteGame(&bytes.Buffer{}, game), nil, "no history")
	testkit.Fails(t, boardfile.WriteGame(&bytes.Buffer{}, nil), snakes.ErrNotMade)
}

func TestAScriptGoesOnWhereItStopped(t *testing.T) {
	script := snakes.WithRolls(2, 3, 5)
	game := testkit.Game(t, testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), 2, script)
	_, _ = game.PlayTurn()
	resumed, err := resume(saveText(t, game), script)
	testkit.Must(t, err)
	turn, _ := resumed.PlayTurn()
	testkit.Equal(t, "roll", turn.Roll, 3)
}

func TestAMillionTurns(t *testing.T) {
	game := testkit.Game(t, testkit.Rules(t, snakes.Layout{Size: 5000}, snakes.Variant{}), 1000, snakes.WithSeed(1))
	for range 1_000_000 {
		_, _ = game.PlayTurn()
	}
	resumed, err := resume(saveText(t, game))
	testkit.Must(t, err)
	testkit.Equal(t, "game", []any{resumed.Turns(), resumed.Players()}, []any{1_000_000, game.Players()})
}

func FuzzReadGame(f *testing.F) {
	for _, path := range []string{"testdata/format2.json", "testdata/format3.json"} {
		save, err := os.ReadFile(path)
		testkit.Must(f, err)
		f.Add(string(save))
	}
	f.Add(fixture(f))
	f.Add(`{"kind":"snakes saved game","format":1,"state":"IN_PROGRESS","turns":2,"seed":7,"board":{"size":9},` +
		`"players":["A","B"],"positions":[1,4],"given":[[1,1]],"rolls":[1,4]}`)
	testkit.FuzzText(f, func(t *testing.T, text string) {
		if game, err := resume(text); err == nil {
			again, err := resume(saveText(t, game))
			testkit.Must(t, err)
			testkit.Equal(t, "game", story(again), story(game))
		}
	})
}

// A reader of format 1 would drop these without a word, so it must be told that the save is newer.
func TestNewKeysOfABoardNeedFormat2(t *testing.T) {
	for _, layout := range []snakes.Layout{{Words: snakes.Words{Start: "GO"}}, {StraightRows: true}} {
		var save strings.Builder
		testkit.Must(t, boardfile.WriteGame(&save, testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{}), 2)))
		testkit.Equal(t, "format 2", strings.Contains(save.String(), `"format": 2`), true)
		game, err := boardfile.ReadGame(strings.NewReader(save.String()), "save")
		testkit.Must(t, err)
		again := game.Rules().Board().Layout()
		testkit.Equal(t, "what is printed", []any{again.Words, again.StraightRows}, []any{layout.Words, layout.StraightRows})
	}
}

func TestSeatsAndAWaitingRollComeBack(t *testing.T) {
	layout := snakes.Layout{Questions: map[int]snakes.Question{3: {Ask: "Why?"}}}
	game := testkit.Game(t, testkit.Rules(t, layout, snakes.Variant{}), 2)
	_, _ = game.Join("C")
	testkit.Roll(t, game, 1)
	_, _ = game.Join("D")
	whole := boardfile.Saved{
		Game:    game,
		Seats:   []boardfile.Seat{{Name: "B", Computer: true}},
		Waiting: &boardfile.Waiting{Roll: 3, ActionsSince: 1},
	}
	var out bytes.Buffer
	testkit.Must(t, whole.Write(&out))
	again, err := boardfile.ReadSaved(&out, "test")
	testkit.Must(t, err)
	testkit.Equal(t, "what waits", []any{again.Seats, again.Waiting}, []any{whole.Seats, whole.Waiting})

	for _, count := range []int{-1, 2} {
		whole.Waiting.ActionsSince = count
		testkit.Fails(t, whole.Write(&out), nil, "actions_since")
	}
	for _, seats := range [][]boardfile.Seat{{{Name: "A"}, {Name: "A"}}, {{Name: "Z"}}} {
		path := filepath.Join(t.TempDir(), "game.json")
		testkit.Must(t, boardfile.CanSave(path))
		testkit.Fails(t, boardfile.Saved{Game: game, Seats: seats}.Save(path), nil, "cannot save to", "has two seats")
	}
}

func TestAnEmptyLobbyIsNoGame(t *testing.T) {
	var out strings.Builder
	testkit.Must(t, boardfile.Saved{Rules: testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), Seed: 7}.Write(&out))
	whole, err := boardfile.ReadSaved(strings.NewReader(out.String()), "test")
	testkit.Must(t, err)
	testkit.Equal(t, "seed", whole.Seed, 7)
	_, err = resume(out.String())
	testkit.Fails(t, err, nil, "nobody has joined")
	for old, edited := range map[string]string{`"format": 3`: `"format": 2`, "NOT_STARTED": "IN_PROGRESS"} {
		_, err = boardfile.ReadSaved(strings.NewReader(strings.Replace(out.String(), old, edited, 1)), "test")
		testkit.Fails(t, err, snakes.ErrPlayers, "impossible")
	}
}

func TestNotesAreNotTakenForADamagedSave(t *testing.T) {
	const notes = "Bring dice on Monday.\n"
	path := filepath.Join(t.TempDir(), "notes.txt")
	testkit.Must(t, os.WriteFile(path, []byte(notes), 0o600))
	game := testkit.Game(t, testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), 2)
	testkit.Fails(t, boardfile.SaveGame(path, game), boardfile.ErrNotASave)
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	testkit.Equal(t, "what is left", string(data), notes)
}

// The flag of Wales is spelt with characters that Go escapes in a way that JSON does not know.
const welshFlag = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"

func TestALobbyKeepsItsPlayersAndTheirNames(t *testing.T) {
	names := []string{"Rhys " + welshFlag, "Ben"}
	rules := testkit.Rules(t, snakes.Layout{Name: welshFlag, Language: "es"}, snakes.Variant{})
	game, err := snakes.NewGame(rules, names)
	testkit.Must(t, err)
	resumed, err := resume(saveText(t, game))
	testkit.Must(t, err)
	testkit.Equal(t, "players", resumed.Players(), game.Players())
	testkit.Equal(t, "board's name", resumed.Rules().Board().Name(), welshFlag)
}

func TestAnAnswerThatWaitsIsGivenAgain(t *testing.T) {
	waiting := boardfile.Waiting{Roll: 3, Right: true}
	testkit.Equal(t, "given", waiting.Given(), snakes.Given{Roll: 3, Answer: snakes.Right})
}
