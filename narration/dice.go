package narration

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Dice tells what is rolled, to follow the word "Roll": "2 dice and add them up".
func Dice(dice snakes.Dice) string {
	const mostSides = 12 // past the everyday dice, it is a spinner
	d, sides := dice.Spec(), ""
	if d.High != 6 {
		sides = fmt.Sprintf(" of %d sides", d.High)
	}
	ending := [...]string{snakes.KeepSum: "add them up", snakes.KeepHighest: "take the highest", snakes.KeepLowest: "take the lowest"}[d.Keep]
	switch {
	case d.Weights != nil:
		return "a loaded die, whose faces from 1 up weigh " + listWeights(d)
	case d.Count == 1 && (d.Low > 1 || d.High > mostSides):
		return fmt.Sprintf("a spinner of %d to %d", d.Low, d.High)
	case d.Count == 1:
		return "one die" + sides
	case d.Low > 1:
		return fmt.Sprintf("%d spinners of %d to %d and %s", d.Count, d.Low, d.High, ending)
	}
	return fmt.Sprintf("%d dice%s and %s", d.Count, sides, ending)
}

// DiceName tells some dice from the others that may be chosen: "the 1–3 die", "the sum of 2 dice".
func DiceName(dice snakes.Dice) string {
	d := dice.Spec()
	several := [...]string{snakes.KeepSum: say.SumOf, snakes.KeepHighest: say.HighestOf, snakes.KeepLowest: say.LowestOf}[d.Keep]
	switch {
	case d.Weights != nil:
		return fmt.Sprintf(say.TheLoadedDie, listWeights(d))
	case d.Count == 1:
		return fmt.Sprintf(say.TheDie, d.Low, d.High)
	case d.Low == 1 && d.High == 6:
		return fmt.Sprintf(several, d.Count)
	default:
		return fmt.Sprintf(say.WithFaces, fmt.Sprintf(several, d.Count), d.Low, d.High)
	}
}

// DiceNames lists dice to choose from: "the 1–3 die or the 1–6 die".
func DiceNames(dice []snakes.Dice) string {
	var names []string
	for _, one := range dice {
		names = append(names, DiceName(one))
	}
	return words.List(names, "or")
}

func listWeights(die snakes.DiceSpec) string {
	var weights []string
	for _, weight := range die.Weights {
		weights = append(weights, strconv.FormatFloat(weight, 'f', -1, 64))
	}
	return strings.Join(weights, ", ")
}

// diceSentences are those of the rules whose words depend on the dice.
type diceSentences struct{ roll, again, thirdCancels, thirdRestarts string }

func diceSentencesOf(v snakes.Variant) diceSentences {
	if len(v.ChooseDice) > 0 {
		return diceSentences{
			roll:          fmt.Sprintf(say.ChooseDice, DiceNames(v.ChooseDice)),
			again:         say.TopAgain,
			thirdCancels:  say.ThirdTopCancels,
			thirdRestarts: say.ThirdTopRestarts,
		}
	}
	six := v.Dice.Max()
	return diceSentences{
		roll:          fmt.Sprintf(say.RollDice, Dice(v.Dice)),
		again:         fmt.Sprintf(say.SixAgain, six),
		thirdCancels:  fmt.Sprintf(say.ThirdSixCancels, six),
		thirdRestarts: fmt.Sprintf(say.ThirdSixRestarts, six),
	}
}
