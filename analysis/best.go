package analysis

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/markov"
)

// A Plan is best play, and what it gains.
type Plan struct {
	Cells    []CellPlan // for each position that a token can be on, but the last
	Declines []int      // the bottoms of the ladders that any of those does not climb
	Best     Outlook    // from the start; it has no Way

	// Single is the best that one of the dice can do alone, with every ladder climbed. Its Way
	// names them. It is nil if none can finish alone, or if that is out of reach.
	Single *Outlook
}

// A CellPlan is best play on a fresh turn from one position.
type CellPlan struct {
	Cell     int
	Dice     snakes.Way // empty unless the dice are chosen
	Declines []int      // the bottoms of the ladders that it would then not climb
	Reached  bool       // best play itself leads here, and not only other choices
	Stuck    bool       // no choice can lead to the last cell, so all are equal
}

// BestPlay describes best play, whatever strategy the rules have. It returns nil if they leave no choice.
//
// Best play looks at one token alone. So it is the fastest, and not always the likeliest to beat others.
func BestPlay(ctx context.Context, rules *snakes.Rules) (*Plan, error) {
	table := markov.Unseal(rules.Table())
	switch {
	case table == nil:
		return nil, snakes.ErrNotMade
	case table.Best == nil:
		return nil, nil
	}
	ctx = orBackground(ctx)
	cells := cellPlans(table.Best, houserule.DiceWays(rules.Variant()))
	plan := &Plan{
		Cells:    cells,
		Declines: allDeclines(cells),
		Best:     outlookOf("", table.Best.Outlook(table.Start)),
		Single:   bestSingleDice(ctx, rules),
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return plan, nil
}

func cellPlans(best *markov.Best, dice []snakes.Way) (plans []CellPlan) {
	for number, state := range best.Table.States {
		if !best.CanReach(int32(number)) || state.Finished {
			continue
		}
		isListed := len(plans) > 0 && plans[len(plans)-1].Cell == int(state.Cell)
		if !isListed {
			plans = append(plans, cellPlan(best.Table, state.Cell, dice))
		}
		if state.Reached {
			plans[len(plans)-1].Reached = true
		}
	}
	return plans
}

func cellPlan(table *markov.Table, cell int32, dice []snakes.Way) CellPlan {
	fresh := table.Fresh[cell]
	moves := table.From(fresh)
	plan := CellPlan{Cell: int(cell), Stuck: table.States[fresh].Stuck}
	if dice != nil {
		plan.Dice = dice[moves[0].Dice]
	}
	for _, move := range moves {
		if move.Contact == markov.Declined {
			plan.Declines = append(plan.Declines, int(move.Landed))
		}
	}
	slices.Sort(plan.Declines)
	plan.Declines = slices.Compact(plan.Declines)
	return plan
}

func allDeclines(cells []CellPlan) (bottoms []int) {
	for _, cell := range cells {
		bottoms = append(bottoms, cell.Declines...)
	}
	slices.Sort(bottoms)
	return slices.Compact(bottoms)
}

func bestSingleDice(ctx context.Context, rules *snakes.Rules) *Outlook {
	allDice := rules.Variant().AllDice()
	var outlooks []markov.Outlook
	for _, dice := range allDice {
		outlook, err := outlookWith(ctx, rules, dice)
		if errors.Is(err, markov.ErrBudget) || ctx.Err() != nil {
			return nil
		}
		outlooks = append(outlooks, outlook) // dice that make no game have no chance
	}
	best := markov.FirstBest(outlooks)
	if math.IsNaN(outlooks[best].MeanRounds()) {
		return nil
	}
	return new(outlookOf(snakes.Way(allDice[best].String()), outlooks[best]))
}

// outlookWith solves the same game with those dice, and no choice.
func outlookWith(ctx context.Context, rules *snakes.Rules, dice snakes.Dice) (markov.Outlook, error) {
	variant := rules.Variant()
	variant.Dice = dice
	variant.ChooseDice = nil
	variant.OptionalLadders = false
	s, err := solveAnew(ctx, rules.Board(), variant)
	if err != nil {
		return markov.Outlook{}, err
	}
	return markov.Outlook{Finish: s.Finish[s.Start], Rounds: s.Rounds()[s.Start]}, nil
}
