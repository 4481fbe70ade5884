package analysis_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func TestKnownFiguresOfBestPlay(t *testing.T) {
	eachCase(t, "testdata/choices.txt", 9, func(t *testing.T, _ *boardfile.File, rules *snakes.Rules, lines []string) {
		report := analyze(t, rules, analysis.Options{Players: len(strings.Fields(lines[3])) - 3})
		s, g := report.Solo, report.Game
		matches(t, lines[2], s.FinishProbability, s.MeanTurns, s.MeanRounds)
		matches(t, lines[3], append([]float64{g.StalemateProbability, g.MeanRounds, g.MeanTurns}, g.WinProbability...)...)
	})
}

type strategy func(snakes.Choice) snakes.Way

func (s strategy) Choose(choice snakes.Choice) snakes.Way { return s(choice) }

// A book lists the way to take at each choice.
type book map[string]snakes.Way

func (b book) Choose(choice snakes.Choice) snakes.Way { return b[fmt.Sprint(choice)] }

// bestBook lists every choice of some rules, and best play's way at each.
func bestBook(t testkit.T, rules *snakes.Rules) (choices []snakes.Choice, best book) {
	best = book{}
	variant := rules.Variant()
	variant.Strategy = strategy(func(choice snakes.Choice) snakes.Way {
		_, way, err := analysis.Weigh(rules, choice)
		testkit.Must(t, err)
		choices = append(choices, choice)
		best[fmt.Sprint(choice)] = choice.Ways[way]
		return choice.Ways[way]
	})
	testkit.Rules(t, rules.Board().Layout(), variant)
	return choices, best
}

// measure gives no chance to a strategy that never finishes.
func measure(t testkit.T, rules *snakes.Rules, ways book) analysis.Solo {
	variant := rules.Variant()
	variant.Strategy = ways
	rules, err := snakes.NewRules(rules.Board(), variant)
	_, isEndless := errors.AsType[*snakes.EndlessError](err)
	if isEndless {
		return analysis.Solo{}
	}
	testkit.Must(t, err)
	return analyze(t, rules, analysis.Options{MeanOnly: true}).Solo
}

func beats(one, other analysis.Solo) bool {
	const slack = 1e-7
	isLikelier := one.FinishProbability > other.FinishProbability*(1+slack)
	isAsLikely := one.FinishProbability > other.FinishProbability*(1-1e-12)
	return isLikelier || isAsLikely && one.MeanRounds < other.MeanRounds*(1-slack)
}

func TestNoStrategyBeatsBestPlayOnATinyBoard(t *testing.T) {
	dice := func(notations ...string) []snakes.Dice { return testkit.AllDice(t, notations...) }
	for name, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
	}{
		"dice":      {testkit.Jumps(11, map[int]int{3: 8, 9: 2}), snakes.Variant{ChooseDice: dice("d2", "d4")}},
		"stuck":     {testkit.Jumps(11, map[int]int{7: 2}), snakes.Variant{ChooseDice: dice("2d2", "2d3")}},
		"ladders":   {testkit.Jumps(14, map[int]int{2: 6, 4: 13, 7: 9, 10: 1}), snakes.Variant{Dice: dice("d3")[0], OptionalLadders: true}},
		"both":      {testkit.Jumps(7, map[int]int{1: 4, 5: 2}, snakes.Skip{At: 4, Miss: 2}), snakes.Variant{ChooseDice: dice("d2", "d3"), OptionalLadders: true, Chain: true}},
		"sixes":     {snakes.Layout{Size: 4}, snakes.Variant{ChooseDice: dice("d2", "2-3"), ThreeSixes: snakes.ThreeSixesRestart}},
		"three die": {testkit.Jumps(8, map[int]int{6: 1}, snakes.PowerUp{At: 3}), snakes.Variant{ChooseDice: dice("d1", "d3", "2d3"), Overshoot: snakes.OvershootBounce}},
	} {
		t.Run(name, func(t *testing.T) {
			rules := testkit.Rules(t, c.layout, c.variant)
			choices, ways := bestBook(t, rules)
			var winner analysis.Solo
			var tryAll func(rest []snakes.Choice)
			tryAll = func(rest []snakes.Choice) {
				if len(rest) == 0 {
					solo := measure(t, rules, ways)
					if beats(solo, winner) {
						winner = solo
					}
					return
				}
				for _, way := range rest[0].Ways {
					ways[fmt.Sprint(rest[0])] = way
					tryAll(rest[1:])
				}
			}
			tryAll(choices)
			best := analyze(t, rules, analysis.Options{MeanOnly: true}).Solo
			testkit.Near(t, "the chance to finish", best.FinishProbability, winner.FinishProbability)
			testkit.Near(t, "the rounds", best.MeanRounds, winner.MeanRounds)
		})
	}
}

