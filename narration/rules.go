package narration

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// Rules tells the dice and each rule in force, a sentence to each, for people at a table.
func (l Language) Rules(rules *snakes.Rules) []string {
	v := rules.Variant()
	dice := l.diceSentencesOf(v)
	sentences := []string{dice.roll}
	for _, rule := range []struct {
		inForce  bool
		sentence string
	}{
		{v.OptionalLadders, l.Say("rule.optional_ladders")},
		{v.Overshoot == snakes.OvershootStay, l.Say("rule.exact")},
		{v.Overshoot == snakes.OvershootBounce, l.Say("rule.bounce")},
		{v.Overshoot == snakes.OvershootWin, l.Say("rule.past_wins")},
		{v.Chain, l.Say("rule.chain")},
		{v.ThreeSixes == snakes.ThreeSixesOff && v.SixAgain, dice.again},
		{v.ThreeSixes == snakes.ThreeSixesCancel, dice.thirdCancels},
		{v.ThreeSixes == snakes.ThreeSixesRestart, dice.thirdRestarts},
		{v.EnterOn != 0, l.Say("rule.enter_on", v.EnterOn)},
		{v.Start != 0, l.Say("rule.start", v.Start)},
		{v.Capture, l.Say("rule.capture")},
		{v.PlayOn, l.Say("rule.play_on")},
	} {
		if rule.inForce {
			sentences = append(sentences, rule.sentence)
		}
	}
	return append(sentences, l.questionRules(rules.Board())...)
}

// questionRules tells only of the kinds of question that the board has.
func (l Language) questionRules(board *snakes.Board) (sentences []string) {
	var plain, ladder, snake, wordless bool
	for cell := range board.Size() {
		question, asks := board.Question(cell)
		if !asks {
			continue
		}
		switch board.Entity(cell).(type) {
		case snakes.Ladder:
			ladder = true
		case snakes.Snake:
			snake = true
		default:
			plain = true
		}
		ask := strings.TrimSpace(question.Ask)
		wordless = wordless || ask == "" || words.ArePictographs(ask)
	}
	if plain {
		sentences = append(sentences, l.Say("rule.question"))
	}
	if ladder {
		sentences = append(sentences, l.Say("rule.ladder_question"))
	}
	if snake {
		sentences = append(sentences, l.Say("rule.snake_question"))
	}
	if wordless {
		sentences = append(sentences, l.Say("rule.pictures"))
	}
	return sentences
}
