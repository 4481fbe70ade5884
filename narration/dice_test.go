package narration_test

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func TestDiceAreToldApartByTheirNames(t *testing.T) {
	for notation, name := range map[string]string{
		"3-8":           "the 3–8 die",
		"2d6":           "the sum of 2 dice",
		"2d4:max":       "the highest of 2 dice (each 1–4)",
		"3d6:min":       "the lowest of 3 dice",
		"2x2-6":         "the sum of 2 dice (each 2–6)",
		"weights:1,0.5": "the loaded die (1, 0.5)",
	} {
		testkit.Equal(t, notation, narration.English.DiceName(testkit.Dice(t, notation)), name)
	}
}

func TestRulesAndTurnsWithAChoiceOfDice(t *testing.T) {
	for sixes, want := range map[snakes.ThreeSixes][2]string{
		snakes.ThreeSixesOff:     {".", "A rolled 6 and moved to 13 (with the 1–6 die); A rolls again"},
		snakes.ThreeSixesCancel:  {", but a third in a row cancels all three.", "A rolled 6 and went back to 1 for a third top roll in a row (with the 1–6 die)"},
		snakes.ThreeSixesRestart: {", but a third in a row sends the token back to the start.", "A rolled 6 and went back to the start for a third top roll in a row (with the 1–6 die)"},
	} {
		variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6"), OptionalLadders: true, SixAgain: true, ThreeSixes: sixes}
		rules := testkit.Rules(t, snakes.Layout{}, variant)
		testkit.Equal(t, "the rules", narration.Rules(rules), []string{
			"Before each roll, choose the 1–3 die or the 1–6 die.",
			"At the bottom of a ladder you may climb it or stay there.",
			"It takes the exact roll to reach the last cell.",
			"The top roll of the dice that you chose earns an extra turn" + want[0],
		})
		game := testkit.Game(t, rules, 1, snakes.WithSolo())
		var turn snakes.Turn
		for _, given := range []snakes.Given{{Dice: "d3", Roll: 1}, {Dice: "d3", Roll: 3}, {Dice: "d3", Roll: 3}, {Dice: "d6", Roll: 6}} {
			turn, _ = game.PlayWith(given)
		}
		testkit.Equal(t, "the last turn", narration.Turn(turn, rules), want[1])
	}
}
