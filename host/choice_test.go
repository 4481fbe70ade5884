package host_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

func everyChoice(t testkit.T) snakes.Variant {
	return snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "2d6"), OptionalLadders: true}
}

func waysOf(match *host.Match) (ways []string) {
	for _, offer := range match.Offers() {
		ways = append(ways, string(offer.Way))
	}
	return ways
}

func TestWhereChoicesLead(t *testing.T) {
	const atLadder = two + "choose Ada d6, right Ada, "
	for script, want := range map[string]string{
		two:                                             "Ada to choose and roll; Ada at the start; Ben at the start [d6 2d6]",
		two + "choose Ada d6":                           "Ada rolled 3 and reached 3; Ada at the start; Ben at the start []",
		two + "choose Ada 2d6 4 5":                      "Ben to choose and roll; Ada on 9; Ben at the start [d6 2d6]",
		two + "choose Ada d6, wrong Ada":                "Ben to choose and roll; Ada on 3; Ben at the start [d6 2d6]",
		two + "pass Ada":                                "Ben to choose and roll; Ada at the start; Ben at the start [d6 2d6]",
		against + "choose Ada d6 1":                     "Computer to roll; Ada on 1; Computer at the start []",
		atLadder:                                        "Ada rolled 3, reached 3 and got it right; Ada at the start; Ben at the start [climb stay]",
		atLadder + "choose Ada climb":                   "Ben to choose and roll; Ada on 14; Ben at the start [d6 2d6]",
		atLadder + "choose Ada stay":                    "Ben to choose and roll; Ada on 3; Ben at the start [d6 2d6]",
		atLadder + "pass Ada":                           "Ben to choose and roll; Ada on 14; Ben at the start [d6 2d6]",
		atLadder + "undo":                               "Ada to choose and roll; Ada at the start; Ben at the start [d6 2d6]",
		atLadder + "join Cy, undo":                      "Ada rolled 3, reached 3 and got it right; Ada at the start; Ben at the start [climb stay]",
		atLadder + "leave Ada":                          "Ben to choose and roll; Ada at the start has left; Ben at the start [d6 2d6]",
		atLadder + "place Ada 8":                        "Ada to choose and roll; Ada on 8; Ben at the start [d6 2d6]",
		two + "choose Ada d6, join Cy, right Ada, undo": "Ada rolled 3, reached 3 and got it right; Ada at the start; Ben at the start [climb stay]",
	} {
		match := newMatch(t, quiz(t, everyChoice(t)), script)
		for _, m := range []*host.Match{match, read(t, saved(t, match))} {
			testkit.Equal(t, script, fmt.Sprint(standing(m), " ", waysOf(m)), want)
		}
	}
}

func TestAChoiceOutOfPlaceIsRefused(t *testing.T) {
	const atLadder = "choose Ada d6, right Ada, "
	for script, want := range map[string]string{
		"roll Ada":                       "Ada has to choose the dice first.",
		"choose Ben d6":                  "It is Ada's turn.",
		"choose Ada d4":                  "Those dice are not in this game. Choose the 1–6 die or the sum of 2 dice.",
		"choose Ada 2d6 1":               "These dice make 2 to 12, so it cannot be 1. Look at them again.",
		"choose Ada d6, choose Ada stay": "Ada has a question to answer first.",
		atLadder + "roll Ada":            "Ada has to choose first: climb the ladder, or stay.",
		atLadder + "choose Ada d6":       "Ada has to choose first: climb the ladder, or stay.",
		atLadder + "choose Ada stay 3":   "Ada has to choose first: climb the ladder, or stay.",
		atLadder + "right Ada":           "Ada has not been asked a question.",
	} {
		testkit.Fails(t, run(newMatch(t, quiz(t, everyChoice(t)), two), script), nil, want)
	}
	testkit.Fails(t, run(newMatch(t, quiz(t, snakes.Variant{}), two), "choose Ada d6"), host.ErrNotWanted, "Ada has nothing to choose now.")
}

