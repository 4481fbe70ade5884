package analysis_test

import (
	"context"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
)

func TestWhatWasNotMadeIsRefused(t *testing.T) {
	_, _, err := analysis.Weigh(nil, snakes.Choice{})
	testkit.Fails(t, err, snakes.ErrNotMade)
	_, err = analysis.BestPlay(t.Context(), nil)
	testkit.Fails(t, err, snakes.ErrNotMade)
	_, err = new(analysis.Tracker).WinChances(t.Context(), nil)
	testkit.Fails(t, err, snakes.ErrNotMade)

	rules := testkit.Rules(t, snakes.Layout{Size: 5}, snakes.Variant{})
	testkit.Fails(t, analysis.WriteMatrix(io.Discard, nil), snakes.ErrNotMade)
	testkit.Fails(t, analysis.WriteMatrix(nil, rules), snakes.ErrNotMade)
	_, err = analysis.Analyze(t.Context(), rules, analysis.Options{From: &snakes.Game{}})
	testkit.Fails(t, err, snakes.ErrNotMade)
}

func TestOptionsAtTheirLimits(t *testing.T) {
	const day = 86_400
	rules := testkit.Rules(t, snakes.Layout{Size: 2}, snakes.Variant{Dice: testkit.Dice(t, "2-2")})
	for _, options := range []analysis.Options{{After: new(-1)}, {SecondsPerTurn: day + 1}} {
		_, err := analysis.Analyze(t.Context(), rules, options)
		testkit.Fails(t, err, analysis.ErrOptions)
	}
	report := analyze(t, rules, analysis.Options{After: new(0), SecondsPerTurn: day, Players: snakes.MaxPlayers})
	testkit.Equal(t, "after no rounds", report.After, []analysis.Position{{Cell: 0, Probability: 1}})
	testkit.Near(t, "a turn of a day", report.Game.MeanMinutes, 24*60)

	game := analyze(t, rules, analysis.Options{}).Game
	testkit.Equal(t, "the players", game.Players, 2)
	testkit.Near(t, "a turn of ten seconds", game.MeanMinutes, 1.0/6)
}

func TestANilContextWillDo(t *testing.T) {
	var none context.Context
	rules := testkit.Rules(t, testkit.Jumps(6, map[int]int{2: 4}), snakes.Variant{OptionalLadders: true, Capture: true})
	game := testkit.Game(t, rules, 2)
	_, err := analysis.Analyze(none, rules, analysis.Options{})
	testkit.Must(t, err)
	_, err = analysis.BestPlay(none, rules)
	testkit.Must(t, err)
	_, err = analysis.WinChances(none, game)
	testkit.Must(t, err)
	_, err = new(analysis.Tracker).WinChances(none, game)
	testkit.Must(t, err)
}

func TestCancelledWorkIsNotKept(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	rules := testkit.Rules(t, testkit.Jumps(60, map[int]int{2: 4}), snakes.Variant{OptionalLadders: true, Capture: true})
	game := testkit.Game(t, rules, 2)
	_, err := analysis.BestPlay(cancelled, rules)
	testkit.Fails(t, err, context.Canceled)
	_, err = analysis.WinChances(cancelled, game)
	testkit.Fails(t, err, context.Canceled)

	var tracker analysis.Tracker
	_, err = tracker.WinChances(cancelled, game)
	testkit.Fails(t, err, context.Canceled)
	chances, err := tracker.WinChances(t.Context(), game)
	testkit.Must(t, err)
	testkit.Near(t, "someone wins", chances[0]+chances[1], 1)

	// Only solving looks at the context, so this shows that it is not done again.
	testkit.Roll(t, game, 3)
	_, err = tracker.WinChances(cancelled, game)
	testkit.Must(t, err)
	again := testkit.Rules(t, rules.Board().Layout(), rules.Variant())
	_, err = tracker.WinChances(cancelled, testkit.Game(t, again, 2))
	testkit.Must(t, err)
}

func TestProgressRisesThroughTheRounds(t *testing.T) {
	var told []float64
	progress := func(stage string, done float64) {
		if stage == "following the rounds" {
			told = append(told, done)
		}
	}
	analyze(t, testkit.Rules(t, snakes.Layout{Size: 3000}, snakes.Variant{}), analysis.Options{Players: 1, Progress: progress})
	testkit.Equal(t, "it starts low", told[0] > 0 && told[0] < 0.1, true)
	testkit.Equal(t, "it ends high", told[len(told)-1] > 0.7, true)
}

// The token moves a cell a turn, and sits out rounds 2 to 4 on cell 1.
func TestATokenThatMissesTurnsIsStillSomewhere(t *testing.T) {
	layout := snakes.Layout{Size: 3, Entities: []snakes.Entity{snakes.Skip{At: 1, Miss: 3}}, AllowFirstCell: true}
	rules := testkit.Rules(t, layout, snakes.Variant{Dice: testkit.Dice(t, "1-1")})
	for rounds, cell := range []int{0, 1, 1, 1, 1, 2, 3, 3} {
		after := analyze(t, rules, analysis.Options{After: &rounds}).After
		testkit.Equal(t, "the position", after, []analysis.Position{{Cell: cell, Probability: 1}})
	}
}

// A 2 is the coin's six.
func TestTheMatrixNamesRunsOfSixes(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 9}, snakes.Variant{Dice: testkit.Dice(t, "d2"), ThreeSixes: snakes.ThreeSixesCancel})
	var matrix strings.Builder
	testkit.Must(t, analysis.WriteMatrix(&matrix, rules))
	for _, row := range []string{
		"1,3 after 1 six from 1,0.5",
		"3 after 1 six from 1,5 after 2 sixes from 1,0.5",
		"5 after 2 sixes from 1,1,0.5",
	} {
		testkit.Equal(t, row, strings.Contains(matrix.String(), "\n"+row+"\n"), true)
	}
}

