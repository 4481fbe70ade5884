package narration_test

import (
	"strings"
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

func TestABoardIsSummedUpUnderItsOwnName(t *testing.T) {
	for want, layout := range map[string]snakes.Layout{
		"Pond: 20 cells and nothing on them": {Name: "Pond", Size: 20},
		"mini: 20 cells and 1 question":      {Name: "mini", Size: 20, Questions: map[int]snakes.Question{3: {Ask: "Why?"}}},
	} {
		board := testkit.Rules(t, layout, snakes.Variant{}).Board()
		testkit.Equal(t, "the board", narration.English.BoardName(board)+": "+narration.Board(board), want)
	}
}

func TestTheRulesTellOnlyOfTheQuestionsThatABoardHas(t *testing.T) {
	say := narration.English.Say
	why := snakes.Question{Ask: "Why?"}
	for _, test := range []struct {
		questions map[int]snakes.Question
		want      []string
	}{
		{map[int]snakes.Question{3: why}, []string{say("rule.ladder_question")}},
		{map[int]snakes.Question{17: why}, []string{say("rule.snake_question")}},
		{map[int]snakes.Question{5: {Picture: "cat.png"}, 6: why}, []string{say("rule.question"), say("rule.pictures")}},
		{map[int]snakes.Question{5: {Ask: "🐈"}}, []string{say("rule.question"), say("rule.pictures")}},
	} {
		layout := testkit.Jumps(20, map[int]int{3: 14, 17: 7})
		usual := narration.Rules(testkit.Rules(t, layout, snakes.Variant{}))
		layout.Questions = test.questions
		told := narration.Rules(testkit.Rules(t, layout, snakes.Variant{}))
		testkit.Equal(t, strings.Join(told, " "), told[len(usual):], test.want)
	}
}
