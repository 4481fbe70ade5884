package cli

import (
	"math"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func TestAnEstimateIsCalledOne(t *testing.T) {
	// With a die of one face, Ada wins every game in round 9.
	rules := testkit.Rules(t, snakes.Layout{Size: 9}, snakes.Variant{Dice: testkit.Dice(t, "d1")})
	played, err := simulation.Simulate(t.Context(), rules, simulation.Options{Players: 2, Games: 10})
	testkit.Must(t, err)
	var printed strings.Builder
	a := &app{text: &printed}
	s := &setup{rules: rules, players: []string{"Ada", "Ben"}}
	heading, lengths := a.printAnswer(s, findings{report: &analysis.Report{}, estimate: played}, 10)
	testkit.Equal(t, "the histogram", []any{heading, lengths}, []any{gameHeading, analysis.Distribution{9: 10}})
	for _, want := range []string{"so these are estimates.\nA game of 2 players lasts 9.00", "How 10 games ended", "Ada won"} {
		testkit.Equal(t, want+" in "+printed.String(), strings.Contains(printed.String(), want), true)
	}
}

func TestALengthThatIsNotKnownGetsNoFigure(t *testing.T) {
	var printed strings.Builder
	a := &app{text: &printed}
	report := &analysis.Report{Solo: analysis.Solo{MeanTurns: math.NaN()}}
	a.printAnswer(&setup{}, findings{report: report}, 10)
	testkit.Equal(t, "the answer", printed.String(), "The length of a game is out of reach.\n")
}

func TestAnEstimateSaysThatItCutGamesOff(t *testing.T) {
	// A thousand players have turns for about 180 rounds, and each needs 200.
	rules := testkit.Rules(t, snakes.Layout{Size: 200}, snakes.Variant{Dice: testkit.Dice(t, "d1")})
	report := &analysis.Report{}
	_, err := estimateGame(t.Context(), &setup{rules: rules, players: make([]string, 1000)}, report)
	testkit.Must(t, err)
	notes := strings.Join(report.Notes, "\n")
	testkit.Equal(t, notes, strings.HasPrefix(notes, "The estimate cut off ") && strings.Contains(notes, "snakes simulate"), true)
}
