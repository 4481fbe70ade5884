package host_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

// quiz has a question on a ladder, on a plain cell and on a snake.
func quiz(t testkit.T, variant snakes.Variant) *snakes.Rules {
	layout := testkit.Jumps(20, map[int]int{3: 14, 17: 7})
	layout.Questions = map[int]snakes.Question{3: {Ask: "Up?"}, 5: {Ask: "Stay?"}, 17: {Ask: "Down?"}}
	return testkit.Rules(t, layout, variant)
}

// newMatch has the seed 7, whose first rolls are 3, 4 and 3.
func newMatch(t testkit.T, rules *snakes.Rules, script string) *host.Match {
	t.Helper()
	match, err := host.New(rules, snakes.WithSeed(7))
	testkit.Must(t, err)
	testkit.Must(t, run(match, script))
	return match
}

// run takes steps such as "join Ada Ben, start, real Ada 2 3", and stops at a refusal.
func run(match *host.Match, script string) error {
	for step := range strings.SplitSeq(script, ",") {
		if words := strings.Fields(step); len(words) > 0 {
			if err := take(match, words[0], words[1:]); err != nil {
				return err
			}
		}
	}
	return nil
}

func take(match *host.Match, verb string, args []string) error {
	var numbers []int
	var placements []snakes.Placement
	for i, arg := range args {
		if n, err := strconv.Atoi(arg); err == nil {
			numbers = append(numbers, n)
			placements = append(placements, snakes.Placement{Player: args[i-1], Position: n})
		}
	}
	return map[string]func() error{
		"start":    match.Start,
		"undo":     match.Undo,
		"computer": match.PlayComputer,
		"join":     func() error { return match.Join(host.Named(args...)...) },
		"leave":    func() error { return match.Leave(args[0]) },
		"pass":     func() error { return match.Pass(args[0]) },
		"place":    func() error { return match.Place(placements...) },
		"roll":     func() error { return match.Roll(args[0]) },
		"real":     func() error { return match.RollReal(args[0], numbers...) },
		"choose":   func() error { return match.Choose(args[0], snakes.Way(args[1]), numbers...) },
		"auto":     func() error { return match.Autoplay(args[0]) },
		"right":    func() error { return match.Answer(args[0], true) },
		"wrong":    func() error { return match.Answer(args[0], false) },
	}[verb]()
}

// standing is what a screen would show.
func standing(match *host.Match) string {
	parts := []string{match.Wanted().Line}
	for _, player := range match.Players() {
		parts = append(parts, strings.TrimSpace(player.Name+" "+player.Where+" "+player.Status))
	}
	return strings.Join(parts, "; ")
}

func listen(match *host.Match) *[]string {
	var lines []string
	match.Listen(func(told host.Told) { lines = append(lines, told.Line) })
	return &lines
}

func saved(t testkit.T, match *host.Match) string {
	t.Helper()
	var save strings.Builder
	testkit.Must(t, match.Write(&save))
	return save.String()
}

func read(t testkit.T, save string) *host.Match {
	t.Helper()
	match, err := host.Read(strings.NewReader(save), "save")
	testkit.Must(t, err)
	return match
}

const (
	two     = "join Ada Ben, start, "
	against = "join Ada Computer, start, "
)

