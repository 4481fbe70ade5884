package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/markov"
)

// An Outlook is what a lone player can expect from one way to choose.
type Outlook struct {
	Way               snakes.Way
	FinishProbability float64
	MeanRounds        float64 // with the present one, over the games that are won; NaN if none are
}

func outlookOf(way snakes.Way, outlook markov.Outlook) Outlook {
	return Outlook{Way: way, FinishProbability: min(outlook.Finish, 1), MeanRounds: outlook.MeanRounds()}
}

// Loss returns the chance to finish that is lost beside a better outlook or, if that is the
// same, the rounds. Both are 0 if the two are equal as best play counts.
func (o Outlook) Loss(better Outlook) (chance, rounds float64) {
	switch {
	case o.FinishProbability < better.FinishProbability*(1-markov.Tie):
		return better.FinishProbability - o.FinishProbability, 0
	case o.MeanRounds > better.MeanRounds*(1+markov.Tie):
		return 0, o.MeanRounds - better.MeanRounds
	default:
		return 0, 0
	}
}

// Weigh returns the outlook of each of a choice's ways, with best play after it, and which of them
// best play takes. It only looks figures up. Give the rules of the game that the choice came from.
//
// A choice that you write yourself may leave its Ways out: Choice{From: 7} is that of dice on cell 7.
func Weigh(rules *snakes.Rules, choice snakes.Choice) (outlooks []Outlook, best int, err error) {
	table := markov.Unseal(rules.Table())
	if table == nil {
		return nil, 0, snakes.ErrNotMade
	}
	ways := houserule.DiceWays(rules.Variant())
	dice := slices.Index(ways, choice.Dice)
	state, isKnown := table.Lookup(markov.Spot{Cell: choice.From, Sixes: choice.Sixes, Back: choice.Back})
	at := markov.Decision{State: state, Dice: uint8(max(dice, 0)), Roll: int32(choice.Roll), Landed: int32(choice.Ladder.Bottom)}
	if choice.AtLadder() {
		isKnown = isKnown && (ways == nil || dice >= 0)
		ways = []snakes.Way{markov.Climb: snakes.Climb, markov.Decline: snakes.Stay}
	}
	var weighed []markov.Outlook
	if isKnown && table.Best != nil {
		weighed = table.Best.Weigh(at)
	}
	switch {
	case weighed == nil:
		return nil, 0, fmt.Errorf("%w: these rules have no such choice; give a position that a token can be on, "+
			"and at a ladder the dice and the roll that lead from there to it", ErrOptions)
	case choice.Ways != nil && !slices.Equal(choice.Ways, ways):
		return nil, 0, fmt.Errorf("%w: the ways of that choice are %v; give those, or none", ErrOptions, ways)
	}
	for i, outlook := range weighed {
		outlooks = append(outlooks, outlookOf(ways[i], outlook))
	}
	return outlooks, table.Best.Way(at), nil
}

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
