package narration

import (
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/dice"
	"github.com/snakes/snakes/internal/say"
)

// byKeep picks the key for the way that several dice make one roll.
func byKeep(dice snakes.DiceSpec, sum, highest, lowest string) string {
	return [...]string{snakes.KeepSum: sum, snakes.KeepHighest: highest, snakes.KeepLowest: lowest}[dice.Keep]
}

func (l Language) tellRoll(rolled snakes.Dice) string {
	d := rolled.Spec()
	switch {
	case d.Weights != nil:
		return l.Say("roll.loaded", listWeights(d))
	case d.Count == 1 && (d.Low > 1 || d.High > dice.MaxSides):
		return l.Say("roll.spinner", d.Low, d.High)
	case d.Count == 1 && d.High == 6:
		return l.Say("roll.die")
	case d.Count == 1:
		return l.Say("roll.die_of_sides", d.High)
	case d.Low > 1:
		return l.Say(byKeep(d, "roll.spinners_sum", "roll.spinners_highest", "roll.spinners_lowest"), d.Count, d.Low, d.High)
	case d.High == 6:
		return l.Say(byKeep(d, "roll.dice_sum", "roll.dice_highest", "roll.dice_lowest"), d.Count)
	default:
		return l.Say(byKeep(d, "roll.sided_sum", "roll.sided_highest", "roll.sided_lowest"), d.Count, d.High)
	}
}

// DiceName tells some dice from the others that may be chosen: "the 1–3 die", "the sum of 2 dice".
func (l Language) DiceName(dice snakes.Dice) string {
	d := dice.Spec()
	several := byKeep(d, "dice.sum", "dice.highest", "dice.lowest")
	switch {
	case d.Weights != nil:
		return l.Say("dice.loaded", listWeights(d))
	case d.Count == 1:
		return l.Say("dice.die", d.Low, d.High)
	case d.Low == 1 && d.High == 6:
		return l.Say(several, d.Count)
	default:
		return l.Say("dice.with_faces", l.Say(several, d.Count), d.Low, d.High)
	}
}

// diceNames lists dice to choose from: "the 1–3 die or the 1–6 die".
func (l Language) diceNames(dice []snakes.Dice) string {
	var names []string
	for _, one := range dice {
		names = append(names, l.DiceName(one))
	}
	return l.spell(say.Or(names))
}

// listWeights keeps the decimal point in every language, as commas part the weights.
func listWeights(die snakes.DiceSpec) say.Text {
	var weights []string
	for _, weight := range die.Weights {
		weights = append(weights, strconv.FormatFloat(weight, 'f', -1, 64))
	}
	return say.Commas(weights)
}

// diceSentences are those of the rules whose words depend on the dice.
type diceSentences struct{ roll, again, thirdCancels, thirdRestarts string }

func (l Language) diceSentencesOf(v snakes.Variant) diceSentences {
	if len(v.ChooseDice) > 0 {
		return diceSentences{
			roll:          l.Say("roll.choose", l.diceNames(v.ChooseDice)),
			again:         l.Say("rule.top_again"),
			thirdCancels:  l.Say("rule.third_top_cancels"),
			thirdRestarts: l.Say("rule.third_top_restarts"),
		}
	}
	six := v.Dice.Max()
	return diceSentences{
		roll:          l.tellRoll(v.Dice),
		again:         l.Say("rule.six_again", six),
		thirdCancels:  l.Say("rule.third_six_cancels", six),
		thirdRestarts: l.Say("rule.third_six_restarts", six),
	}
}