func TestWhereAScriptLeads(t *testing.T) {
	for script, want := range map[string]string{
		"":                                         "The game has not started",
		"join Ada, leave Ada, place":               "The game has not started",
		"join Ada Ben Cy, leave Ben, start":        "Ada to roll; Ada at the start; Cy at the start",
		"join Ada, place Ada 9, join Ben":          "The game has not started; Ada on 9; Ben at the start",
		"join Ada Ben, place Ben 9, leave Ada":     "The game has not started; Ben on 9",
		"join Ada, place Ada 9, leave Ada":         "The game has not started",
		two + "roll Ada":                           "Ada rolled 3 and reached 3; Ada at the start; Ben at the start",
		two + "roll Ada, right Ada":                "Ben to roll; Ada on 14; Ben at the start",
		two + "roll Ada, wrong Ada":                "Ben to roll; Ada on 3; Ben at the start",
		two + "real Ada 5, right Ada":              "Ben to roll; Ada on 5; Ben at the start",
		two + "real Ada 5, wrong Ada":              "Ben to roll; Ada at the start; Ben at the start",
		two + "real Ada 5, auto Ada":               "Ben to roll; Ada at the start; Ben at the start",
		two + "pass Ada":                           "Ben to roll; Ada at the start; Ben at the start",
		two + "place Ada 16, real Ada 1":           "Ada rolled 1 and reached 17; Ada on 16; Ben at the start",
		two + "place Ada 16, real Ada 1, pass Ada": "Ben to roll; Ada on 7; Ben at the start",
		two + "real Ada 5, join Cy, place Ben 9":   "Ada rolled 5 and reached 5; Ada at the start; Ben on 9; Cy at the start",
		two + "real Ada 5, leave Ada":              "Ben to roll; Ada at the start has left; Ben at the start",
		two + "real Ada 3, place Ada 2":            "Ada to roll; Ada on 2; Ben at the start",
		two + "real Ada 3, place Ada 1":            "Ada to roll; Ada on 1; Ben at the start",
		two + "real Ada 4, leave Ada, join Ada":    "Ben to roll; Ada on 4; Ben at the start",
		two + "place Ada 19, real Ada 1":           "Ada wins!; Ada finished 1st; Ben at the start",
		two + "leave Ada, leave Ben":               "Nobody wins; Ada at the start has left; Ben at the start has left",
		against + "real Ada 1, computer":           "Ada to roll; Ada on 1; Computer on 4",
	} {
		match := newMatch(t, quiz(t, snakes.Variant{}), script)
		testkit.Equal(t, script, standing(match), want)
		testkit.Equal(t, script+", saved", standing(read(t, saved(t, match))), want)
	}
}

func TestWhatIsWanted(t *testing.T) {
	rules := quiz(t, snakes.Variant{})
	for script, want := range map[string][]any{
		"join Ada":                       {host.WantNothing, "", (*snakes.Question)(nil)},
		two:                              {host.WantRoll, "Ada", (*snakes.Question)(nil)},
		two + "pass Ada, real Ben 5":     {host.WantVerdict, "Ben", &snakes.Question{Ask: "Stay?"}},
		two + "place Ada 19, real Ada 1": {host.WantNothing, "", (*snakes.Question)(nil)},
	} {
		wanted := newMatch(t, rules, script).Wanted()
		testkit.Equal(t, script, []any{wanted.Kind, wanted.Seat.Name, wanted.Question}, want)
	}
}

func TestPlacesUnderPlayOn(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{PlayOn: true}), "join Ada Ben Cy, place Ada 19 Cy 18, start, pass Ada, pass Ben, real Cy 2")
	testkit.Equal(t, "after the win", standing(match), "Ada to roll; Ada on 19; Ben at the start; Cy finished 1st")
	testkit.Fails(t, match.Leave("Cy"), snakes.ErrNotIn, "Cy has already finished.")
	testkit.Equal(t, "needs", match.Needs(), "Ada can finish with a roll of 1")
	testkit.Must(t, run(match, "real Ada 1"))
	testkit.Equal(t, "at the end", standing(match), "Cy wins!; Ada finished 2nd; Ben at the start; Cy finished 1st")
	testkit.Equal(t, "the ending", match.Ending(), []string{"Order of finishing: 1st Cy, 2nd Ada", "Cy won the game"})
}

func TestNeeds(t *testing.T) {
	rules := quiz(t, snakes.Variant{Overshoot: snakes.OvershootWin})
	for script, want := range map[string]string{
		"":                               "",
		two:                              "",
		two + "place Ada 15":             "Ada can finish with a roll of 5 or 6",
		two + "place Ada 17":             "Ada can finish with a roll of 3, 4, 5 or 6",
		two + "place Ada 18":             "",
		two + "place Ada 15, real Ada 2": "",
	} {
		testkit.Equal(t, script, newMatch(t, rules, script).Needs(), want)
	}
	stuck := newMatch(t, quiz(t, snakes.Variant{Dice: testkit.Dice(t, "2d6")}), two+"place Ada 19")
	testkit.Equal(t, "stuck", stuck.Needs(), "Ada is stuck: from there, no rolls can reach the last cell")
}

