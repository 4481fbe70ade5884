package analysis_test

import (
	"context"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func analyze(t testkit.T, rules *snakes.Rules, options analysis.Options) *analysis.Report {
	t.Helper()
	report, err := analysis.Analyze(context.Background(), rules, options)
	testkit.Must(t, err)
	return report
}

// eachCase runs a test on each paragraph of a file of figures: a name, a board, and lines of values.
func eachCase(t *testing.T, path string, count int, check func(t *testing.T, file *boardfile.File, rules *snakes.Rules, lines []string)) {
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	cases := strings.Split(strings.TrimSpace(string(data)), "\n\n")[1:]
	testkit.Equal(t, "cases", len(cases), count)
	for _, c := range cases {
		lines := strings.Split(c, "\n")
		t.Run(lines[0], func(t *testing.T) {
			file, err := boardfile.Read(strings.NewReader(lines[1]), "case")
			testkit.Must(t, err)
			rules, err := file.Rules()
			testkit.Must(t, err)
			check(t, file, rules, lines)
		})
	}
}

func TestKnownFigures(t *testing.T) {
	eachCase(t, "testdata/figures.txt", 25, func(t *testing.T, _ *boardfile.File, rules *snakes.Rules, lines []string) {
		report := analyze(t, rules, analysis.Options{Players: max(len(strings.Fields(lines[3]))-3, 1)})
		s, g := report.Solo, report.Game
		matches(t, lines[2], s.FinishProbability, s.MeanTurns, s.MeanRounds, s.StddevRounds, float64(s.MinRounds), float64(s.MedianRounds), float64(s.ModeRounds))
		matches(t, lines[3], append([]float64{g.StalemateProbability, g.MeanRounds, g.MeanTurns}, g.WinProbability...)...)
	})
}

func matches(t *testing.T, line string, got ...float64) {
	t.Helper()
	for i, field := range strings.Fields(line) {
		if field != "-" {
			want, err := strconv.ParseFloat(field, 64)
			testkit.Must(t, err)
			testkit.Near(t, "figure "+strconv.Itoa(i+1)+" of "+line, got[i], want)
		}
	}
}

// On two cells with a coin, the first toss finishes or reaches cell 1, and from
// there each toss finishes with a chance of a half.
func TestABoardSmallEnoughToWorkOutByHand(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 2}, snakes.Variant{Dice: testkit.Dice(t, "d2")})
	report := analyze(t, rules, analysis.Options{Cells: true, SecondsPerTurn: 30})
	testkit.Equal(t, "distribution", report.Solo.Distribution[:4], analysis.Distribution{0, 0.5, 0.25, 0.125})
	testkit.Equal(t, "rounds until 1e-12 is left", len(report.Solo.Distribution), 41)
	testkit.Equal(t, "median, at exactly a half", report.Solo.MedianRounds, 1)
	testkit.Equal(t, "cells", report.Cells, []analysis.Cell{{Cell: 0, TurnsLeft: 2}, {Cell: 1, Visits: 1, TurnsLeft: 2}, {Cell: 2, Visits: 1}})
	testkit.Near(t, "first seat", report.Game.WinProbability[0], 2.0/3)
	testkit.Near(t, "minutes", report.Game.MeanMinutes, 1)
}

// With a coin on a long plain board where passing wins, renewal theory gives a
// variance of n·σ²/μ³ plus a constant, so two sizes differ by exactly that slope.
func TestSpreadKeepsItsDigitsOnALongBoard(t *testing.T) {
	variance := func(size int) float64 {
		rules := testkit.Rules(t, snakes.Layout{Size: size}, snakes.Variant{Dice: testkit.Dice(t, "d2"), Overshoot: snakes.OvershootWin})
		deviation := analyze(t, rules, analysis.Options{}).Solo.StddevRounds
		return deviation * deviation
	}
	testkit.Near(t, "variance", variance(200_100)-variance(100), 200_000*0.25/(1.5*1.5*1.5))
}

func TestWhatIf(t *testing.T) {
	report := analyze(t, testkit.Rules(t, testkit.Classic(snakes.Ladder{Bottom: 79, Top: 81}), snakes.Variant{}), analysis.Options{WhatIf: true})
	i := slices.IndexFunc(report.WhatIf, func(w analysis.WhatIf) bool { return w.Cell == 79 && w.Kind == "ladder" })
	testkit.Near(t, "without the added ladder", report.WhatIf[i].MeanTurns, 39.2251223082)

	onlyWay := testkit.Jumps(30, map[int]int{3: 20, 10: 2, 11: 2, 12: 2, 13: 2, 14: 2, 15: 2})
	report = analyze(t, testkit.Rules(t, onlyWay, snakes.Variant{}), analysis.Options{WhatIf: true, MeanOnly: true})
	testkit.Equal(t, "without the only way past a wall", math.IsNaN(report.WhatIf[0].MeanTurns), true)
}