func TestEachFigureOutOfReachHasANote(t *testing.T) {
	slow := testkit.Rules(t, walls(14), snakes.Variant{})
	slower := testkit.Rules(t, walls(130), snakes.Variant{})
	crowded := testkit.Rules(t, testkit.Jumps(20_000, testkit.RandomJumps(20_000, 2000, 10)), snakes.Variant{})
	for _, c := range []struct {
		rules   *snakes.Rules
		options analysis.Options
		want    string
	}{
		{slow, analysis.Options{Players: 1}, "The distribution, the median and the mode are out of reach"},
		{slow, analysis.Options{}, "and winners of a whole game are out of reach"},
		{slow, analysis.Options{From: testkit.Game(t, slow, 2)}, "following it to its end passes the budget of 1,000,000 rounds"},
		{slow, analysis.Options{After: new(1_000_001)}, "The positions after 1000001 rounds are out of reach"},
		{slower, analysis.Options{}, "The standard deviation is out of reach"},
		{crowded, analysis.Options{MeanOnly: true, WhatIf: true}, "The what-if figures are out of reach"},
	} {
		report := analyze(t, c.rules, c.options)
		notes := strings.Join(report.Notes, "\n")
		testkit.Equal(t, c.want+" in "+notes, strings.Contains(notes, c.want), true)
		testkit.Equal(t, "what was not worked out", report.After == nil && report.WhatIf == nil, true)
	}
}

// A 1 always climbs to the end, so only a 2, which is a six, leads to cell 2.
func TestTheMatrixHasNoRowsForWhatNoTokenReaches(t *testing.T) {
	layout := testkit.Jumps(4, map[int]int{1: 4, 3: 4})
	rules := testkit.Rules(t, layout, snakes.Variant{Dice: testkit.Dice(t, "d2"), ThreeSixes: snakes.ThreeSixesCancel})
	var matrix strings.Builder
	testkit.Must(t, analysis.WriteMatrix(&matrix, rules))
	testkit.Equal(t, "the matrix", matrix.String(), "from,to,probability\n0,2 after 1 six from 0,0.5\n0,4,0.5\n2 after 1 six from 0,4,1\n4,4,1\n")
}

func TestChancesPastTheRangeOfNumbers(t *testing.T) {
	game := testkit.Game(t, testkit.Rules(t, walls(300), snakes.Variant{}), 2)
	_, err := analysis.WinChances(t.Context(), game)
	testkit.Fails(t, err, analysis.ErrOutOfReach, "range")
	_, err = game.Leave("A")
	testkit.Must(t, err)
	_, err = analysis.WinChances(t.Context(), game)
	testkit.Fails(t, err, analysis.ErrOutOfReach, "range")
}

// The distribution comes from following the rounds, and the deviation from the solver.
func TestSpreadOnALongBoardWhereATokenMayStick(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 1000}, snakes.Variant{Dice: testkit.Dice(t, "2d2")})
	solo := analyze(t, rules, analysis.Options{Players: 1}).Solo
	variance := 0.0
	for round, chance := range solo.Distribution {
		variance += math.Pow(float64(round)-solo.MeanRounds, 2) * chance / solo.FinishProbability
	}
	testkit.Near(t, "the deviation", solo.StddevRounds, math.Sqrt(variance))
}

// The game is too long to follow round by round, but these figures need only the means.
func TestAGameOutOfReachKeepsWhatIsKnownOfIt(t *testing.T) {
	slow := testkit.Rules(t, walls(14), snakes.Variant{})
	report := analyze(t, slow, analysis.Options{Players: 1})
	testkit.Near(t, "a lone player's chance", report.Game.WinProbability[0], 1)
	testkit.Near(t, "the turns", report.Game.MeanTurns, report.Solo.MeanTurns)

	game := analyze(t, testkit.Rules(t, walls(300), snakes.Variant{}), analysis.Options{}).Game
	testkit.Equal(t, "a stalemate, where even the means are out of reach", game.StalemateProbability, 0)
}

// On three cells, 2d2 wins with a 3, sticks with a 2 and stays with a 4. A token that is stuck can be captured.
func TestCaptureLeavesNoStalemateWhereOnlyOneCellIsATrap(t *testing.T) {
	variant := snakes.Variant{Dice: testkit.Dice(t, "2d2"), Capture: true}
	game := analyze(t, testkit.Rules(t, snakes.Layout{Size: 3}, variant), analysis.Options{}).Game
	testkit.Near(t, "a stalemate", game.StalemateProbability, 0)
	testkit.Near(t, "a win in round 1", game.Distribution[1], 0.5+0.5*0.5)
}

// A 5 wins, and a 3 or a 4 is a trap. Against a trapped token the roller wins, captures or makes
// a stalemate, each by a third. So the roller's chance is then 3/8, the other's 1/8, and a stalemate's 1/2.
func TestAStalemateUnderCaptureByHand(t *testing.T) {
	variant := snakes.Variant{Dice: testkit.Dice(t, "3-5"), Capture: true}
	game := analyze(t, testkit.Rules(t, snakes.Layout{Size: 5}, variant), analysis.Options{}).Game
	testkit.Near(t, "a stalemate", game.StalemateProbability, 2.0/3/2)
	testkit.Near(t, "the first seat", game.WinProbability[0], 1.0/3+2.0/3/8)
	testkit.Near(t, "the second", game.WinProbability[1], 2.0/3*3/8)
}