func TestARefusalIsInAFamilysWordsAndChangesNothing(t *testing.T) {
	const won = two + "place Ada 19, real Ada 1"
	for _, test := range []struct {
		dice, before, step string
		reason             error
		line               string
		index              int
	}{
		{"d6", "", "start", snakes.ErrPlayers, "Nobody has joined yet.", 0},
		{"d6", two, "start", snakes.ErrStarted, "The game has already started.", 0},
		{"d6", "join Ada", "roll Ada", snakes.ErrNotStarted, "The game has not started yet.", 0},
		{"d6", "join Ada", "computer", snakes.ErrNotStarted, "The game has not started yet.", 0},
		{"d6", "join Ada", "join Ben Ada", snakes.ErrPlayers, "Ada is already in this game. Choose another name.", 1},
		{"d6", "join Ada, place Ada 4", "undo", snakes.ErrUndo, "There is nothing to undo.", 0},
		{"d6", "", "leave Ada", snakes.ErrNotIn, "Nobody in this game is called Ada.", 0},
		{"d6", two, "join Cy Ben", snakes.ErrPlayers, "Ben is already in this game. Choose another name.", 1},
		{"d6", two, "roll Ben", host.ErrNotWanted, "It is Ada's turn.", 0},
		{"d6", two, "auto Ben", host.ErrNotWanted, "It is Ada's turn.", 0},
		{"d6", two, "pass Ben", host.ErrNotWanted, "It is Ada's turn.", 0},
		{"d6", two, "computer", host.ErrNotWanted, "Ada is not a computer.", 0},
		{"d6", two, "right Ada", host.ErrNotWanted, "Ada has not been asked a question.", 0},
		{"d6", two + "roll Ada", "real Ada 6", host.ErrNotWanted, "Ada has a question to answer first.", 0},
		{"d6", two + "roll Ada", "right Ben", host.ErrNotWanted, "It is Ada's turn.", 0},
		{"d6", against + "pass Ada", "real Computer 6", host.ErrNotWanted, "Computer rolls by itself.", 0},
		{"d6", against + "pass Ada", "real Ada 6", host.ErrNotWanted, "It is Computer's turn.", 0},
		{"d6", "join Computer Ada, start, computer", "undo", snakes.ErrUndo, "There is nothing to undo.", 0},
		{"d6", two + "leave Ben", "leave Ben", snakes.ErrNotIn, "Ben has already left.", 0},
		{"d6", won, "roll Ben", snakes.ErrGameOver, "The game is over.", 0},
		{"d6", won, "join Cy", snakes.ErrGameOver, "The game is over.", 0},
		{"d6", won, "leave Ben", snakes.ErrGameOver, "The game is over.", 0},
		{"d6", two, "place Ada 0 Cy 2", snakes.ErrNotIn, "Nobody in this game is called Cy.", 1},
		{"d6", two, "place Ada 0 Ben 20", snakes.ErrPosition, "Ben cannot be put on 20. Choose a cell before the last one, which is 20.", 1},
		{"d6", two, "place Ada -1 Ben 2", snakes.ErrPosition, "Ada cannot be put on -1. Choose a cell before the last one, which is 20.", 0},
		{"d6", two, "place Ada 1 Ada 2", snakes.ErrPosition, "Ada can be put on only one cell.", 1},
		{"d6", two + "join Cy", "place Ada 19 Ben 19 Cy 0", snakes.ErrPosition, "In this game, landing on someone sends them to the start, so two tokens cannot share a cell. Choose another.", 1},
		{"d6", two, "real Ada 7", snakes.ErrRoll, "This die shows 1 to 6, so it cannot be 7. Look at it again.", 0},
		{"d6", two, "real Ada 0", snakes.ErrRoll, "This die shows 1 to 6, so it cannot be 0. Look at it again.", 0},
		{"d6", two, "real Ada 1 2", snakes.ErrRoll, "There is one die to roll. Give just one number.", 0},
		{"d6", two, "real Ada", snakes.ErrRoll, "There is one die to roll. Give just one number.", 0},
		{"2d6", two, "real Ada 1", snakes.ErrRoll, "These dice make 2 to 12, so it cannot be 1. Look at them again.", 0},
		{"2d6", two, "real Ada 6 7", snakes.ErrRoll, "This die shows 1 to 6, so it cannot be 7. Look at it again.", 1},
		{"2d6", two, "real Ada 0 1", snakes.ErrRoll, "This die shows 1 to 6, so it cannot be 0. Look at it again.", 0},
		{"2d6:max", two, "real Ada 5", snakes.ErrRoll, "There are 2 dice to roll. Give the number on each of them.", 0},
		{"weights:1,0,1", two, "real Ada 2", snakes.ErrRoll, "With these dice nobody can roll 2. Look again.", 0},
	} {
		match := newMatch(t, quiz(t, snakes.Variant{Dice: testkit.Dice(t, test.dice), Capture: true}), test.before)
		before, lines := saved(t, match), listen(match)
		err := run(match, test.step)
		testkit.Fails(t, err, test.reason)
		refusal, _ := errors.AsType[*host.Refusal](err)
		testkit.Equal(t, test.step, []any{err.Error(), refusal.Index}, []any{test.line, test.index})
		testkit.Equal(t, "the match, and what is told", []any{saved(t, match), len(*lines)}, []any{before, 0})
	}
}

