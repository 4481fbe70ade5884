package narration

import (
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// Rules tells the dice and each rule in force, a sentence to each, for people at a table.
func Rules(rules *snakes.Rules) []string {
	v := rules.Variant()
	dice := diceSentencesOf(v)
	sentences := []string{dice.roll}
	for _, rule := range []struct {
		inForce  bool
		sentence string
	}{
		{v.OptionalLadders, say.OptionalLadders},
		{v.Overshoot == snakes.OvershootStay, say.ExactRoll},
		{v.Overshoot == snakes.OvershootBounce, say.RollBounces},
		{v.Overshoot == snakes.OvershootWin, say.RollPastWins},
		{v.Chain, say.Chain},
		{v.ThreeSixes == snakes.ThreeSixesOff && v.SixAgain, dice.again},
		{v.ThreeSixes == snakes.ThreeSixesCancel, dice.thirdCancels},
		{v.ThreeSixes == snakes.ThreeSixesRestart, dice.thirdRestarts},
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
