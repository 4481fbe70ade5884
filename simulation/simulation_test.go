package simulation_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func simulate(t testkit.T, rules *snakes.Rules, options simulation.Options) *simulation.Result {
	t.Helper()
	result, err := simulation.Simulate(context.Background(), rules, options)
	testkit.Must(t, err)
	return result
}

func exact(t testkit.T, rules *snakes.Rules, players int) *analysis.Game {
	t.Helper()
	report, err := analysis.Analyze(context.Background(), rules, analysis.Options{Players: players})
	testkit.Must(t, err)
	return report.Game
}

// A p-value below this fails a test. The seeds are fixed, so none fails by chance.
const unlikely = 1e-5

// fit returns the p-value of a chi-square test of counts against chances. Neighbours
// are pooled until 20 games are expected, and all the games not counted make a class.
func fit(counts []int64, chances []float64, games int64) float64 {
	var seen, due []float64
	restSeen, restDue := float64(games), float64(games)
	var count, expected float64
	for i, chance := range chances {
		if i < len(counts) {
			count += float64(counts[i])
		}
		if expected += chance * float64(games); expected >= 20 && restDue-expected >= 20 {
			seen, due = append(seen, count), append(due, expected)
			restSeen, restDue, count, expected = restSeen-count, restDue-expected, 0, 0
		}
	}
	statistic := (restSeen - restDue) * (restSeen - restDue) / restDue
	for i := range seen {
		statistic += (seen[i] - due[i]) * (seen[i] - due[i]) / due[i]
	}
	return distuv.ChiSquared{K: float64(max(len(seen), 1))}.Survival(statistic)
}

func agreement(result *simulation.Result, game *analysis.Game) float64 {
	return min(fit(result.Histogram, game.Distribution, result.Games), fit(result.Wins, game.WinProbability, result.Games))
}

// likeness returns the p-value of a chi-square test that two equal samples come from one distribution.
func likeness(a, b []int64) float64 {
	var x, y, statistic, classes float64
	for i := range min(len(a), len(b)) {
		if x, y = x+float64(a[i]), y+float64(b[i]); x+y >= 40 {
			statistic, classes, x, y = statistic+(x-y)*(x-y)/(x+y), classes+1, 0, 0
		}
	}
	return distuv.ChiSquared{K: max(classes, 1)}.Survival(statistic)
}

func checkEveryPath(t testkit.T, rules *snakes.Rules, options simulation.Options) int {
	t.Helper()
	game, results := exact(t, rules, options.Players), simulation.EveryPath(rules, options)
	for path, result := range results {
		if p := agreement(result, game); p < unlikely || math.IsNaN(p) {
			t.Fatal("the", path, "path disagrees with the analysis: p =", p)
		}
		if other := results["field"]; min(likeness(result.Histogram, other.Histogram), likeness(result.Wins, other.Wins)) < unlikely {
			t.Fatal("the", path, "path disagrees with the field")
		}
		testkit.Equal(t, "games", []int64{result.Games, result.Unfinished}, []int64{options.Games, 0})
	}
	return len(results)
}

func TestEveryPathAgreesWithTheAnalysis(t *testing.T) {
	classic := testkit.Rules(t, testkit.Classic(), snakes.Variant{})
	testkit.Equal(t, "paths", checkEveryPath(t, classic, simulation.Options{Games: 200_000, Players: 2}), 4)
	testkit.Equal(t, "paths", checkEveryPath(t, classic, simulation.Options{Games: 300_000, Players: 1}), 4)

	longSkip := testkit.Rules(t, testkit.Classic(snakes.Skip{At: 30, Miss: 200}), snakes.Variant{Dice: testkit.Dice(t, "2d6")})
	testkit.Equal(t, "paths", checkEveryPath(t, longSkip, simulation.Options{Games: 50_000, Players: 3}), 4)

	fourDice := testkit.Rules(t, testkit.Classic(), snakes.Variant{Dice: testkit.Dice(t, "4d6")})
	testkit.Equal(t, "paths", checkEveryPath(t, fourDice, simulation.Options{Games: 10_000, Players: 2}), 2)
}

func TestAnswersAreNotTakenForEquallyLikely(t *testing.T) {
	layout := testkit.Classic(snakes.Portal{At: 14, Ends: []int{3, 50, 60}})
	layout.Questions = map[int]snakes.Question{}
	for _, cell := range []int{2, 4, 9, 28, 30, 62, 80, 87, 97} {
		layout.Questions[cell] = snakes.Question{Ask: "Why?"}
	}
	for chance, paths := range map[float64]int{0.75: 4, 0.6: 4, 0.73: 2, 0.777: 2} {
		rules := testkit.Rules(t, layout, snakes.Variant{RightAnswers: chance, Chain: true})
		testkit.Equal(t, "paths under chain", checkEveryPath(t, rules, simulation.Options{Games: 30_000, Players: 2}), paths)
	}
	rules := testkit.Rules(t, layout, snakes.Variant{RightAnswers: 0.73})
	testkit.Equal(t, "paths", checkEveryPath(t, rules, simulation.Options{Games: 30_000, Players: 2}), 3)
}

