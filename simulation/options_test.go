package simulation_test

import (
	"context"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

// With a die of one face, every game takes ten rounds of two turns.
func tenRounds(t *testing.T) *snakes.Rules {
	t.Helper()
	return testkit.Rules(t, snakes.Layout{Size: 10}, snakes.Variant{Dice: testkit.Dice(t, "1-1")})
}

func TestABudgetOfTurnsCountsOnlyIfTheGamesAreLeftOut(t *testing.T) {
	byTurns := simulate(t, tenRounds(t), simulation.Options{Turns: 2000})
	testkit.Equal(t, "games, and partial", []any{byTurns.Games, byTurns.Partial}, []any{int64(100), false})
	testkit.Equal(t, "games that are asked for", simulate(t, tenRounds(t), simulation.Options{Turns: 2000, Games: 500}).Games, 500)
}

func TestAGameIsPlayedOnUnderItsOwnRulesUntilItIsWon(t *testing.T) {
	game := testkit.Game(t, tenRounds(t), 3)
	_, err := game.Place(snakes.Placement{Player: "B", Position: 9})
	testkit.Must(t, err)
	result := simulate(t, nil, simulation.Options{From: game, Games: 20})
	testkit.Equal(t, "wins", result.Wins, []int64{0, 20, 0})
	testkit.Equal(t, "the turns to come", result.MeanTurns.Value, 2)

	testkit.Roll(t, game, 1, 1)
	_, err = simulation.Simulate(t.Context(), nil, simulation.Options{From: game})
	testkit.Fails(t, err, simulation.ErrOptions, "B has already won")
}

func TestARunThatIsCancelledBeforehandHasNoGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := simulation.Simulate(ctx, tenRounds(t), simulation.Options{})
	testkit.Fails(t, err, context.Canceled)
	testkit.Equal(t, "games, and partial", []any{result.Games, result.Partial}, []any{int64(0), true})
}

func TestNoContextIsNeeded(t *testing.T) {
	var none context.Context
	result, err := simulation.Simulate(none, tenRounds(t), simulation.Options{Games: 5})
	testkit.Must(t, err)
	testkit.Equal(t, "wins", result.Wins, []int64{5, 0})
}

// A wins at once. If the game went on, B would finish in round 5.
func TestTheFiguresEndAtTheFirstWinThoughTheGameWouldGoOn(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 10}, snakes.Variant{Dice: testkit.Dice(t, "1-1"), PlayOn: true})
	game := testkit.Game(t, rules, 3)
	_, err := game.Place(snakes.Placement{Player: "A", Position: 9}, snakes.Placement{Player: "B", Position: 5})
	testkit.Must(t, err)
	for path, result := range simulation.EveryPath(rules, simulation.Options{From: game, Games: 20}) {
		testkit.Equal(t, path, result.Histogram, []int64{0, 20})
	}
}

func TestTurnsAreCountedOnlyWhereTokensMeet(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 10}, snakes.Variant{Capture: true})
	for players, areCounted := range map[int]bool{1: false, 2: true} {
		result := simulate(t, rules, simulation.Options{Players: players, Games: 20})
		testkit.Equal(t, "an estimate of the turns", result.MeanTurns != nil, areCounted)
	}
}

func TestAGameIsPlayedOnFromTheSeatThatHasTheDice(t *testing.T) {
	game := testkit.Game(t, tenRounds(t), 2)
	_, err := game.Place(snakes.Placement{Player: "A", Position: 8}, snakes.Placement{Player: "B", Position: 9})
	testkit.Must(t, err)
	testkit.Roll(t, game, 1)
	result := simulate(t, nil, simulation.Options{From: game, Games: 20})
	testkit.Equal(t, "wins, and their round", [][]int64{result.Wins, result.Histogram}, [][]int64{{0, 20}, {0, 20}})
}

func TestAGameThatEveryoneHasLeftIsNeverWon(t *testing.T) {
	game := testkit.Game(t, tenRounds(t), 2)
	for _, name := range []string{"A", "B"} {
		_, err := game.Leave(name)
		testkit.Must(t, err)
	}
	testkit.Equal(t, "stalemates", simulate(t, nil, simulation.Options{From: game, Games: 20}).Stalemates, 20)
}
