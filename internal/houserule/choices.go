package houserule

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/snakes/snakes"
)

func chooseDice() Rule {
	return Rule{
		Key:     "choose_dice",
		Usage:   "two to six `dice` to choose from before each roll, such as d4/d6/2d6, in place of --dice; or off",
		Choices: []string{"d3/d6", "d6/2d6", "d4/d6/2d6", "off"},
		Get: func(v variant) string {
			var notations []string
			for _, dice := range v.ChooseDice {
				notations = append(notations, dice.String())
			}
			return cmp.Or(strings.Join(notations, "/"), "off")
		},
		Set: func(v *variant, text string) (err error) {
			v.ChooseDice, err = parseDiceList(text)
			return err
		},
	}
}

func parseDiceList(text string) ([]snakes.Dice, error) {
	const advice = "write two to six dice with / between, as in d4/d6/2d6"
	if saysOff(text) {
		return nil, nil
	}
	slashes := strings.Count(text, "/")
	if slashes < 1 || slashes >= snakes.MaxDiceToChoose {
		return nil, fmt.Errorf("%.40q is no choice of dice: %s", text, advice)
	}
	var list []snakes.Dice
	for notation := range strings.SplitSeq(text, "/") {
		dice, err := snakes.ParseDice(notation)
		if err != nil {
			return nil, err
		}
		list = append(list, dice)
	}
	return list, nil
}

// DiceWays returns the ways at a choice of dice, or nil if there is none.
func DiceWays(v snakes.Variant) (ways []snakes.Way) {
	for _, dice := range v.ChooseDice {
		ways = append(ways, snakes.Way(dice.String()))
	}
	return ways
}

// IsChoice reports whether a key is that of a rule which leaves a choice to the player.
func IsChoice(key string) bool { return key == "choose_dice" || key == "optional_ladders" }
