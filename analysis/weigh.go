package analysis

import (
	"fmt"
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
	at := markov.Decision{
		State:  state,
		Dice:   uint8(max(dice, 0)),
		Roll:   int32(choice.Roll),
		Landed: int32(choice.Ladder.Bottom),
	}
	if choice.AtLadder() {
		hasKnownDice := ways == nil || dice >= 0
		isKnown = isKnown && hasKnownDice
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
