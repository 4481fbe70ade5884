package houserule_test

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/testkit"
)

func TestARuleIsReadAsItIsTyped(t *testing.T) {
	for _, test := range []struct{ key, typed, summary string }{
		{"choose_dice", "no", "dice d6, base rules"},
		{"choose_dice", "d3/d6", "choose_dice d3/d6"},
		{"right_answers", "0,5", "dice d6, right_answers 0.5"},
		{"three_sixes", "Cancel", "dice d6, six_again, three_sixes cancel"},
		{"six_again", "yes", "dice d6, six_again"},
	} {
		var variant snakes.Variant
		testkit.Must(t, houserule.Find(test.key).Set(&variant, test.typed))
		testkit.Equal(t, test.key+" "+test.typed, houserule.Summary(houserule.WithImplied(variant)), test.summary)
	}
}

func TestABadRuleIsRefusedWithAdvice(t *testing.T) {
	for _, test := range []struct{ key, typed, advice string }{
		{"choose_dice", "d6", "two to six dice"},
		{"choose_dice", "d2/d3/d4/d5/d6/d7/d8", "two to six dice"},
		{"right_answers", "0", "such as 0.75"},
		{"right_answers", "75", "such as 0.75"},
	} {
		testkit.Fails(t, houserule.Find(test.key).Set(&snakes.Variant{}, test.typed), nil, test.advice)
	}
}

func TestWhichRulesLeaveAChoice(t *testing.T) {
	for key, want := range map[string]bool{"choose_dice": true, "optional_ladders": true, "capture": false} {
		testkit.Equal(t, key, houserule.IsChoice(key), want)
	}
}
