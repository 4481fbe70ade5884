package host

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
)

// An Offer is one way that a person may choose.
type Offer struct {
	Way   snakes.Way
	Dice  *snakes.Dice // nil at a ladder
	To    int          // at a ladder, its top or its bottom; otherwise 0
	Label string       // "the 1–3 die", "climb to 38" or "stay on 1"

	// To show if the player asks for a hint.
	IsBest bool   // best play takes it
	Hint   string // "best", "just as good", "1.3 rounds slower on average" or "less likely to finish at all: 61.0%, not 72.3%"
	Why    string // the best way may have a sentence: "With the 1–3 die, you cannot land on the snake at 87."
}

// Offers returns the ways to choose from, while [WantChoice] is what is wanted.
func (m *Match) Offers() []Offer {
	if m.Wanted().Kind != WantChoice {
		return nil
	}
	choice, _ := m.game.Choice(m.givenSoFar())
	outlooks, best, _ := analysis.Weigh(m.game.Rules(), choice) // it is that game's own choice
	var offers []Offer
	for i, way := range choice.Ways {
		offer := Offer{Way: way, IsBest: i == best, Hint: tellLoss(outlooks[i], outlooks[best])}
		switch way {
		case snakes.Climb:
			offer.To = choice.Ladder.Top
			offer.Label = fmt.Sprintf(say.ClimbTo, offer.To)
		case snakes.Stay:
			offer.To = choice.Ladder.Bottom
			offer.Label = fmt.Sprintf(say.StayOn, offer.To)
		default:
			offer.Dice = &m.rules.Variant().ChooseDice[i]
			offer.Label = narration.DiceName(*offer.Dice)
		}
		offers = append(offers, offer)
	}
	offers[best].Hint = say.IsBest
	offers[best].Why = tellWhy(m.game, worstSlip(choice, outlooks, best))
	return offers
}

// worstSlip returns the zero slip if all ways are equal.
func worstSlip(choice snakes.Choice, outlooks []analysis.Outlook, best int) (worst slip) {
	for _, outlook := range outlooks {
		other := slip{choice: choice, taken: outlook, best: outlooks[best]}
		if other.isWorseThan(worst) {
			worst = other
		}
	}
	return worst
}

// Choose takes the Way of one of [Match.Offers] for a person. Dice that are chosen are rolled at
// once: the game's own, or real ones if their faces are given as for [Match.RollReal].
func (m *Match) Choose(name string, way snakes.Way, faces ...int) error {
	err := m.mustWant(WantChoice, name)
	if err != nil {
		return err
	}
	given := m.givenSoFar()
	choice, _ := m.game.Choice(given)
	offered := slices.Index(choice.Ways, way)
	switch {
	case choice.AtLadder() && (offered < 0 || len(faces) > 0):
		return refuse(snakes.ErrChoice, say.ClimbOrStay, m.waiting.player)
	case choice.AtLadder():
		given.Ladder = way
		return m.play(given)
	case offered < 0:
		return refuse(snakes.ErrChoice, say.NoSuchDice, narration.DiceNames(m.rules.Variant().ChooseDice))
	case len(faces) > 0:
		return m.rollReal(way, m.rules.Variant().ChooseDice[offered], faces)
	default:
		return m.roll(way)
	}
}

func (m *Match) givenSoFar() snakes.Given {
	if m.waiting == nil {
		return snakes.Given{}
	}
	return m.waiting.given
}

// computersWay is empty, and so left to the rules' strategy, unless the computer is easy. That one's
// whim comes from the seed, so that an undo changes it no more than it does a roll.
func (m *Match) computersWay(seat Seat, given snakes.Given) snakes.Way {
	if !seat.Computer || !seat.Easy {
		return ""
	}
	choice, isDue := m.game.Choice(given)
	if !isDue {
		return ""
	}
	number := 2 * uint64(m.game.Turns())
	if choice.AtLadder() {
		number++
	}
	whim := rand.New(rand.NewPCG(m.seed, number))
	return choice.Ways[whim.IntN(len(choice.Ways))]
}

func (m *Match) choosesDice() bool { return len(m.rules.Variant().ChooseDice) > 0 }

func tellLoss(way, best analysis.Outlook) string {
	chance, rounds := way.Loss(best)
	from, to := tellChance(best.FinishProbability), tellChance(way.FinishProbability)
	switch {
	case chance > 0 && from == to:
		return say.ALittleLessLikely
	case chance > 0:
		return fmt.Sprintf(say.LessLikely, to, from)
	case rounds > 0:
		return tellRounds(rounds)
	default:
		return say.IsAsGood
	}
}

// leastRoundsTold is the least that does not round to 0.0.
const leastRoundsTold = 0.05

func tellRounds(rounds float64) string {
	if rounds < leastRoundsTold {
		return say.ALittleSlower
	}
	return fmt.Sprintf(say.Slower, rounds)
}
