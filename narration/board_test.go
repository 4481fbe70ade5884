package narration_test

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func TestWhatAnEntityDoes(t *testing.T) {
	well := func(effects ...snakes.Effect) snakes.Entity {
		return snakes.Custom{Name: "well", At: 9, OneOf: effects}
	}
	seven := []snakes.Effect{{To: 1}, {To: 2}, {To: 3}, {To: 4}, {To: 5}, {To: 6}, {To: 7}}
	for want, entity := range map[string]snakes.Entity{
		"go to 4 and miss 2 turns":    well(snakes.Effect{To: 4, Miss: 2}),
		"go to 4 and roll again":      well(snakes.Effect{To: 4, ExtraTurn: true}),
		"go to 4, or stay, by chance": well(snakes.Effect{To: 4}, snakes.Effect{To: 9}),
		"one of 7 effects, by chance": well(seven...),
		"do nothing":                  well(),
		"miss 1 turn":                 snakes.Skip{At: 9, Miss: 1},
		"roll again":                  snakes.PowerUp{At: 9},
		"go to 4":                     snakes.Portal{At: 9, Ends: []int{4}},
		"go to 4 or 12, by chance":    snakes.Portal{At: 9, Ends: []int{4, 12}},
		"go to any other cell but the last, by chance": snakes.Portal{At: 9},
	} {
		testkit.Equal(t, "the effects", narration.Effects(entity, 30), want)
	}
}
