package lesson_test

import (
	"math"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/lesson"
)

type firstWay struct{}

func (firstWay) Choose(choice snakes.Choice) snakes.Way { return choice.Ways[0] }

func TestALessonIsTimedByItsStrategy(t *testing.T) {
	for _, strategy := range []snakes.Strategy{nil, firstWay{}} {
		variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d4", "2d4"), OptionalLadders: true, Strategy: strategy}
		questions := []snakes.Question{{Ask: "1 + 1"}, {Ask: "2 + 2"}}
		made, err := lesson.Make(t.Context(), lesson.Order{Questions: questions, Variant: variant, Minutes: 12, Players: 2, SecondsPerTurn: 20, Seed: 1})
		testkit.Must(t, err)
		rules := testkit.Rules(t, made.Boards[0].Rules.Board().Layout(), variant)
		report, err := analysis.Analyze(t.Context(), rules, analysis.Options{Players: 2, SecondsPerTurn: 20})
		testkit.Must(t, err)
		if math.Abs(report.Game.MeanMinutes-12) > 0.5 {
			t.Errorf("with the strategy %v a game takes %v minutes", strategy, report.Game.MeanMinutes)
		}
	}
}
