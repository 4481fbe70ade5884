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
