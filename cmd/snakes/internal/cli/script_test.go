package cli

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func FuzzScript(f *testing.F) {
	f.Add("2d6 6, 2d6 5 right, 2d6 2+3 wrong, pass, 2 to 17 again, 2 to 0 miss 2, leave B, join B, join Cy, place A 40")
	f.Add("2d6 4 stay, weights:1,2 1 right climb, 2d6 2+3")
	variant := snakes.Variant{ChooseDice: testkit.AllDice(f, "2d6", "weights:1,2"), OptionalLadders: true, Capture: true}
	rules := testkit.Rules(f, testkit.Classic(), variant)
	testkit.FuzzText(f, func(t *testing.T, text string) {
		game := testkit.Game(t, rules, 2)
		if s, err := parseScript(text); err == nil && s.rehearse(game) == nil {
			for _, step := range s.steps {
				if game.State() == snakes.InProgress {
					_, err := step.take(game)
					testkit.Must(t, err)
				}
			}
		}
	})
}
