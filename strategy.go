package snakes

import (
	"cmp"
	"errors"

	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// A Strategy chooses where nobody else does, and in all odds; see [Variant.Strategy].
//
// A strategy is data, as an entity is: [NewRules] puts every choice to it once, and keeps the
// answers. So it must go by the choice alone. A game asks again if a host puts a token where no roll leads.
type Strategy interface {
	// Choose returns one of the choice's Ways.
	Choose(choice Choice) Way
}

// planChoices settles every choice, and leaves in the table only the moves that then remain.
func (r *Rules) planChoices() error {
	best, err := markov.SolveBest(r.allMoves)
	switch {
	case errors.Is(err, markov.ErrRange):
		return refusal.New(ErrLimit, "best play cannot be worked out, as a win is so rare or so slow that its figures pass the limit of 1e290: "+
			"take some snakes away, or leave the choices out")
	case err != nil:
		return refusal.New(ErrLimit, "best play on this board is past the limit of %s steps or 240 MB: "+
			"use fewer cells, shorter jumps or fewer dice, or leave the choices out", words.Number(int64(markov.BestBudget)))
	case r.variant.Strategy == nil:
		r.plan = best.Plan
		r.table = best.Table
		return nil
	default:
		return r.planStrategy(best)
	}
}

func (r *Rules) planStrategy(best *markov.Best) (err error) {
	r.plan, r.table = best.Follow(func(at markov.Decision) int {
		way, refused := r.askStrategy(at)
		err = cmp.Or(err, refused)
		return way
	})
	if err == nil && r.table.States[r.table.Start].Stuck {
		furthest, _ := r.table.Frontier()
		return endless([]int{furthest}, "with this strategy no token gets beyond cell %d, so none reaches the last: have it choose otherwise", furthest)
	}
	return err
}

// askStrategy returns its way as a plan counts them, from 0.
func (r *Rules) askStrategy(at markov.Decision) (int, error) {
	taken := branch{roll: int(at.Roll)}
	if r.choosesDice() {
		taken.dice = at.Dice + 1
	}
	choice := r.choice(tokenAt(r.allMoves.States[at.State].Spot()), taken)
	way := r.variant.Strategy.Choose(choice)
	switch {
	case choice.AtLadder() && way == Climb:
		return markov.Climb, nil
	case choice.AtLadder() && way == Stay:
		return markov.Decline, nil
	case choice.AtLadder():
		return 0, refusal.New(ErrChoice, "at the ladder on cell %d the strategy chooses %.40q: where Choice.AtLadder is true, return Climb or Stay",
			choice.Ladder.Bottom, way)
	case r.numberDice(way) == 0:
		return 0, refusal.New(ErrChoice, "from position %d the strategy chooses %.40q, which is not among the dice: return %.200s",
			choice.From, way, r.diceNames())
	default:
		return r.numberDice(way) - 1, nil
	}
}

// planned returns the way, from 1, that the strategy takes at the choice that a branch leads to.
func (r *Rules) planned(from token, taken branch) uint8 {
	at := markov.Decision{State: r.state(from), Dice: taken.diceIndex(), Roll: int32(taken.roll)}
	return uint8(1 + r.plan.Way(at))
}
