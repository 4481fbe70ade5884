package snakes_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func afterJSON[V any](t *testing.T, value V) (decoded V) {
	t.Helper()
	text, err := json.Marshal(value)
	testkit.Must(t, err)
	testkit.Must(t, json.Unmarshal(text, &decoded))
	return decoded
}

// upAndDown plays a turn that climbs from 4 to 14, and slides on to 7.
func upAndDown(t *testing.T) (*snakes.Rules, snakes.Turn) {
	t.Helper()
	game := start(t, testkit.Jumps(20, jumps{4: 14, 14: 7}), snakes.Variant{Chain: true}, 2)
	return game.Rules(), testkit.Roll(t, game, 4)
}

func TestTheRulesGiveBackTheStepsOfADecodedTurn(t *testing.T) {
	rules, turn := upAndDown(t)
	decoded := afterJSON(t, turn)
	testkit.Equal(t, "the steps", slices.Collect(rules.Steps(decoded)), []snakes.Step{
		{Kind: "ladder", Cell: 4, Effect: snakes.Effect{To: 14}},
		{Kind: "snake", Cell: 14, Effect: snakes.Effect{To: 7}},
	})
}

func TestALoopOverTheStepsMayStopEarly(t *testing.T) {
	_, turn := upAndDown(t)
	var first string
	for step := range turn.Steps() {
		first = step.Kind
		break
	}
	testkit.Equal(t, "the first step", first, "ladder")
}
