package analysis_test

import (
	"context"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
)

func ExampleAnalyze() {
	classic, _ := boardfile.Builtin("classic")
	rules, _ := classic.Rules()
	report, _ := analysis.Analyze(context.Background(), rules, analysis.Options{Players: 2})
	fmt.Printf("alone: %.4f turns\n", report.Solo.MeanTurns)
	fmt.Printf("the first of two wins %.2f%% of games\n", 100*report.Game.WinProbability[0])
	// Output:
	// alone: 39.2251 turns
	// the first of two wins 50.79% of games
}

func ExampleWinChances() {
	board, _ := snakes.NewBoard(snakes.Layout{})
	rules, _ := snakes.NewRules(board, snakes.Variant{Start: 99})
	game, _ := snakes.NewGame(rules, []string{"Ada", "Ben"})
	chances, _ := analysis.WinChances(context.Background(), game)
	fmt.Printf("%.4f, which is 6/11 and 5/11\n", chances)
	// Output: [0.5455 0.4545], which is 6/11 and 5/11
}

type bigDie struct{}

func (bigDie) Choose(choice snakes.Choice) snakes.Way {
	if choice.AtLadder() {
		return snakes.Climb
	}
	return "d6"
}

// Rules with a strategy are measured as any others are.
func Example_strategy() {
	classic, _ := boardfile.Builtin("classic")
	d3, _ := snakes.ParseDice("d3")
	d6, _ := snakes.ParseDice("d6")

	variant := snakes.Variant{ChooseDice: []snakes.Dice{d3, d6}, Strategy: bigDie{}}
	rules, _ := snakes.NewRules(classic.Board, variant)
	report, _ := analysis.Analyze(context.Background(), rules, analysis.Options{MeanOnly: true})
	fmt.Printf("%.4f turns\n", report.Solo.MeanTurns)

	plan, _ := analysis.BestPlay(context.Background(), rules)
	fmt.Printf("best play takes %.4f, and begins with %s\n", plan.Best.MeanRounds, plan.Cells[0].Dice)
	// Output:
	// 39.2251 turns
	// best play takes 27.0167, and begins with d3
}
