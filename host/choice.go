package host

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/say"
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
		offer := Offer{Way: way, IsBest: i == best, Hint: m.tellLoss(outlooks[i], outlooks[best])}
		switch way {
		case snakes.Climb:
			offer.To = choice.Ladder.Top
			offer.Label = m.language.Say("way.climb", offer.To)
		case snakes.Stay:
			offer.To = choice.Ladder.Bottom
			offer.Label = m.language.Say("way.stay", offer.To)
		default:
			offer.Dice = &m.rules.Variant().ChooseDice[i]
			offer.Label = m.language.DiceName(*offer.Dice)
		}
		offers = append(offers, offer)
	}
	offers[best].Hint = m.language.Say("way.best")
	offers[best].Why = m.tellWhy(m.game, worstSlip(choice, outlooks, best))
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
		return m.refuse(snakes.ErrChoice, "refusal.climb_or_stay", m.waiting.player)
	case choice.AtLadder():
		given.Ladder = way
		return m.play(given)
	case offered < 0:
		return m.refuse(snakes.ErrChoice, "refusal.no_such_dice", say.Or(m.labels()))
	case len(faces) > 0:
		return m.rollReal(way, m.rules.Variant().ChooseDice[offered], faces)
	default:
		return m.roll(way)
	}
}

func (m *Match) labels() (labels []string) {
	for _, offer := range m.Offers() {
		labels = append(labels, offer.Label)
	}
	return labels
}

func (m *Match) givenSoFar() snakes.Given {
	if m.waiting == nil {
		return snakes.Given{}
	}
	return m.waiting.given
}

func (m *Match) choosesDice() bool { return len(m.rules.Variant().ChooseDice) > 0 }

func (m *Match) tellLoss(way, best analysis.Outlook) string {
	chance, rounds := way.Loss(best)
	from := tellChance(m.language, best.FinishProbability)
	to := tellChance(m.language, way.FinishProbability)
	switch {
	case chance > 0 && from == to:
		return m.language.Say("way.little_less_likely")
	case chance > 0:
		return m.language.Say("way.less_likely", to, from)
	case rounds > 0:
		return m.tellRounds(rounds)
	default:
		return m.language.Say("way.as_good")
	}
}

// leastRoundsTold is the least that does not round to 0.0.
const leastRoundsTold = 0.05

func (m *Match) tellRounds(rounds float64) string {
	if rounds < leastRoundsTold {
		return m.language.Say("way.little_slower")
	}
	return m.language.Say("way.slower", say.Decimal(rounds, 1))
}
