package narration

import (
	"slices"
	"strings"

	"github.com/snakes/snakes"
)

// Turn tells a turn in one line. The turn may have been through JSON.
func (l Language) Turn(turn snakes.Turn, rules *snakes.Rules) string {
	return l.tellTurn(turn, slices.Collect(rules.Steps(turn)), rules)
}

func (l Language) tellTurn(turn snakes.Turn, steps []snakes.Step, rules *snakes.Rules) string {
	line := l.tellMove(turn, steps, rules)
	if turn.Dice != "" {
		dice, _ := snakes.ParseDice(string(turn.Dice)) // the engine wrote it
		line = l.Say("turn.with_dice", line, l.DiceName(dice))
	}
	sentences := []string{line}
	if turn.Captured != "" {
		sentences = append(sentences, l.Say("after.captured", turn.Captured))
	}
	switch {
	case turn.ExtraTurn:
		sentences = append(sentences, l.Say("after.again", turn.Player))
	case turn.Miss > 0:
		sentences = append(sentences, l.Say("after.misses", turn.Player, turn.Miss))
	case turn.Place > 0 && rules.Variant().PlayOn:
		sentences = append(sentences, l.Say("after.finishes", turn.Player, l.ordinal(turn.Place)))
	}
	if len(sentences) == 1 {
		return line
	}
	return strings.Join(sentences, l.Say("list.semicolon"))
}

func (l Language) tellMove(turn snakes.Turn, steps []snakes.Step, rules *snakes.Rules) string {
	player := turn.Player
	roll := turn.Roll
	switch {
	case turn.Movement == snakes.Overshot && turn.To == 0:
		return l.Say("turn.stayed_at_start", player, roll)
	case turn.Movement == snakes.Overshot:
		return l.Say("turn.stayed", player, roll, turn.To)
	case turn.Movement == snakes.Barred:
		return l.Say("turn.barred", player, roll, rules.Variant().EnterOn)
	case turn.Movement == snakes.ThirdSix:
		return l.Say(thirdSixKey(turn, rules), player, roll, turn.To)
	case turn.Movement == snakes.Ruled:
		return l.Say(rulingKey(turn), player, roll, turn.To)
	case turn.Movement == snakes.Mistaken && turn.To == 0:
		return l.Say("turn.wrong_at_start", player, roll, turn.Asked)
	case turn.Movement == snakes.Mistaken:
		return l.Say("turn.wrong", player, roll, turn.Asked, turn.To)
	default:
		return l.tellJourney(turn, journeyOf(turn, steps, rules.Board()))
	}
}

// thirdSixKey names the roll where it is no 6, as with two dice. Dice that are chosen may each have had another.
func thirdSixKey(turn snakes.Turn, rules *snakes.Rules) string {
	toStart := turn.To == rules.Variant().Start || turn.To == 0
	switch {
	case turn.Dice != "" && toStart:
		return "turn.third_top_to_start"
	case turn.Dice != "":
		return "turn.third_top"
	case turn.Roll == 6 && toStart:
		return "turn.third_six_to_start"
	case turn.Roll == 6:
		return "turn.third_six"
	case toStart:
		return "turn.third_to_start"
	default:
		return "turn.third"
	}
}

func rulingKey(turn snakes.Turn) string {
	stays := turn.To == turn.From
	switch {
	case stays && turn.To == 0:
		return "turn.ruled_to_wait"
	case stays:
		return "turn.ruled_to_stay"
	case turn.To == 0:
		return "turn.ruled_to_start"
	default:
		return "turn.ruled"
	}
}