func TestAPlaceFromWhichTheDiceNeverPassIsRefused(t *testing.T) {
	layout := testkit.Jumps(20, map[int]int{2: 15}, snakes.Custom{Name: "loop", At: 6, OneOf: []snakes.Effect{{To: 5, ExtraTurn: true}}})
	match := newMatch(t, testkit.Rules(t, layout, snakes.Variant{Dice: testkit.Dice(t, "d1")}), two)
	testkit.Fails(t, run(match, "place Ada 5"), nil, "From there a turn could go on for ever")
}

func TestUndo(t *testing.T) {
	const computers = "join Computer, start, computer, computer, "
	for script, want := range map[string]string{
		two + "real Ada 1, real Ben 2, undo":                         "Ben to roll; Ada on 1; Ben at the start",
		two + "real Ada 1, real Ben 5, undo":                         "Ben to roll; Ada on 1; Ben at the start",
		two + "real Ada 5, leave Ben, join Cy, undo, undo":           "Ada rolled 5 and reached 5; Ada at the start; Ben at the start",
		two + "join Cy, real Ada 5, leave Cy, undo, undo":            "Ada to roll; Ada at the start; Ben at the start; Cy at the start",
		two + "real Ada 1, join Cy, undo":                            "Ben to roll; Ada on 1; Ben at the start",
		two + "real Ada 1, leave Ada, undo":                          "Ben to roll; Ada on 1; Ben at the start",
		two + "place Ada 19, real Ada 1, undo":                       "Ada to roll; Ada on 19; Ben at the start",
		against + "real Ada 1, computer, real Ada 1, undo":           "Ada to roll; Ada on 1; Computer on 4",
		against + "real Ada 1, computer, real Ada 1, computer, undo": "Ada to roll; Ada on 1; Computer on 4",
		against + "real Ada 1, computer, undo":                       "Ada to roll; Ada at the start; Computer at the start",
		against + "real Ada 1, join Cy, computer, undo":              "Computer to roll; Ada on 1; Computer at the start",
		against + "leave Ada, computer, undo":                        "Computer to roll; Ada at the start has left; Computer at the start",
		against + "leave Ada, computer, undo, undo":                  "Ada to roll; Ada at the start; Computer at the start",
		computers + "undo":                                           standing(newMatch(t, quiz(t, snakes.Variant{}), "join Computer, start, computer")),
		computers + "undo, undo":                                     "Computer to roll; Computer at the start",
		"join Ada, place Ada 9, start, real Ada 1, undo":             "Ada to roll; Ada on 9",
	} {
		testkit.Equal(t, script, standing(newMatch(t, quiz(t, snakes.Variant{}), script)), want)

		before, undos, _ := strings.Cut(script, "undo")
		reopened := read(t, saved(t, newMatch(t, quiz(t, snakes.Variant{}), before)))
		testkit.Must(t, run(reopened, "undo"+undos))
		testkit.Equal(t, script+", saved before the undo", standing(reopened), want)
	}
}

