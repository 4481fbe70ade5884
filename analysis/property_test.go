package analysis_test

import (
	"cmp"
	"context"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

// denseMean returns the chance to finish and the mean turns, by gonum's LU solver.
func denseMean(t testkit.T, table *markov.Table) (finish, turns float64) {
	n := len(table.States)
	system, finished := mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
	for i, state := range table.States {
		system.Set(i, i, 1)
		for _, move := range table.From(int32(i)) {
			if state.Open() {
				system.Set(i, int(move.Next), system.At(i, int(move.Next))-move.Chance)
			}
		}
	}
	finished.SetVec(n-1, 1)
	var lu mat.LU
	lu.Factorize(system)
	var chances, weighted mat.VecDense
	testkit.Must(t, lu.SolveVecTo(&chances, false, finished))
	chances.SetVec(n-1, 0)
	testkit.Must(t, lu.SolveVecTo(&weighted, false, &chances))
	finish = chances.AtVec(int(table.Start))
	return finish, weighted.AtVec(int(table.Start)) / finish
}

// drawQuickRules leaves out the setups whose games are very long, where a dense
// solver is no judge.
func drawQuickRules(t *rapid.T) *snakes.Rules {
	rules := testkit.DrawRules(t)
	variant := rules.Variant()
	variant.Capture = false
	rules = testkit.Rules(t, rules.Board().Layout(), variant)
	if solo := analyze(t, rules, analysis.Options{MeanOnly: true}).Solo; solo.MeanRounds > 200 || solo.FinishProbability < 1e-3 {
		t.Skip("too slow")
	}
	return rules
}

func TestRandomSetups(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := drawQuickRules(t)
		report := analyze(t, rules, analysis.Options{Players: rapid.IntRange(1, 4).Draw(t, "players"), Cells: true})
		solo, game := report.Solo, report.Game
		finish, turns := denseMean(t, markov.Unseal(rules.Table()))
		testkit.Near(t, "finish", solo.FinishProbability, finish)
		testkit.Near(t, "mean turns", solo.MeanTurns, turns)

		// The solver and the round-by-round walk are separate routes to the same figures.
		var mean, variance, visits float64
		for round, chance := range solo.Distribution {
			mean += float64(round) * chance / finish
			variance += math.Pow(float64(round)-solo.MeanRounds, 2) * chance / finish
		}
		testkit.Near(t, "total chance", solo.Distribution.Total(), finish)
		testkit.Near(t, "mean rounds", solo.MeanRounds, mean)
		if math.Abs(math.Sqrt(variance)-solo.StddevRounds) > 1e-6*(1+solo.StddevRounds) {
			t.Fatalf("deviation %v, but the distribution has %v", solo.StddevRounds, math.Sqrt(variance))
		}
		testkit.Equal(t, "min rounds", solo.MinRounds, slices.IndexFunc(solo.Distribution, func(chance float64) bool { return chance > 0 }))
		for _, cell := range report.Cells {
			visits += cell.Visits
		}
		testkit.Near(t, "visits", visits, turns)
		testkit.Near(t, "someone wins or nobody does", analysis.Distribution(game.WinProbability).Total()+game.StalemateProbability, 1)
	})
}

func TestTheShortestGameCanBePlayed(t *testing.T) {
	rules := testkit.Rules(t, testkit.Classic(), snakes.Variant{})
	rolls := analyze(t, rules, analysis.Options{}).Solo.Shortest
	game := testkit.Game(t, rules, 2)
	for _, roll := range rolls[:6] {
		testkit.Roll(t, game, roll, roll)
	}
	testkit.Equal(t, "place and turns", []int{testkit.Roll(t, game, rolls[6]).Place, len(rolls)}, []int{1, 7})
}

// The chances now must be the mean of the chances after each roll that the game
// itself can play. That holds only if turn order, runs and misses are all counted.
func TestWinChancesAgreeWithTheNextRoll(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		drawn := drawQuickRules(t)
		layout := drawn.Board().Layout()
		layout.Entities = slices.DeleteFunc(layout.Entities, func(e snakes.Entity) bool {
			effects, _ := e.Effects(layout.Size)
			return len(effects) > 1 // a pick cannot be scripted
		})
		layout.Questions = nil
		board, _ := snakes.NewBoard(layout)
		rules, err := snakes.NewRules(board, drawn.Variant())
		if err != nil || analyze(t, rules, analysis.Options{MeanOnly: true}).Solo.MeanRounds > 100 {
			t.Skip(err)
		}
		game := testkit.Game(t, rules, 3, snakes.WithSeed(rapid.Uint64().Draw(t, "seed")))
		for range rapid.IntRange(0, 12).Draw(t, "turns") {
			if _, err := game.PlayTurn(); err == nil && game.State() != snakes.InProgress {
				testkit.Must(t, game.Undo(1))
			}
		}
		chances, err := analysis.WinChances(context.Background(), game)
		testkit.Must(t, err)
		first, _ := game.Preview(snakes.Given{})
		dice := testkit.Dice(t, cmp.Or(string(first.Dice), rules.Variant().Dice.String()))
		for roll := dice.Min(); roll <= dice.Max(); roll++ {
			next := game.Clone()
			if _, err := next.PlayRoll(roll); err == nil {
				after, err := analysis.WinChances(context.Background(), next)
				testkit.Must(t, err)
				for seat := range chances {
					chances[seat] -= dice.Chance(roll) * after[seat]
				}
			}
		}
		if slices.Max(chances) > 1e-10 || slices.Min(chances) < -1e-10 {
			t.Fatalf("the chances are off by %v", chances)
		}
	})
}