func TestHints(t *testing.T) {
	// One cell from the end, each die takes as many rounds as it has faces. From two away, two coins finish once in four.
	for want, c := range map[string]struct {
		start int
		dice  []string
	}{
		"the 1–6 die: 0.7 rounds slower on average; the 1–2 die: best*":                                     {9, []string{"d6", "d2"}},
		"the 1–2 die: best*; the loaded die (1, 1): just as good":                                           {9, []string{"d2", "weights:1,1"}},
		"the 1–2 die: best*; the loaded die (100, 101): a tiny bit slower":                                  {9, []string{"d2", "weights:100,101"}},
		"the 3–3 die: best*; the 2–3 die: less likely to finish at all: 50.0%, not 100.0%":                  {7, []string{"3-3", "2-3"}},
		"the 3–3 die: best*; the loaded die (0, 1, 9999): less likely to finish at all: >99.9%, not 100.0%": {7, []string{"3-3", "weights:0,1,9999"}},
		"the 2–3 die: a tiny bit less likely to finish at all; the loaded die (0, 9999, 10000): best*":      {7, []string{"2-3", "weights:0,9999,10000"}},
	} {
		rules := testkit.Rules(t, snakes.Layout{Size: 10}, snakes.Variant{ChooseDice: testkit.AllDice(t, c.dice...), Start: c.start})
		var hints []string
		for _, offer := range newMatch(t, rules, two).Offers() {
			hints = append(hints, offer.Label+": "+offer.Hint+map[bool]string{true: "*"}[offer.IsBest])
		}
		testkit.Equal(t, "hints", strings.Join(hints, "; "), want)
	}
}

func TestAHintSaysWhy(t *testing.T) {
	d3OrD6 := testkit.AllDice(t, "d3", "d6")
	for want, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
	}{
		"": {snakes.Layout{}, snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "weights:1,1")}},
		"With the 1–6 die, you can finish in one roll.":                     {testkit.Classic(), snakes.Variant{ChooseDice: d3OrD6, Start: 96}},
		"With the 1–6 die, you are less likely to land on the snake at 87.": {testkit.Classic(), snakes.Variant{ChooseDice: d3OrD6, Start: 86}},
		"With the 1–1 die, you do better in the long run.":                  {testkit.Jumps(30, map[int]int{3: 30}), snakes.Variant{ChooseDice: testkit.AllDice(t, "4-4", "d1")}},
		"With the 1–6000 die, you do better in the long run.":               {snakes.Layout{Size: 50}, snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "1-6000"), Overshoot: snakes.OvershootWin}},
	} {
		var why string
		for _, offer := range newMatch(t, testkit.Rules(t, c.layout, c.variant), two).Offers() {
			why += offer.Why
		}
		testkit.Equal(t, "why", why, want)
	}
}

func TestAHintGivesNoFalseReason(t *testing.T) {
	// Both dice go four cells on average.
	rules := testkit.Rules(t, snakes.Layout{Size: 20}, snakes.Variant{ChooseDice: testkit.AllDice(t, "2d3", "d7"), Start: 11})
	testkit.Equal(t, "why", newMatch(t, rules, two).Offers()[0].Why, "With the sum of 2 dice (each 1–3), you do better in the long run.")

	// No roll leads from 2 to the ladder on 3.
	variant := snakes.Variant{Dice: testkit.Dice(t, "2-3"), OptionalLadders: true, Overshoot: snakes.OvershootWin}
	rules = testkit.Rules(t, testkit.Jumps(60, map[int]int{2: 9, 3: 59, 4: 58}), variant)
	testkit.Equal(t, "why", newMatch(t, rules, two+"real Ada 2").Offers()[1].Why, "By staying, you can still land on the ladder from 4 to 58.")

	// Two dice cannot leave 19, which is why to stay. The climb passes no other ladder.
	rules = testkit.Rules(t, testkit.Jumps(20, map[int]int{2: 19}), snakes.Variant{Dice: testkit.Dice(t, "2d6"), OptionalLadders: true})
	stay := newMatch(t, rules, two+"real Ada 2").Offers()[1]
	testkit.Equal(t, "best, and why", []any{stay.IsBest, stay.Why}, []any{true, ""})
}