func TestASourceOfRollsIsAskedOnceForEachTurn(t *testing.T) {
	rolls := []int{5, 3, 2}
	match, err := host.New(quiz(t, snakes.Variant{}), snakes.WithRollSource(func(int) (int, error) {
		if len(rolls) == 0 {
			return 0, snakes.ErrOutOfRolls
		}
		defer func() { rolls = rolls[1:] }()
		return rolls[0], nil
	}))
	testkit.Must(t, err)
	match.SetRuling(func(snakes.Turn) *snakes.Effect { return nil })
	testkit.Must(t, run(match, against+"roll Ada, right Ada, computer, auto Ada"))
	testkit.Equal(t, "Ada's cell", match.Players()[0].Position, 7)
	testkit.Fails(t, match.PlayComputer(), snakes.ErrOutOfRolls)
	testkit.Fails(t, run(match, "leave Computer, roll Ada"), snakes.ErrOutOfRolls)
}

func TestAListenerMayCallTheMatch(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), against)
	match.Listen(func(host.Told) { _ = match.PlayComputer() })
	lines := listen(match)
	testkit.Must(t, run(match, "real Ada 1, join Ben Cy"))
	testkit.Equal(t, "told", *lines, []string{"Ada rolled 1 and moved to 1", "Computer rolled 4 and moved to 4", "Ben joined the game", "Cy joined the game"})
}

func TestTheDiceLieAsTheLastRollLeftThem(t *testing.T) {
	rules := quiz(t, snakes.Variant{Dice: testkit.Dice(t, "2d6:max")})
	for script, want := range map[string][]any{
		two:                                      {0, []int(nil)},
		two + "real Ada 1 2, join Cy":            {2, []int{1, 2}},
		two + "real Ada 1 2, real Ben 6 6, undo": {2, []int{1, 2}},
		two + "real Ada 1 2, real Ben 5 4":       {5, []int{5, 4}},
	} {
		roll, faces := read(t, saved(t, newMatch(t, rules, script))).LastRoll()
		testkit.Equal(t, script, []any{roll, faces}, want)
	}
}

func TestTheScriptOfEveryFrontEnd(t *testing.T) {
	match := read(t, testkit.ScriptGame)
	lines := listen(match)
	for _, step := range testkit.Script() {
		*lines = nil
		args := []string{step.Player}
		if step.Does == "real" {
			args = append(args, strconv.Itoa(step.Face))
		}
		testkit.Must(t, take(match, step.Does, args))
		if match.Wanted().Seat.Computer {
			testkit.Must(t, match.PlayComputer())
		}
		testkit.Equal(t, "told", *lines, step.Told)
	}
	recent := match.Recent(2)
	testkit.Equal(t, "recent", []any{len(recent), recent[0].Line}, []any{2, "Ada rolled 6 and moved to 13"})
}

