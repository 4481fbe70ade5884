package lesson

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/houserule"
)

// A plan is a kind of board that may suit an order.
type plan struct {
	grid
	jumps     int
	questions int  // how many different ones it is sure to hold
	isCrowded bool // some of them lie under snakes and ladders

	plainMinutes float64 // the length of its game with no jumps and no capture
}

type grid struct{ size, columns int }

// usualGrids suit an upright page.
var usualGrids = []grid{
	{16, 4}, {20, 4}, {25, 5}, {30, 5}, {35, 5}, {42, 6}, {48, 6}, {56, 7}, {63, 7}, {72, 8}, {80, 8}, {90, 9},
	{100, 10}, {120, 10}, {143, 11}, {180, 12},
}

// gridOf prefers full rows, where that leaves the board upright and not too narrow.
func gridOf(size int) grid {
	side := int(math.Sqrt(float64(size)))
	for columns := side; 2*columns*columns >= size; columns-- {
		if size%columns == 0 {
			return grid{size: size, columns: columns}
		}
	}
	return grid{size: size, columns: side}
}

// plansFor lists the plans, the likeliest to suit first. Those that hold every question come before the rest.
func plansFor(ctx context.Context, order Order) ([]plan, error) {
	grids := usualGrids
	if order.Size != 0 {
		grids = []grid{gridOf(order.Size)}
	}
	var plans []plan
	var refusal error
	for _, g := range grids {
		for _, p := range order.plansOn(g) {
			var err error
			p.plainMinutes, err = order.plainMinutes(ctx, p)
			refusal = cmp.Or(refusal, err)
			if err == nil && !math.IsNaN(p.plainMinutes) {
				plans = append(plans, p)
			}
		}
	}
	if plans == nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), refusal)
	}
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(order.misfit(a), order.misfit(b)) })
	return order.shortlist(plans), nil
}

// plansOn gives the ways to share a grid between questions and jumps.
func (o Order) plansOn(g grid) (plans []plan) {
	const cellsForAJump = 5 // on a board that is full of questions
	const cellsUnderAJump = 3.5
	lowest := slices.MinFunc(o.Variant.AllDice(), func(a, b snakes.Dice) int { return a.Min() - b.Min() })
	shortestFirstMove := cmp.Or(o.Variant.EnterOn, lowest.Min())
	cells := g.size - o.Variant.Start - shortestFirstMove - 1
	fewestJumps := min(4, max(2, cells/cellsForAJump))
	mostJumps := int(min(1.4*math.Sqrt(float64(g.size)), float64(cells)/cellsUnderAJump))
	usualJumps := min(mostJumps, max(fewestJumps, cells/cellsForAJump))
	if mostJumps < fewestJumps {
		return nil
	}
	// A jump keeps questions off all the cells under it or, if they are crowded, off its start alone.
	covered := cellsUnderAJump
	roomInACrowd := cells - usualJumps
	if o.OnJumps {
		covered--
		roomInACrowd = cells
	}
	all := len(o.Questions)
	jumpsInTheClear := min(mostJumps, int(float64(cells-all)/covered))
	switch {
	case all == 0:
		return []plan{{grid: g, jumps: jumpsInTheClear}}
	case o.Fill:
		return []plan{{grid: g, jumps: usualJumps, questions: min(all, roomInACrowd)}}
	case all <= MaxQuestions && jumpsInTheClear >= fewestJumps:
		return []plan{{grid: g, jumps: jumpsInTheClear, questions: all}}
	case all <= min(MaxQuestions, roomInACrowd):
		plans = append(plans, plan{grid: g, jumps: usualJumps, questions: all, isCrowded: true})
	}
	share := min(MaxQuestions, roomInACrowd-usualJumps) // the far ends stay free
	if share < all {
		plans = append(plans, plan{grid: g, jumps: usualJumps, questions: share, isCrowded: true})
	}
	return plans
}

// stretch is how much longer the jumps must make a plan's game, as a logarithm.
func (o Order) stretch(p plan) float64 { return math.Log(o.Minutes / p.plainMinutes) }