func TestAHintDoesNotMakeMuchOfATinyJump(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6")}
	for _, jump := range []map[int]int{{5: 6}, {2: 1}} {
		offers := newMatch(t, testkit.Rules(t, testkit.Jumps(60, jump), variant), two).Offers()
		testkit.Equal(t, "why", offers[1].Why, "With the 1–6 die, you usually get further.")
	}
}

func TestAHintToStayCountsOnTheLowestRollOfAnyDice(t *testing.T) {
	for _, dice := range [][]string{{"2-3", "d2"}, {"d2", "2-3"}} {
		variant := snakes.Variant{ChooseDice: testkit.AllDice(t, dice...), OptionalLadders: true, Overshoot: snakes.OvershootWin}
		rules := testkit.Rules(t, testkit.Jumps(60, map[int]int{2: 9, 3: 59, 4: 58}), variant)
		stay := newMatch(t, rules, two+"choose Ada d2 2").Offers()[1]
		testkit.Equal(t, "why", stay.Why, "By staying, you can still land on the ladder from 3 to 59.")
	}
}

func TestAnEasyComputerChoosesAtRandomAndAHardOneBest(t *testing.T) {
	layout := snakes.Layout{Size: 3000}
	for bottom := 2; bottom < 2900; bottom += 4 {
		layout.Entities = append(layout.Entities, snakes.Ladder{Bottom: bottom, Top: bottom + 3})
	}
	rules := testkit.Rules(t, layout, snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "d6"), OptionalLadders: true})
	counts := map[string]int{}
	for _, name := range []string{"Easy Computer", "hard computer 2"} {
		match := newMatch(t, rules, "")
		testkit.Must(t, errors.Join(match.Join(host.Named(name)...), match.Start()))
		for range 400 {
			testkit.Must(t, match.PlayComputer())
		}
		for turn := range match.Game().History() {
			for _, way := range turn.Choices() {
				counts[name[:4]+" "+string(way)]++
			}
		}
		before := saved(t, match)
		match = read(t, before)
		testkit.Must(t, run(match, "undo, undo, undo, undo, computer, computer, computer, computer"))
		testkit.Equal(t, "after an undo", saved(t, match), before)
	}
	isEven := func(one, other int) bool { return 3*one > 2*other && 3*other > 2*one }
	testkit.Equal(t, fmt.Sprint(counts), []any{
		isEven(counts["Easy d2"], counts["Easy d6"]), isEven(counts["Easy climb"], counts["Easy stay"]), counts["hard d2"] + counts["hard stay"],
	}, []any{true, true, 0})
}

func TestARulingThatIsTheSameEitherWayAsksNothing(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(20, map[int]int{3: 14}), snakes.Variant{OptionalLadders: true})
	match := newMatch(t, rules, two)
	match.SetRuling(func(preview snakes.Turn) *snakes.Effect { return &snakes.Effect{To: min(preview.To, 10)} })
	testkit.Must(t, run(match, "roll Ada, choose Ada climb"))
	match.SetRuling(func(snakes.Turn) *snakes.Effect { return &snakes.Effect{To: 2} })
	testkit.Must(t, run(match, "real Ben 3"))
	testkit.Equal(t, "the standing", standing(match), "Ada to roll; Ada on 10; Ben on 2")
}

func TestNeedsCountsAllTheDice(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "d2", "2d6"), OptionalLadders: true}
	match := newMatch(t, testkit.Rules(t, testkit.Jumps(11, map[int]int{2: 11}), variant), two)
	testkit.Equal(t, "needs", match.Needs(), "Ada can finish with a roll of 2 or 11")

	variant.ChooseDice = testkit.AllDice(t, "2d6", "d2")
	match = newMatch(t, testkit.Rules(t, testkit.Jumps(11, map[int]int{2: 11}), variant), two)
	testkit.Equal(t, "each roll once, in order", match.Needs(), "Ada can finish with a roll of 2 or 11")
}

