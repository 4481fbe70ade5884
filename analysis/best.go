package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/snakes/snakes"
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
func Weigh(rules *snakes.Rules, choice snakes.Choice) (outlooks []Outlook, best int, err error) {
	table := markov.Unseal(rules.Table())
	if table == nil {
		return nil, 0, snakes.ErrNotMade
	}
	state, isKnown := table.Lookup(markov.Spot{Cell: choice.From, Sixes: choice.Sixes, Back: choice.Back})
	var ways []markov.Outlook
	at := markov.Decision{State: state, Roll: int32(choice.Roll), Landed: int32(choice.Ladder.Bottom)}
	if isKnown && table.Best != nil {
		isChosen := func(dice snakes.Dice) bool { return snakes.Way(dice.String()) == choice.Dice }
		at.Dice = uint8(max(slices.IndexFunc(rules.Variant().ChooseDice, isChosen), 0))
		ways = table.Best.Weigh(at)
	}
	if ways == nil || len(ways) != len(choice.Ways) {
		return nil, 0, fmt.Errorf("%w: these rules have no such choice; give one from a game, with that game's rules", ErrOptions)
	}
	for i, way := range ways {
		outlooks = append(outlooks, outlookOf(choice.Ways[i], way))
	}
	return outlooks, table.Best.Way(at), nil
}

// A Plan is best play, and what it gains.
type Plan struct {
	Cells []CellPlan // for each position that best play reaches, but the last
	Best  Outlook    // from the start; it has no Way

	// Single is the best that one of the dice can do alone, with every ladder climbed. Its Way
	// names them. It is nil if none can finish alone, or if that is out of reach.
	Single *Outlook
}

// A CellPlan is best play on a fresh turn from one position.
type CellPlan struct {
	Cell     int
	Dice     snakes.Way // empty unless the dice are chosen
	Declines []int      // the bottoms of the ladders that it would then not climb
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
	plan := &Plan{
		Cells:  cellPlans(table.Best.Table, rules.Variant().ChooseDice),
		Best:   outlookOf("", table.Best.Outlook(table.Start)),
		Single: bestSingleDice(ctx, rules),
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return plan, nil
}

func cellPlans(table *markov.Table, dice []snakes.Dice) (plans []CellPlan) {
	for _, state := range table.States {
		isListed := len(plans) > 0 && plans[len(plans)-1].Cell == int(state.Cell)
		if !state.Reached || state.Finished || isListed {
			continue
		}
		fresh := table.Fresh[state.Cell]
		plan := CellPlan{Cell: int(state.Cell), Stuck: table.States[fresh].Stuck}
		moves := table.From(fresh)
		if len(dice) > 0 {
			plan.Dice = snakes.Way(dice[moves[0].Dice].String())
		}
		for _, move := range moves {
			if move.Contact == markov.Declined {
				plan.Declines = append(plan.Declines, int(move.Landed))
			}
		}
		slices.Sort(plan.Declines)
		plan.Declines = slices.Compact(plan.Declines)
		plans = append(plans, plan)
	}
	return plans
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
