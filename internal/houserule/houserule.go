// Package houserule lists the settings of a Variant by their keys, so that board
// files, flags and reports all spell them alike.
package houserule

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
)

// A Rule is one setting of a Variant, as text.
type Rule struct {
	Key     string   // as in a board file
	Usage   string   // for a flag
	Choices []string // for completion
	Switch  bool     // it is true or false

	Get func(snakes.Variant) string
	Set func(*snakes.Variant, string) error
}

// Flag returns the name of the rule's flag.
func (r Rule) Flag() string { return strings.ReplaceAll(r.Key, "_", "-") }

// IsSet reports whether the variant differs from the base game in this rule.
func (r Rule) IsSet(v snakes.Variant) bool { return r.Get(v) != r.Get(snakes.Variant{}) }

type variant = snakes.Variant

// All returns the dice, and then every house rule.
func All() []Rule {
	return []Rule{
		dice(),
		enumeration("overshoot", "the `rule` for a roll past the last cell: stay, bounce or win",
			func(v *variant) *snakes.Overshoot { return &v.Overshoot }, snakes.OvershootWin),
		toggle("chain", "an entity at the far end of a jump acts too", func(v *variant) *bool { return &v.Chain }),
		toggle("six_again", "a six (the highest roll) earns an extra turn", func(v *variant) *bool { return &v.SixAgain }),
		enumeration("three_sixes", "the `rule` for a third six in a row: off, cancel or restart (implies --six-again)",
			func(v *variant) *snakes.ThreeSixes { return &v.ThreeSixes }, snakes.ThreeSixesRestart),
		number("enter_on", "the only `roll` that moves a token off the start (0 for any)", func(v *variant) *int { return &v.EnterOn }),
		number("start", "the `cell` where tokens begin (0 is off the board)", func(v *variant) *int { return &v.Start }),
		toggle("capture", "a token that comes to rest on another sends it to the start", func(v *variant) *bool { return &v.Capture }),
		toggle("play_on", "play on after the first win", func(v *variant) *bool { return &v.PlayOn }),
		rightAnswers(),
		chooseDice(),
		toggle("optional_ladders", "a player may stay at the bottom of a ladder", func(v *variant) *bool { return &v.OptionalLadders }),
	}
}

// Find returns the rule with a key, or nil.
func Find(key string) *Rule {
	for _, rule := range All() {
		if rule.Key == key {
			return &rule
		}
	}
	return nil
}

func dice() Rule {
	return Rule{
		Key:     "dice",
		Usage:   "the `dice`: d6, 2d6, 2d6:max, 2d6:min, a range such as 1-15, or weights:1,1,1,1,1,3",
		Choices: []string{"d6", "2d6", "2d6:max", "2d6:min"},
		Get:     func(v variant) string { return v.Dice.String() },
		Set: func(v *variant, text string) (err error) {
			v.Dice, err = snakes.ParseDice(text)
			if err != nil && strings.Contains(text, "/") {
				return fmt.Errorf("%.40q are several dice: to let players choose among them, use choose_dice, or --choose-dice", text)
			}
			return err
		},
	}
}

func rightAnswers() Rule {
	return Rule{
		Key:   "right_answers",
		Usage: fmt.Sprintf("the `chance` that a question is answered rightly, above 0 and below 1 (default %v)", variant{}.ChanceOfRight()),
		Get:   func(v variant) string { return strconv.FormatFloat(v.ChanceOfRight(), 'f', -1, 64) },
		Set: func(v *variant, text string) error {
			chance, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
			inRange := 0 < chance && chance < 1 // the engine would take 0 for "left out"
			if err != nil || !inRange {
				return fmt.Errorf("%.40q is not a chance above 0 and below 1: write one such as 0.75", text)
			}
			v.RightAnswers = chance
			return nil
		},
	}
}

// ParseSwitch reads the usual words for true and false.
func ParseSwitch(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither true nor false: write one of those", text)
}

func saysOff(text string) bool {
	on, err := ParseSwitch(text)
	return err == nil && !on
}

func toggle(key, usage string, field func(*variant) *bool) Rule {
	return Rule{
		Key: key, Usage: usage, Switch: true,
		Get: func(v variant) string { return strconv.FormatBool(*field(&v)) },
		Set: func(v *variant, text string) (err error) {
			*field(v), err = ParseSwitch(text)
			return err
		},
	}
}

func number(key, usage string, field func(*variant) *int) Rule {
	return Rule{
		Key: key, Usage: usage,
		Get: func(v variant) string { return strconv.Itoa(*field(&v)) },
		Set: func(v *variant, text string) (err error) {
			*field(v), err = strconv.Atoi(strings.TrimSpace(text))
			if err != nil {
				return fmt.Errorf("%.40q is not a whole number: write one, or 0 for none", text)
			}
			return nil
		},
	}
}

// enumeration takes the last of the rule's values.
func enumeration[E interface {
	~int
	fmt.Stringer
}](key, usage string, field func(*variant) *E, last E) Rule {
	var names []string
	for value := range last + 1 {
		names = append(names, value.String())
	}
	return Rule{
		Key: key, Usage: usage, Choices: names,
		Get: func(v variant) string { return (*field(&v)).String() },
		Set: func(v *variant, text string) error {
			for value, name := range names {
				if strings.EqualFold(strings.TrimSpace(text), name) || name == "off" && saysOff(text) {
					*field(v) = E(value)
					return nil
				}
			}
			return fmt.Errorf("%.40q is not one of its choices: write %s", text, strings.Join(names, " or "))
		},
	}
}

// WithImplied switches on the rules that others imply.
func WithImplied(v snakes.Variant) snakes.Variant {
	v.SixAgain = v.SixAgain || v.ThreeSixes != snakes.ThreeSixesOff
	return v
}

// TokensApart switches off the rules by which tokens interact.
func TokensApart(v snakes.Variant) snakes.Variant {
	v.Capture = false
	return v
}

// Summary gives the dice and the house rules in force by their keys, on one line.
func Summary(v snakes.Variant) string {
	dice := Find("dice")
	if len(v.ChooseDice) > 0 {
		dice = Find("choose_dice")
	}
	parts := []string{dice.Key + " " + dice.Get(v)}
	for _, rule := range All() {
		if rule.Key != dice.Key && rule.IsSet(v) {
			parts = append(parts, strings.TrimSuffix(rule.Key+" "+rule.Get(v), " true"))
		}
	}
	if len(parts) == 1 && !v.HasChoices() {
		parts = append(parts, "base rules")
	}
	return strings.Join(parts, ", ")
}