func checkNoChangeDoesBetter(t testkit.T, rules *snakes.Rules, pick func([]snakes.Choice) []snakes.Choice) {
	choices, ways := bestBook(t, rules)
	best := analyze(t, rules, analysis.Options{MeanOnly: true}).Solo
	testkit.Near(t, "best play as a strategy", measure(t, rules, ways).MeanRounds, best.MeanRounds)
	for _, choice := range pick(choices) {
		for _, way := range choice.Ways {
			changed := maps.Clone(ways)
			changed[fmt.Sprint(choice)] = way
			testkit.Equal(t, fmt.Sprint(way, " does better at ", choice), beats(measure(t, rules, changed), best), false)
		}
	}
}

func TestNoSingleChangedChoiceDoesBetter(t *testing.T) {
	for _, dice := range [][]string{{"d3", "d6"}, {"2d4", "2d6"}} {
		rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{ChooseDice: testkit.AllDice(t, dice...), OptionalLadders: true})
		checkNoChangeDoesBetter(t, rules, slices.Clone)
	}
	testkit.Check(t, func(t *rapid.T) {
		checkNoChangeDoesBetter(t, drawQuickRules(t), func(choices []snakes.Choice) []snakes.Choice {
			if choices == nil {
				return nil
			}
			return []snakes.Choice{rapid.SampledFrom(choices).Draw(t, "choice")}
		})
	})
}

// A wasted round is within 1e-9 of so long a game, but the die that wastes every one must not be taken for that.
func TestATieIsNotBrokenIntoAGameThatNeverEnds(t *testing.T) {
	dice := testkit.AllDice(t, "9-9", "weights:0.000001,999999")
	report := analyze(t, testkit.Rules(t, snakes.Layout{Size: 3}, snakes.Variant{ChooseDice: dice, Start: 2}), analysis.Options{MeanOnly: true})
	testkit.Near(t, "the rounds", report.Solo.MeanRounds, 999_999e6+1)
}

func TestBestPlayOutOfRangeIsRefused(t *testing.T) {
	jumps := map[int]int{2: 3}
	for head := 4; head < 2400; head += 2 {
		jumps[head] = 1
	}
	board, _ := snakes.NewBoard(testkit.Jumps(2400, jumps))
	_, err := snakes.NewRules(board, snakes.Variant{Dice: testkit.Dice(t, "d2"), OptionalLadders: true})
	testkit.Fails(t, err, snakes.ErrLimit, "1e290")
}

// On four cells with a coin, a token needs 2 rounds from 3 or from 2, and so 3 from 1.
func TestWeighingByHand(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(4, map[int]int{1: 3}), snakes.Variant{Dice: testkit.Dice(t, "d2"), OptionalLadders: true})
	choice, _ := testkit.Game(t, rules, 2).Choice(snakes.Given{Roll: 1})
	outlooks, best, err := analysis.Weigh(rules, choice)
	testkit.Must(t, err)
	want := []analysis.Outlook{{Way: snakes.Climb, FinishProbability: 1, MeanRounds: 3}, {Way: snakes.Stay, FinishProbability: 1, MeanRounds: 4}}
	testkit.Equal(t, "outlooks, and the best", []any{outlooks, best}, []any{want, 0})

	for _, other := range []snakes.Choice{{}, {From: -1}, {From: 5}, {From: 4, Sixes: 1}, {Ways: choice.Ways, Roll: 2}, {Ladder: choice.Ladder}} {
		_, _, err = analysis.Weigh(rules, other)
		testkit.Fails(t, err, analysis.ErrOptions, "no such choice")
	}
	_, _, err = analysis.Weigh(testkit.Rules(t, snakes.Layout{}, snakes.Variant{}), choice)
	testkit.Fails(t, err, analysis.ErrOptions)
}

func TestWeighingAChoiceThatIsWrittenByHand(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "d4"), OptionalLadders: true}
	rules := testkit.Rules(t, testkit.Jumps(10, map[int]int{2: 5}), variant)
	outlooks, _, err := analysis.Weigh(rules, snakes.Choice{From: 9})
	testkit.Must(t, err)
	testkit.Equal(t, "outlooks", outlooks, []analysis.Outlook{{Way: "d2", FinishProbability: 1, MeanRounds: 2}, {Way: "d4", FinishProbability: 1, MeanRounds: 2.5}})
	_, _, err = analysis.Weigh(rules, snakes.Choice{From: 9, Ways: []snakes.Way{"d4", "d2"}})
	testkit.Fails(t, err, analysis.ErrOptions, "are [d2 d4]")
	_, _, err = analysis.Weigh(rules, snakes.Choice{Dice: "d8", Roll: 2, Ladder: snakes.Ladder{Bottom: 2, Top: 5}})
	testkit.Fails(t, err, analysis.ErrOptions, "no such choice")
}

