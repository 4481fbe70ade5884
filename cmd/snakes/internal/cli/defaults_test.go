package cli

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func TestTheDefaultsAreTheLibrarys(t *testing.T) {
	oneTurn := testkit.Rules(t, snakes.Layout{Size: 2}, snakes.Variant{Dice: testkit.Dice(t, "2-2")})
	report, err := analysis.Analyze(t.Context(), oneTurn, analysis.Options{})
	testkit.Must(t, err)
	testkit.Equal(t, "players", report.Game.Players, usualPlayers)
	testkit.Near(t, "seconds", 60*report.Game.MeanMinutes, usualSeconds)

	result, err := simulation.Simulate(t.Context(), oneTurn, simulation.Options{})
	testkit.Must(t, err)
	testkit.Equal(t, "games", result.Games, usualGames)
}
