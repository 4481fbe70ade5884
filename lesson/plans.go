package lesson

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/design"
)

// grids are the columns and rows that suit an upright page.
var grids = [][2]int{{4, 5}, {5, 5}, {5, 6}, {5, 7}, {6, 7}, {6, 8}, {7, 8}, {7, 9}, {8, 9}, {8, 10}, {9, 10}, {10, 10}, {10, 12}}

// plansFor lists a few orders for a board, the likeliest to suit first.
func plansFor(ctx context.Context, order Order) (plans []design.Order, refusal error) {
	const cellsForAJump, fewestJumps, enoughJumps, mostPlans = 3.5, 4, 6, 5
	misfits := map[int]float64{}
	for _, grid := range grids {
		size := grid[0] * grid[1]
		room := float64(size - order.Variant.Start - 2 - len(order.Questions))
		jumps := int(min(room/cellsForAJump, 1.4*math.Sqrt(float64(size))))
		if jumps < fewestJumps {
			continue
		}
		plain, err := plainMinutes(ctx, order, size)
		if refusal = cmp.Or(refusal, err); err != nil || math.IsNaN(plain) {
			continue
		}
		// Snakes stretch a game and ladders shorten it. Fewer cells leave more room for words.
		stretch := math.Log(order.Minutes / plain)
		snakeCount := max(1, int(math.Round(float64(jumps)*min(max(0.5+0.35*stretch, 0.2), 0.7))))
		misfits[size] = math.Abs(stretch) + 0.5*math.Log(float64(size)) + 0.15*float64(max(0, enoughJumps-jumps))
		plans = append(plans, design.Order{
			Size: size, Columns: grid[0], Snakes: &snakeCount, Ladders: new(jumps - snakeCount), Questions: order.Questions,
			Variant: order.Variant, Minutes: order.Minutes, Tolerance: tolerance, Players: order.Players, SecondsPerTurn: order.SecondsPerTurn,
		})
	}
	if plans == nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), refusal)
	}
	slices.SortStableFunc(plans, func(a, b design.Order) int { return cmp.Compare(misfits[a.Size], misfits[b.Size]) })
	return plans[:min(len(plans), mostPlans)], nil
}

// plainMinutes is the length of a game with the questions, but no jumps and no capture.
func plainMinutes(ctx context.Context, order Order, size int) (float64, error) {
	layout := snakes.Layout{Size: size, Questions: map[int]snakes.Question{}}
	for i, question := range order.Questions {
		layout.Questions[1+i*(size-1)/len(order.Questions)] = question
	}
	board, err := snakes.NewBoard(layout)
	if err != nil {
		return 0, err
	}
	rules, err := snakes.NewRules(board, order.Variant.TokensApart())
	if err != nil {
		return 0, err
	}
	report, err := analysis.Analyze(ctx, rules, analysis.Options{Players: order.Players, SecondsPerTurn: order.SecondsPerTurn})
	if err != nil {
		return 0, err
	}
	return report.Game.MeanMinutes, nil
}