func TestRandomSetupsAgreeWithTheAnalysis(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.DrawRules(t)
		variant := rules.Variant()
		variant.Capture = false
		rules = testkit.Rules(t, rules.Board().Layout(), variant)
		if report, _ := analysis.Analyze(context.Background(), rules, analysis.Options{MeanOnly: true}); report.Solo.MeanRounds > 40 || report.Solo.FinishProbability < 0.2 {
			t.Skip("too slow")
		}
		checkEveryPath(t, rules, simulation.Options{Games: 3000, Players: rapid.IntRange(1, 3).Draw(t, "players"), Seed: rapid.Uint64().Draw(t, "seed")})
	})
}

func TestTheTestNoticesASlightlyLoadedDie(t *testing.T) {
	fair := exact(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{}), 2)
	loaded := testkit.Rules(t, testkit.Classic(), snakes.Variant{Dice: testkit.Dice(t, "weights:10,10,10,10,10,11")})
	for path, result := range simulation.EveryPath(loaded, simulation.Options{Games: 600_000}) {
		if p := agreement(result, fair); p >= unlikely {
			t.Errorf("a loaded die passes on the %s path: p = %v", path, p)
		}
	}
}

func TestTheBenchmarkBaselineIsFair(t *testing.T) {
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{})
	var counts []int64
	for _, count := range baseline(markov.Unseal(rules.Table()), 2, 100_000) {
		counts = append(counts, int64(count))
	}
	if p := fit(counts, exact(t, rules, 2).Distribution, 100_000); p < unlikely {
		t.Errorf("p = %v", p)
	}
}

func TestASampleThatDoesNotVaryStillHasAnError(t *testing.T) {
	result := simulation.Result{Games: 10, Wins: []int64{10}, Histogram: []int64{0, 10}}
	testkit.Equal(t, "errors", []float64{result.Share(0).StdErr, result.Share(10).StdErr, result.MeanRounds().StdErr}, []float64{0.1, 0.1, 0.1})
}

func TestCountsAddUpAndIgnoreTheWorkers(t *testing.T) {
	for _, variant := range []snakes.Variant{{}, {Dice: testkit.Dice(t, "4d6")}, {Dice: testkit.Dice(t, "2d6"), Capture: true}} {
		rules := testkit.Rules(t, testkit.Classic(), variant)
		for _, games := range []int64{1, 7, 10_007} {
			options := simulation.Options{Games: games, Players: 3, MaxRounds: 20, Workers: 1, Seed: 9}
			one := simulate(t, rules, options)
			won := one.Wins[0] + one.Wins[1] + one.Wins[2]
			testkit.Equal(t, "games", won+one.Stalemates+one.Unfinished, games)
			for _, count := range one.Histogram {
				won -= count
			}
			testkit.Equal(t, "wins missing from the histogram", won, 0)
			options.Workers = 3
			testkit.Equal(t, "three workers", simulate(t, rules, options), one)
		}
	}
}

func TestTheCutOffFallsAfterItsRound(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 12}, snakes.Variant{Dice: testkit.Dice(t, "2d6")})
	for path, result := range simulation.EveryPath(rules, simulation.Options{Games: 100_000, MaxRounds: 1}) {
		// In one round, a 12 wins and two 11s are a stalemate.
		counts, chances := []int64{result.Wins[0], result.Wins[1], result.Stalemates}, []float64{1.0 / 36, 35.0 / 36 / 36, 4.0 / 36 / 36}
		if fit(counts, chances, result.Games) < unlikely || len(result.Histogram) != 2 {
			t.Errorf("%s: %+v", path, result)
		}
	}
}

func TestARoundThatGoesOnAndOnIsCutOff(t *testing.T) {
	almostAlwaysTwo := snakes.Variant{Dice: testkit.Dice(t, "100d2:max"), SixAgain: true, Start: 1}
	for path, result := range simulation.EveryPath(testkit.Rules(t, snakes.Layout{}, almostAlwaysTwo), simulation.Options{Games: 1, MaxRounds: 1}) {
		testkit.Equal(t, path, result.Unfinished, 1)
	}

	// The portal leads to the last cell, or to one where the dice are kept. Then the second seat never gets to win.
	almostAlwaysTwo.Start = 0
	fork := testkit.Jumps(10, nil, snakes.Portal{At: 2, Ends: []int{10, 9}})
	for path, result := range simulation.EveryPath(testkit.Rules(t, fork, almostAlwaysTwo), simulation.Options{Games: 16}) {
		testkit.Equal(t, path, []any{result.Wins[0] > 0, result.Wins[1], result.Unfinished > 0}, []any{true, int64(0), true})
	}
}