func TestListenersHearOfTheLobbyAndOfUndo(t *testing.T) {
	match := newMatch(t, quiz(t, snakes.Variant{}), "")
	var heard []host.Told
	match.Listen(nil)
	match.Listen(func(told host.Told) { heard = append(heard, told) })
	testkit.Must(t, run(match, "join Ada, join Ben, leave Ada, place Ben 4, start, pass Ben, undo"))
	pass := snakes.Action{Kind: snakes.Passed, Player: "Ben", State: snakes.InProgress}
	testkit.Equal(t, "heard", heard, []host.Told{
		{Event: snakes.Action{Kind: snakes.Joined, Player: "Ada"}, Line: "Ada joined the game"},
		{Event: snakes.Action{Kind: snakes.Joined, Player: "Ben"}, Line: "Ben joined the game"},
		{Event: snakes.Action{Kind: snakes.Left, Player: "Ada"}, Line: "Ada left the game"},
		{Event: snakes.Action{Kind: snakes.Placed, Placements: []snakes.Placement{{Player: "Ben", Position: 4}}}, Line: "Ben starts on 4"},
		{Event: pass, Line: "Ben passed"},
		{Event: pass, Line: "Taken back: Ben passed", Undone: true},
	})
}

func TestARuleOfTheHostsOwn(t *testing.T) {
	shield := func(preview snakes.Turn) *snakes.Effect {
		if preview.To < preview.Landed {
			return &snakes.Effect{To: preview.Landed}
		}
		return nil
	}
	stop := func(snakes.Turn) *snakes.Effect { return &snakes.Effect{To: 2} }
	again := func(preview snakes.Turn) *snakes.Effect { return &snakes.Effect{To: preview.To, ExtraTurn: true} }
	for _, test := range []struct {
		rule         func(snakes.Turn) *snakes.Effect
		script, want string
	}{
		{shield, "place Ada 16, real Ada 1", "Ada rolled 1 and reached 17; Ada on 16; Computer at the start"},
		{shield, "place Ada 16, real Ada 1, wrong Ada", "Computer to roll; Ada on 17; Computer at the start"},
		{stop, "real Ada 5, computer", "Ada to roll; Ada on 2; Computer on 2"},
		{again, "real Ada 3, right Ada", "Ada to roll; Ada on 14; Computer at the start"},
	} {
		match := newMatch(t, quiz(t, snakes.Variant{}), against)
		match.SetRuling(test.rule)
		testkit.Must(t, run(match, test.script))
		testkit.Equal(t, test.script, standing(match), test.want)
	}

	match := newMatch(t, quiz(t, snakes.Variant{}), two)
	match.SetRuling(func(snakes.Turn) *snakes.Effect { return &snakes.Effect{To: 21} })
	testkit.Fails(t, match.Roll("Ada"), snakes.ErrPosition)
}

func TestARematch(t *testing.T) {
	const before = "join Ada Ben Cy, place Ada 4 Ben 19, start, join Di, leave Ada, "
	for script, want := range map[string]string{
		"":                                       "The game has not started",
		before + "real Ben 1":                    "The game has not started; Ben on 19; Cy at the start; Di at the start",
		before + "leave Ben, leave Cy, leave Di": "The game has not started; Ada on 4; Ben on 19; Cy at the start; Di at the start",
	} {
		match := newMatch(t, quiz(t, snakes.Variant{}), script)
		old := saved(t, match)
		next, err := match.Rematch()
		testkit.Must(t, err)
		testkit.Equal(t, script, standing(next), want)
		testkit.Equal(t, "the old match", saved(t, match), old)
	}

	match := newMatch(t, quiz(t, snakes.Variant{}), before)
	match.SetRuling(func(snakes.Turn) *snakes.Effect { return &snakes.Effect{To: 2} })
	lines := listen(match)
	next, err := match.Rematch()
	testkit.Must(t, errors.Join(err, run(next, "start, real Ben 1")))
	testkit.Equal(t, "told", *lines, []string{"Ben rolled 1 and moved to 2 by the host's ruling"})
	testkit.Equal(t, "a seat", next.Players()[0].Seat, match.Players()[1].Seat)
	testkit.Equal(t, "the luck is the same", next.Game().Seed() == match.Game().Seed(), false)
}

func TestNoRulesMakeNoMatch(t *testing.T) {
	_, err := host.New(nil)
	testkit.Fails(t, err, snakes.ErrNotMade)
}