// dodgesSnakes reports whether a right answer does, so that snakes add little to a game.
func (o Order) dodgesSnakes() bool { return o.OnJumps && len(o.Questions) > 0 }

// isBeyond reports whether the time is so long that a search would be slow, and in vain.
func (o Order) isBeyond(p plan) bool {
	farthest := 4.0 // times the plain game
	if o.dodgesSnakes() {
		farthest = 1 + 2*(1-o.Variant.ChanceOfRight())
	}
	if o.Variant.TokensInteract() {
		farthest *= 2
	}
	return o.Minutes > farthest*p.plainMinutes
}

func (o Order) holdsAll(p plan) bool { return p.questions == len(o.Questions) }

// misfit also prefers fewer cells, which leave more room for words, and enough jumps to be fun.
func (o Order) misfit(p plan) float64 {
	const enoughJumps = 6
	const forCrowding, forLeavingOver = 0.45, 0.6 // on the scale of the stretch
	stretch := o.stretch(p)
	lack := float64(max(0, enoughJumps-p.jumps))
	misfit := math.Abs(stretch) + 0.5*math.Log(float64(p.size)) + 0.1*lack + 0.03*lack*lack
	if o.dodgesSnakes() && stretch > 0 {
		misfit += stretch
	}
	if p.isCrowded && o.holdsAll(p) {
		misfit += forCrowding
	}
	leavesSomeOver := o.Tables*p.questions < len(o.Questions)
	if leavesSomeOver {
		misfit += forLeavingOver
	}
	return misfit
}

func (o Order) shortlist(plans []plan) []plan {
	const mostOfAKind, hopeless = 4, -1.0
	var whole, shared []plan
	for _, p := range plans {
		if o.holdsAll(p) {
			whole = append(whole, p)
		} else {
			shared = append(shared, p)
		}
	}
	if shared != nil {
		whole = slices.DeleteFunc(whole, func(p plan) bool { return o.stretch(p) < hopeless })
	}
	return slices.Concat(whole[:min(len(whole), mostOfAKind)], shared[:min(len(shared), mostOfAKind)])
}

// designOrder shares the jumps out: snakes stretch a game, and ladders shorten it.
func (o Order) designOrder(p plan) design.Order {
	share := min(max(0.5+0.35*o.stretch(p), 0.2), 0.7)
	if o.dodgesSnakes() {
		share = min(max(0.6+0.6*o.stretch(p), 0.2), 0.8)
	}
	snakeCount := min(max(1, int(math.Round(share*float64(p.jumps)))), p.jumps-1)
	return design.Order{
		Size:           p.size,
		Columns:        p.columns,
		Snakes:         &snakeCount,
		Ladders:        new(p.jumps - snakeCount),
		Questions:      o.Questions[:p.questions],
		OnJumps:        o.OnJumps,
		Fill:           o.Fill,
		Crowded:        p.isCrowded,
		Variant:        o.Variant,
		Players:        o.Players,
		SecondsPerTurn: o.SecondsPerTurn,
		Minutes:        o.Minutes,
		Tolerance:      tolerance,
	}
}

func (o Order) plainMinutes(ctx context.Context, p plan) (float64, error) {
	asking := p.questions
	if o.Fill && asking > 0 {
		asking = p.size - 1 - p.jumps
	}
	if o.OnJumps {
		asking = max(0, asking-p.jumps/2)
	}
	layout := snakes.Layout{Size: p.size, Questions: map[int]snakes.Question{}}
	for i := range asking {
		layout.Questions[1+i*(p.size-1)/asking] = o.Questions[0]
	}
	board, err := snakes.NewBoard(layout)
	if err != nil {
		return 0, err
	}
	rules, err := snakes.NewRules(board, houserule.TokensApart(o.Variant))
	if err != nil {
		return 0, err
	}
	report, err := analysis.Analyze(ctx, rules, analysis.Options{Players: o.Players, SecondsPerTurn: o.SecondsPerTurn})
	if err != nil {
		return 0, err
	}
	return report.Game.MeanMinutes, nil
}
