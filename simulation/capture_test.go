package simulation_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func checkWholeGames(t testkit.T, path string, result *simulation.Result, game *analysis.Game) {
	t.Helper()
	if p := agreement(result, game); p < unlikely {
		t.Fatal(fmt.Sprintf("%s: p = %v: %+v against %+v", path, p, result, game.WinProbability))
	}
	turns := result.MeanTurns
	enoughAreWon := turns != nil && 4*(result.Stalemates+result.Unfinished) < 3*result.Games
	if enoughAreWon && math.Abs(turns.Value-game.MeanTurns) > 6*turns.StdErr {
		t.Fatal(fmt.Sprintf("%s: %v turns, want %v", path, turns, game.MeanTurns))
	}
}

func TestCapture(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 6}, snakes.Variant{Dice: testkit.Dice(t, "d2"), Capture: true})
	// chance[a][b] is that of the player to toss, on cell a against cell b, found by iteration.
	var chance [6][6]float64
	for range 1000 {
		for a := range 6 {
			for b := range 6 {
				sum := 0.0
				for _, to := range []int{a + 1, a + 2} {
					switch {
					case to == 6:
						sum++
					case to > 6:
						sum += 1 - chance[b][a]
					case to == b:
						sum += 1 - chance[0][to]
					default:
						sum += 1 - chance[b][to]
					}
				}
				chance[a][b] = sum / 2
			}
		}
	}
	without := exact(t, testkit.Rules(t, snakes.Layout{Size: 6}, snakes.Variant{Dice: testkit.Dice(t, "d2")}), 2)
	results := simulation.EveryPath(rules, simulation.Options{Games: 100_000})
	testkit.Equal(t, "paths", len(results), 2)
	for path, result := range results {
		if p := fit(result.Wins, []float64{chance[0][0]}, result.Games); p < unlikely {
			t.Errorf("%s: wins %v, want a share of %v", path, result.Wins, chance[0][0])
		}
		if agreement(result, without) >= unlikely {
			t.Errorf("%s: capture made no difference", path)
		}
	}
}

func TestCaptureAgreesWithTheAnalysisFromAnyMoment(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.DrawRules(t)
		game := testkit.DrawGame(t, rules)
		solo, _ := analysis.Analyze(context.Background(), rules, analysis.Options{MeanOnly: true})
		if _, won := game.Winner(); won || rules.Board().Size() > 14 || len(game.Players()) > 3 || solo.Solo.MeanRounds > 15 {
			t.Skip("won, or too slow")
		}
		report, err := analysis.Analyze(context.Background(), rules, analysis.Options{From: game})
		testkit.Must(t, err)
		if report.Game.MeanRounds > 30 {
			t.Skip("captures drag it out, so games would be cut off")
		}
		for path, result := range simulation.EveryPath(rules, simulation.Options{Games: 2000, MaxRounds: 500, From: game, Seed: 1}) {
			checkWholeGames(t, path, result, report.Game)
		}
	})
}

func TestTheBaselineUnderCaptureIsFair(t *testing.T) {
	wins, _ := byHand(2, 400_000)
	if p := fit(wins[:1], []float64{0.505571689073}, 400_000); p < unlikely {
		t.Errorf("p = %v", p)
	}
}

func TestTheClassicBoardUnderCaptureAgreesWithTheAnalysis(t *testing.T) {
	for _, variant := range []snakes.Variant{
		{Capture: true},
		{Capture: true, Start: 38, EnterOn: 6},        // tokens share the start, which is a cell
		{Capture: true, Dice: testkit.Dice(t, "2d6")}, // a capture frees a token that is stuck
	} {
		rules := testkit.Rules(t, testkit.Classic(), variant)
		game := exact(t, rules, 2)
		results := simulation.EveryPath(rules, simulation.Options{Games: 100_000})
		testkit.Equal(t, "paths", len(results), 2)
		for path, result := range results {
			checkWholeGames(t, path, result, game)
		}
	}
}

// These crowds are past the exact odds.
func TestACrowdAgreesWithTheLoopByHand(t *testing.T) {
	const games = 100_000
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{Capture: true})
	for _, players := range []int{4, 8} {
		wins, rounds := byHand(players, games)
		result := simulate(t, rules, simulation.Options{Games: games, Players: players})
		if p := min(likeness(result.Wins, wins[:]), likeness(result.Histogram, rounds[:])); p < unlikely {
			t.Errorf("%d players: p = %v", players, p)
		}
	}
}

func TestACutOffUnderCaptureFallsAfterItsRound(t *testing.T) {
	const lastRound = 25
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{Capture: true})
	inTime := exact(t, rules, 2).Distribution[:lastRound+1]
	for path, result := range simulation.EveryPath(rules, simulation.Options{Games: 100_000, MaxRounds: lastRound}) {
		if p := fit(result.Histogram, inTime, result.Games); p < unlikely || len(result.Histogram) != len(inTime) {
			t.Errorf("%s: p = %v, with the rounds %v", path, p, result.Histogram)
		}
	}
}

func TestTokensThatCaptureEachOtherForEverAreCutOff(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{Dice: testkit.Dice(t, "1-1"), Capture: true})
	for path, result := range simulation.EveryPath(rules, simulation.Options{Games: 21, MaxRounds: 50_000}) {
		testkit.Equal(t, path, result.Unfinished, 21)
	}
}

func TestALongGameKeepsItsRoundsAndTurns(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 30_000}, snakes.Variant{Dice: testkit.Dice(t, "1-1"), Capture: true})
	game := testkit.Game(t, rules, 3)
	_, err := game.Place(snakes.Placement{Player: "A", Position: 5}, snakes.Placement{Player: "B", Position: 10})
	testkit.Must(t, err)
	results := simulation.EveryPath(rules, simulation.Options{Games: 19, From: game})
	testkit.Equal(t, "paths", len(results), 2)
	for path, result := range results {
		got := []any{result.Wins, result.Histogram[29_990], result.MeanTurns.Value}
		testkit.Equal(t, path, got, []any{[]int64{0, 19, 0}, int64(19), float64(3*29_990 - 1)})
	}
}
