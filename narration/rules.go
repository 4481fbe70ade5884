package narration

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// Rules tells the dice and each rule in force, a sentence to each, for people at a table.
func Rules(rules *snakes.Rules) []string {
	v := rules.Variant()
	six := v.Dice.Max()
	sentences := []string{fmt.Sprintf(say.RollDice, Dice(v.Dice))}
	for _, rule := range []struct {
		inForce  bool
		sentence string
	}{
		{v.Overshoot == snakes.OvershootStay, say.ExactRoll},
		{v.Overshoot == snakes.OvershootBounce, say.RollBounces},
		{v.Overshoot == snakes.OvershootWin, say.RollPastWins},
		{v.Chain, say.Chain},
		{v.ThreeSixes == snakes.ThreeSixesOff && v.SixAgain, fmt.Sprintf(say.SixAgain, six)},
		{v.ThreeSixes == snakes.ThreeSixesCancel, fmt.Sprintf(say.ThirdSixCancels, six)},
		{v.ThreeSixes == snakes.ThreeSixesRestart, fmt.Sprintf(say.ThirdSixRestarts, six)},
		{v.EnterOn != 0, fmt.Sprintf(say.EnterOn, v.EnterOn)},
		{v.Start != 0, fmt.Sprintf(say.Start, v.Start)},
		{v.Capture, say.Capture},
		{v.PlayOn, say.PlayOn},
	} {
		if rule.inForce {
			sentences = append(sentences, rule.sentence)
		}
	}
	return append(sentences, questionRules(rules.Board())...)
}

// questionRules tells only of the kinds of question that the board has.
func questionRules(board *snakes.Board) (sentences []string) {
	var plain, ladder, snake bool
	for cell := range board.Size() {
		if _, asked := board.Question(cell); asked {
			_, isLadder := board.Entity(cell).(snakes.Ladder)
			_, isSnake := board.Entity(cell).(snakes.Snake)
			plain, ladder, snake = plain || !isLadder && !isSnake, ladder || isLadder, snake || isSnake
		}
	}
	if plain {
		sentences = append(sentences, say.PlainQuestion)
	}
	if ladder {
		sentences = append(sentences, say.LadderQuestion)
	}
	if snake {
		sentences = append(sentences, say.SnakeQuestion)
	}
	return sentences
}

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
		var weights []string
		for _, weight := range d.Weights {
			weights = append(weights, strconv.FormatFloat(weight, 'f', -1, 64))
		}
		return "a loaded die, whose faces from 1 up weigh " + strings.Join(weights, ", ")
	case d.Count == 1 && (d.Low > 1 || d.High > mostSides):
		return fmt.Sprintf("a spinner of %d to %d", d.Low, d.High)
	case d.Count == 1:
		return "one die" + sides
	case d.Low > 1:
		return fmt.Sprintf("%d spinners of %d to %d and %s", d.Count, d.Low, d.High, ending)
	}
	return fmt.Sprintf("%d dice%s and %s", d.Count, sides, ending)
}