func TestALossIsInChanceBeforeRounds(t *testing.T) {
	best := analysis.Outlook{FinishProbability: 0.75, MeanRounds: 10}
	for outlook, want := range map[analysis.Outlook][2]float64{
		{FinishProbability: 0.5, MeanRounds: 12}:                  {0.25, 0},
		{FinishProbability: 0, MeanRounds: math.Inf(1)}:           {0.75, 0},
		{FinishProbability: 0.75 - 1e-11, MeanRounds: 12}:         {0, 2},
		{FinishProbability: 0.75 - 1e-11, MeanRounds: 10 + 1e-10}: {0, 0},
	} {
		chance, rounds := outlook.Loss(best)
		testkit.Equal(t, fmt.Sprint(outlook), [2]float64{chance, rounds}, want)
	}
}

func TestThePlanOfBestPlay(t *testing.T) {
	planOf := func(layout snakes.Layout, variant snakes.Variant) *analysis.Plan {
		plan, err := analysis.BestPlay(t.Context(), testkit.Rules(t, layout, variant))
		testkit.Must(t, err)
		return plan
	}
	testkit.Equal(t, "with no choice", planOf(snakes.Layout{}, snakes.Variant{}), nil)

	// Best play passes by the ladder from 1, to climb from 3 to the end.
	plan := planOf(testkit.Jumps(9, map[int]int{1: 4, 3: 9}), snakes.Variant{ChooseDice: testkit.AllDice(t, "d1", "2-2"), OptionalLadders: true})
	testkit.Equal(t, "the first of the cells", plan.Cells[:3], []analysis.CellPlan{
		{Cell: 0, Dice: "d1", Declines: []int{1}, Reached: true},
		{Cell: 1, Dice: "2-2", Reached: true},
		{Cell: 2, Dice: "d1"},
	})
	testkit.Equal(t, "the outlooks", []any{plan.Best.MeanRounds, *plan.Single}, []any{2.0, analysis.Outlook{Way: "d1", FinishProbability: 1, MeanRounds: 6}})

	// Two dice are faster, but may get stuck.
	plan = planOf(testkit.Classic(), snakes.Variant{ChooseDice: testkit.AllDice(t, "2d6", "d6")})
	testkit.Equal(t, "the best single dice", plan.Single.Way, "d6")
	testkit.Near(t, "their rounds", plan.Single.MeanRounds, 39.2251223082)

	plan = planOf(snakes.Layout{Size: 5}, snakes.Variant{ChooseDice: testkit.AllDice(t, "2-2", "3-3")})
	testkit.Equal(t, "where neither can finish alone", plan.Single, nil)
}

// Both ladders lead to a long wait. From 6, a 1 and a 7 both land on 7, and an 8 bounces back to 6.
func TestAPlanListsEachDeclinedLadderOnceAndInOrder(t *testing.T) {
	layout := testkit.Jumps(10, map[int]int{6: 8, 7: 8}, snakes.Skip{At: 8, Miss: 50})
	variant := snakes.Variant{Dice: testkit.Dice(t, "d8"), Overshoot: snakes.OvershootBounce, Chain: true, OptionalLadders: true}
	plan, err := analysis.BestPlay(t.Context(), testkit.Rules(t, layout, variant))
	testkit.Must(t, err)
	testkit.Equal(t, "from 6", plan.Cells[6], analysis.CellPlan{Cell: 6, Declines: []int{6, 7}, Reached: true})
	testkit.Equal(t, "from anywhere", plan.Declines, []int{6, 7})
}

func TestCellsAreThoseThatTheStrategyReaches(t *testing.T) {
	inTwos := strategy(func(snakes.Choice) snakes.Way { return "2-2" })
	rules := testkit.Rules(t, snakes.Layout{Size: 6}, snakes.Variant{ChooseDice: testkit.AllDice(t, "d6", "2-2"), Strategy: inTwos})
	var cells []int
	for _, cell := range analyze(t, rules, analysis.Options{Cells: true}).Cells {
		cells = append(cells, cell.Cell)
	}
	testkit.Equal(t, "the cells", cells, []int{0, 2, 4, 6})
}

// The ladder's top is a trap. From its bottom a token goes to 5, which is safe, or to 4, which is so half the time.
func TestWeighingALadderByTheChanceToFinish(t *testing.T) {
	rules := testkit.Rules(t, testkit.Jumps(7, map[int]int{2: 6}), snakes.Variant{Dice: testkit.Dice(t, "2-3"), OptionalLadders: true})
	choice, _ := testkit.Game(t, rules, 2).Choice(snakes.Given{Roll: 2})
	outlooks, best, err := analysis.Weigh(rules, choice)
	testkit.Must(t, err)
	testkit.Equal(t, "the best way", outlooks[best].Way, snakes.Stay)
	testkit.Near(t, "climbing", outlooks[0].FinishProbability, 0)
	testkit.Near(t, "staying", outlooks[1].FinishProbability, 0.75)
}