func TestTheReview(t *testing.T) {
	const leave = ", leave Ada"
	for script, want := range map[string]string{
		"choose Ada d3 2":                                           "",
		"pass Ada" + leave:                                          "",
		"choose Ada d3 2" + leave:                                   "Ada chose best every time. The rest was luck.",
		"choose Ada d6 2" + leave:                                   "Ada chose best in 0 of 1 choice. The choice that cost most was at the start, in round 1: the 1–6 die.",
		"place Ada 26, choose Ada d6 1" + leave:                     "on cell 26, in round 1: the 1–6 die. That way is 2.0 rounds slower on average. With the 1–3 die, you are likelier to land on the ladder from 28 to 84.",
		"place Ada 82, choose Ada d6 1" + leave:                     "With the 1–3 die, you cannot land on the snake at 87.",
		"place Ada 99, choose Ada d6 1":                             "0.5 rounds slower on average. With the 1–3 die, you are likelier to finish in one roll.",
		"place Ada 65, choose Ada d3 1" + leave:                     "With the 1–6 die, you can land on the ladder from 71 to 91.",
		"place Ada 37, choose Ada d3 1" + leave:                     "With the 1–6 die, you usually get further.",
		"choose Ada d6 1, choose Ada stay, choose Ada d3 1" + leave: "in round 1: not climbing from 1 to 38. That way is 4.3 rounds slower on average. All the slips add up to 4.",
	} {
		variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6"), OptionalLadders: true}
		got := strings.Join(newMatch(t, testkit.Rules(t, testkit.Classic(), variant), "join Ada, start, "+script).Review(), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

func TestTheReviewOfAClimbAndOfALostChance(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(40, map[int]int{2: 6, 3: 8, 4: 39}), snakes.Variant{OptionalLadders: true})
	review := newMatch(t, rules, against+"real Ada 2, choose Ada climb, computer, leave Computer, leave Ada").Review()
	testkit.Equal(t, "paragraphs, with none for a computer", len(review), 1)
	testkit.Fails(t, errors.New(review[0]), nil, "round 1: climbing the ladder at 2.", "By staying, you can still land on the ladder from 4 to 39.")

	rules = testkit.Rules(t, snakes.Layout{Size: 6}, snakes.Variant{ChooseDice: testkit.AllDice(t, "2d2", "2d6")})
	review = newMatch(t, rules, "join Ada Ben, place Ada 5, start, choose Ada 2d2, leave Ben").Review()
	testkit.Equal(t, "the review of one who was always stuck", review, nil)

	// The second choice only wastes a round.
	rules = testkit.Rules(t, snakes.Layout{Size: 6}, snakes.Variant{ChooseDice: testkit.AllDice(t, "3-3", "2-3", "9-9")})
	review = newMatch(t, rules, "join Ada, start, choose Ada 3-3 3, choose Ada 9-9 9, choose Ada 2-3 3").Review()
	testkit.Equal(t, "the review", review, []string{"Ada chose best in 1 of 3 choices. The choice that cost most was on cell 3, in round 3: " +
		"the 2–3 die. That way is less likely to finish at all: 50.0%, not 100.0%. With the 3–3 die, you are likelier to finish in one roll."})
}

func TestAPersonInAnOlderSaveMayBeCalledEasyComputer(t *testing.T) {
	old := read(t, strings.Replace(testkit.ScriptGame, "Ben", "Easy Computer", 1))
	testkit.Equal(t, "a computer", old.Players()[1].Computer, false)

	match := newMatch(t, quiz(t, snakes.Variant{}), "")
	testkit.Must(t, match.Join(host.Named("Easy Computer", "Hard Computer")...))
	testkit.Equal(t, "computers that are saved today", read(t, saved(t, match)).Players(), match.Players())
}
