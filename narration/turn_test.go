package narration_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func TestATurnIsToldAlikeAfterJSON(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.DrawRules(t)
		for turn := range testkit.DrawGame(t, rules).History() {
			var back snakes.TurnDetail
			text, err := json.Marshal(turn.Detail())
			testkit.Must(t, errors.Join(err, json.Unmarshal(text, &back)))
			line := narration.Turn(turn, rules)
			testkit.Equal(t, "as a detail, and as a turn", []string{narration.Event(back, rules), narration.Turn(back.Turn, rules)}, []string{line, line})
			testkit.Equal(t, "by pointer", []string{narration.Event(&back, rules), narration.Event(&turn, rules)}, []string{line, line})
			testkit.Equal(t, "steps", slices.Collect(rules.Steps(back.Turn)), back.Steps)
			testkit.Equal(t, "steps with no rules", slices.Collect((*snakes.Rules)(nil).Steps(turn)), back.Steps)
		}
	})
}

func TestNoEventIsToldAsNothing(t *testing.T) {
	testkit.Equal(t, "lines", []string{narration.Event(nil, nil), narration.Event((*snakes.Turn)(nil), nil)}, []string{"", ""})
}

func TestAnUnusualJourneyIsToldInFull(t *testing.T) {
	asked := func(layout snakes.Layout) snakes.Layout {
		layout.Questions = map[int]snakes.Question{3: {Ask: "Why?"}}
		return layout
	}
	named := func(kind string, to int) snakes.Layout {
		return testkit.Jumps(20, nil, snakes.Custom{Name: kind, At: 3, OneOf: []snakes.Effect{{To: to}}})
	}
	bounce := snakes.Variant{Overshoot: snakes.OvershootBounce, Start: 18}
	for want, test := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
	}{
		"bounced off the last cell and moved to 19":                           {snakes.Layout{Size: 20}, bounce},
		"bounced off the last cell, slid down the snake at 19 and moved to 4": {testkit.Jumps(20, map[int]int{19: 4}), bounce},
		"got the question at 3 right and moved to 3":                          {layout: asked(snakes.Layout{})},
		"got the question at 3 right, climbed the ladder at 3, slid down the snake at 9 and moved to 5": {
			asked(testkit.Jumps(20, map[int]int{3: 9, 9: 5})), snakes.Variant{Chain: true},
		},
		"landed on the well at 3 and moved to 1": {layout: named("well", 1)},
		"landed on the kite at 3 and moved to 8": {layout: named("kite", 8)},
	} {
		rules := testkit.Rules(t, test.layout, test.variant)
		turn, err := testkit.Game(t, rules, 2).PlayWith(snakes.Given{Roll: 3, Answer: snakes.Right})
		testkit.Must(t, err)
		testkit.Equal(t, "the line", narration.Turn(turn, rules), "A rolled 3, "+want)
	}
}

func TestACaptureIsTold(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{}, snakes.Variant{Capture: true})
	turn := testkit.Roll(t, testkit.Game(t, rules, 2), 3, 3)
	testkit.Equal(t, "the line", narration.Turn(turn, rules), "B rolled 3 and moved to 3; A is captured and goes back to the start")
}
