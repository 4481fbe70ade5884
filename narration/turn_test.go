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
