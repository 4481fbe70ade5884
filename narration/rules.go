package narration

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
)

// Rules tells the dice and each rule in force, a sentence to each, for people at a table.
func Rules(rules *snakes.Rules) []string {
	v := rules.Variant()
	six := fmt.Sprintf("A roll of %d earns an extra turn", v.Dice.Max())
	sentences := []string{"Roll " + Dice(v.Dice) + "."}
	for _, rule := range []struct {
		inForce  bool
		sentence string
	}{
		{v.Overshoot == snakes.OvershootStay, "It takes the exact roll to reach the last cell."},
		{v.Overshoot == snakes.OvershootBounce, "A roll past the last cell bounces back."},
		{v.Overshoot == snakes.OvershootWin, "A roll past the last cell wins."},
		{v.Chain, "Whatever is at the far end of a jump acts too."},
		{v.ThreeSixes == snakes.ThreeSixesOff && v.SixAgain, six + "."},
		{v.ThreeSixes == snakes.ThreeSixesCancel, six + ", but a third in a row cancels all three."},
		{v.ThreeSixes == snakes.ThreeSixesRestart, six + ", but a third in a row sends the token back to the start."},
		{v.EnterOn != 0, fmt.Sprintf("A token leaves the start only on a roll of %d.", v.EnterOn)},
		{v.Start != 0, fmt.Sprintf("Tokens start on cell %d.", v.Start)},
		{v.Capture, "A token that comes to rest on another sends it back to the start."},
		{v.PlayOn, "The game goes on after the first win."},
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
		sentences = append(sentences, "Land on a question and answer it: if you are right you stay there, and if not you go back to where you were.")
	}
	if ladder {
		sentences = append(sentences, "With a question at its foot, you climb a ladder only if you are right.")
	}
	if snake {
		sentences = append(sentences, "With a question on its head, you slide down a snake only if you are wrong.")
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