func TestALaterSeatStopsOnceItCannotWin(t *testing.T) {
	walls := map[int]int{}
	for i := range 10 {
		walls[30+i/5*20+i%5] = 1
	}
	rules := testkit.Rules(t, testkit.Jumps(60, walls), snakes.Variant{})
	options := simulation.Options{Games: 400, Players: 200}
	result, turns := simulation.WalkerTurns(rules, options)
	game := exact(t, rules, options.Players)
	if p, needed := agreement(result, game), game.MeanTurns*float64(options.Games); p < unlikely || float64(turns) > 10*needed { // seats played to their end take 200 times
		t.Errorf("p = %v, with %d turns where the games have %.0f", p, turns, needed)
	}
}

func TestTheSeedDecidesTheGames(t *testing.T) {
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{})
	with := func(seed uint64) map[string]*simulation.Result {
		return simulation.EveryPath(rules, simulation.Options{Games: 500, Seed: seed})
	}
	again, other := with(1), with(2)
	for path, result := range with(1) {
		testkit.Equal(t, path+" with the same seed", again[path], result)
		testkit.Equal(t, path+" with another", slices.Equal(other[path].Histogram, result.Histogram), false)
	}
}

func TestEstimates(t *testing.T) {
	result := simulation.Result{Games: 5, Histogram: []int64{0, 1, 2, 0, 0, 0, 0, 1}}
	testkit.Equal(t, "share", result.Share(1).Value, 0.2)
	testkit.Near(t, "its error", result.Share(1).StdErr, 0.2)
	testkit.Equal(t, "mean of 1, 2, 2 and 7", result.MeanRounds().Value, 3)
	testkit.Near(t, "its error", result.MeanRounds().StdErr, math.Sqrt(22.0/3/4))
}

func TestCancellingGivesAPartialResult(t *testing.T) {
	for _, variant := range []snakes.Variant{{}, {Capture: true}} {
		ctx, cancel := context.WithCancel(t.Context())
		result, err := simulation.Simulate(ctx, testkit.Rules(t, testkit.Classic(), variant), simulation.Options{Games: 1e12, Progress: func(int64) { cancel() }})
		cancel()
		testkit.Fails(t, err, context.Canceled)
		testkit.Equal(t, "partial", []any{result.Partial, result.Games > 0, result.Wins[0] + result.Wins[1]}, []any{true, true, result.Games})
	}
}

func TestBadOptions(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{})
	for _, options := range []simulation.Options{{Games: -1}, {Players: 1001}, {MaxRounds: math.MaxInt}, {Workers: -2}} {
		_, err := simulation.Simulate(t.Context(), rules, options)
		testkit.Fails(t, err, simulation.ErrOptions)
	}
	_, err := simulation.Simulate(t.Context(), testkit.Rules(t, snakes.Layout{}, snakes.Variant{Capture: true}), simulation.Options{Players: 1000})
	testkit.Fails(t, err, snakes.ErrLimit, "1,951 rounds")
	_, err = simulation.Simulate(t.Context(), nil, simulation.Options{})
	testkit.Fails(t, err, snakes.ErrNotMade)
}

func TestLongGamesAndProgressAreCounted(t *testing.T) {
	var told int64
	rules := testkit.Rules(t, snakes.Layout{Size: 20_000}, snakes.Variant{Dice: testkit.Dice(t, "1-1")})
	result := simulate(t, rules, simulation.Options{Games: 300, Progress: func(games int64) { told = games }})
	testkit.Equal(t, "wins in round 20,000, and progress", []int64{result.Histogram[20_000], told}, []int64{300, 300})
}

func TestTheKernelDoesNotRoundAChance(t *testing.T) {
	nearlyFair := testkit.Rules(t, testkit.Classic(), snakes.Variant{Dice: testkit.Dice(t, "weights:1,1,1,1,1,1.000001")})
	testkit.Equal(t, "a result from the kernel", simulation.EveryPath(nearlyFair, simulation.Options{Games: 1})["kernel"], nil)
}

// Rounds of many turns keep a later seat's run in hand across laps, where it may be given up.
func TestASeatIsNotGivenUpTooSoon(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 600}, snakes.Variant{Dice: testkit.Dice(t, "weights:1,255"), SixAgain: true, Overshoot: snakes.OvershootWin})
	checkEveryPath(t, rules, simulation.Options{Games: 4000, Players: 3})
}
