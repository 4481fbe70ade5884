package cli

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func FuzzScript(f *testing.F) {
	f.Add("6, 5 right, 2+3 wrong, pass, 2 to 17 again, 4 to 0 miss 2, leave B, join B, join Cy, place A 40")
	rules := testkit.Rules(f, testkit.Classic(), snakes.Variant{Dice: testkit.Dice(f, "2d6"), Capture: true})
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