func TestACellThatOnlyASixReachesHasTurnsLeft(t *testing.T) {
	turnsLeft := func(variant snakes.Variant) float64 {
		cells := analyze(t, testkit.Rules(t, snakes.Layout{Size: 40}, variant), analysis.Options{Cells: true}).Cells
		return cells[slices.IndexFunc(cells, func(c analysis.Cell) bool { return c.Cell == 6 })].TurnsLeft
	}
	testkit.Near(t, "turns left", turnsLeft(snakes.Variant{ThreeSixes: snakes.ThreeSixesCancel, EnterOn: 6}),
		turnsLeft(snakes.Variant{ThreeSixes: snakes.ThreeSixesCancel, Start: 6}))
}

func TestCapturePastTheBudget(t *testing.T) {
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{Capture: true})
	report := analyze(t, rules, analysis.Options{Players: 4})
	testkit.Near(t, "lone player", report.Solo.MeanTurns, 39.2251223082)
	if report.Game != nil || !strings.Contains(report.Notes[0], "snakes simulate") {
		t.Errorf("got the game %v and the notes %q", report.Game, report.Notes)
	}
	_, err := analysis.WinChances(t.Context(), testkit.Game(t, rules, 4))
	testkit.Fails(t, err, analysis.ErrCapture)
	_, err = new(analysis.Tracker).WinChances(t.Context(), testkit.Game(t, rules, 4))
	testkit.Fails(t, err, analysis.ErrOutOfReach)
}

func walls(count int) snakes.Layout {
	jumps := map[int]int{}
	for i := range 5 * count {
		jumps[10+i/5*8+i%5] = 2
	}
	return testkit.Jumps(8*count+10, jumps)
}

func TestFiguresOutOfReach(t *testing.T) {
	rules := testkit.Rules(t, walls(14), snakes.Variant{})
	report := analyze(t, rules, analysis.Options{})
	testkit.Equal(t, "what is known", []any{report.Solo.MeanTurns > 1e20, report.Solo.Distribution == nil, math.IsNaN(report.Game.MeanTurns), len(report.Notes)},
		[]any{true, true, true, 1})
	_, err := analysis.WinChances(t.Context(), testkit.Game(t, rules, 2))
	testkit.Fails(t, err, analysis.ErrOutOfReach)

	report = analyze(t, testkit.Rules(t, walls(300), snakes.Variant{}), analysis.Options{Cells: true, WhatIf: true})
	testkit.Equal(t, "past float64", []any{report.Solo.FinishProbability, math.IsNaN(report.Solo.MeanTurns), strings.Contains(report.Notes[0], "1e290")},
		[]any{1.0, true, true})
}

func TestBadArgumentsAndCancelling(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 3000}, snakes.Variant{})
	for _, options := range []analysis.Options{{Players: -1}, {Players: 1001}, {SecondsPerTurn: -1}, {SecondsPerTurn: math.NaN()}} {
		_, err := analysis.Analyze(t.Context(), rules, options)
		testkit.Fails(t, err, analysis.ErrOptions)
	}
	_, err := analysis.Analyze(t.Context(), nil, analysis.Options{})
	testkit.Fails(t, err, snakes.ErrNotMade)
	_, err = analysis.WinChances(t.Context(), nil)
	testkit.Fails(t, err, snakes.ErrNotMade)

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err = analysis.Analyze(ctx, rules, analysis.Options{Progress: func(string, float64) { calls++; cancel() }})
	testkit.Fails(t, err, context.Canceled)
	testkit.Equal(t, "calls of Progress", calls, 1)
}

func TestDistributionsAtTheirEdges(t *testing.T) {
	testkit.Equal(t, "the first round with a chance", analysis.Distribution{0, 0, 0.5, 0.5}.Quantile(0), 2)
	report := analyze(t, testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{Overshoot: snakes.OvershootWin}), analysis.Options{Players: 1})
	testkit.Equal(t, "a game of one", report.Game.Distribution, report.Solo.Distribution)
}

func TestWhatIfKeepsTheRules(t *testing.T) {
	coin := snakes.Variant{Dice: testkit.Dice(t, "d2")}
	report := analyze(t, testkit.Rules(t, testkit.Jumps(2, map[int]int{1: 2}), coin), analysis.Options{WhatIf: true})
	testkit.Near(t, "tosses on two plain cells", report.WhatIf[0].MeanTurns, 2)
}

// A 1 always climbs to the end, and a third 2 goes back, so no token gets past cell 4.
func TestCellsListsOnlyWhatATokenCanReach(t *testing.T) {
	walled := testkit.Jumps(12, map[int]int{1: 12, 3: 12, 5: 12})
	rules := testkit.Rules(t, walled, snakes.Variant{Dice: testkit.Dice(t, "d2"), ThreeSixes: snakes.ThreeSixesCancel})
	var cells []int
	for _, cell := range analyze(t, rules, analysis.Options{Cells: true}).Cells {
		cells = append(cells, cell.Cell)
	}
	testkit.Equal(t, "cells", cells, []int{0, 2, 4, 12})
}
