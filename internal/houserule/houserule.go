// Package houserule lists the settings of a Variant by their keys, so that board
// files, flags, reports and pictures all spell and describe them alike.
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

	Get  func(snakes.Variant) string
	Set  func(*snakes.Variant, string) error
	Tell func(snakes.Variant) string // a sentence, for a variant in which the rule is set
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
		choice("overshoot", "the `rule` for a roll past the last cell: stay, bounce or win",
			func(v *variant) *snakes.Overshoot { return &v.Overshoot },
			"", "A roll past the last cell bounces back.", "A roll past the last cell wins."),
		toggle("chain", "an entity at the far end of a jump acts too",
			func(v *variant) *bool { return &v.Chain }, "Whatever is at the far end of a jump acts too."),
		toggle("six_again", "a six (the highest roll) earns an extra turn",
			func(v *variant) *bool { return &v.SixAgain }, "A roll of {six} earns an extra turn."),
		choice("three_sixes", "the `rule` for a third six in a row: off, cancel or restart (implies --six-again)",
			func(v *variant) *snakes.ThreeSixes { return &v.ThreeSixes }, "",
			"A roll of {six} earns an extra turn, but a third in a row cancels all three.",
			"A roll of {six} earns an extra turn, but a third in a row sends the token back to the start."),
		number("enter_on", "the only `roll` that moves a token off the start (0 for any)",
			func(v *variant) *int { return &v.EnterOn }, "A token leaves the start only on a roll of %d."),
		number("start", "the `cell` where tokens begin (0 is off the board)",
			func(v *variant) *int { return &v.Start }, "Tokens start on cell %d."),
		toggle("capture", "a token that comes to rest on another sends it to the start",
			func(v *variant) *bool { return &v.Capture }, "A token that comes to rest on another sends it back to the start."),
		toggle("play_on", "play on after the first win",
			func(v *variant) *bool { return &v.PlayOn }, "The game goes on after the first win."),
	}
}

func dice() Rule {
	return Rule{
		Key:     "dice",
		Usage:   "the `dice`: d6, 2d6, 2d6:max, 2d6:min, a range such as 1-15, or weights:1,1,1,1,1,3",
		Choices: []string{"d6", "2d6", "2d6:max", "2d6:min"},
		Get:     func(v variant) string { return v.Dice.String() },
		Set: func(v *variant, text string) (err error) {
			v.Dice, err = snakes.ParseDice(text)
			return err
		},
		Tell: func(v variant) string { return "Roll " + tellDice(v.Dice) + "." },
	}
}

func tellDice(dice snakes.Dice) string {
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

func withSix(sentence string, v variant) string {
	return strings.Replace(sentence, "{six}", strconv.Itoa(v.Dice.Max()), 1)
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

func toggle(key, usage string, field func(*variant) *bool, sentence string) Rule {
	return Rule{
		Key: key, Usage: usage, Switch: true,
		Get: func(v variant) string { return strconv.FormatBool(*field(&v)) },
		Set: func(v *variant, text string) (err error) {
			*field(v), err = ParseSwitch(text)
			return err
		},
		Tell: func(v variant) string { return withSix(sentence, v) },
	}
}

func number(key, usage string, field func(*variant) *int, sentence string) Rule {
	return Rule{
		Key: key, Usage: usage,
		Get: func(v variant) string { return strconv.Itoa(*field(&v)) },
		Set: func(v *variant, text string) (err error) {
			if *field(v), err = strconv.Atoi(strings.TrimSpace(text)); err != nil {
				return fmt.Errorf("%.40q is not a whole number: write one, or 0 for none", text)
			}
			return nil
		},
		Tell: func(v variant) string { return fmt.Sprintf(sentence, *field(&v)) },
	}
}

// choice takes a sentence for each value of the enumeration, in order.
func choice[E interface {
	~int
	fmt.Stringer
}](key, usage string, field func(*variant) *E, sentences ...string) Rule {
	var names []string
	for value := range E(len(sentences)) {
		names = append(names, value.String())
	}
	return Rule{
		Key: key, Usage: usage, Choices: names,
		Get: func(v variant) string { return (*field(&v)).String() },
		Set: func(v *variant, text string) error {
			on, notSwitch := ParseSwitch(text)
			for value, name := range names {
				if strings.EqualFold(strings.TrimSpace(text), name) || name == "off" && notSwitch == nil && !on {
					*field(v) = E(value)
					return nil
				}
			}
			return fmt.Errorf("%.40q is not one of its choices: write %s", text, strings.Join(names, " or "))
		},
		Tell: func(v variant) string { return withSix(sentences[*field(&v)], v) },
	}
}

// Sentences tells the dice and each house rule in force, for people at a table.
func Sentences(v snakes.Variant) []string {
	var sentences []string
	for _, rule := range All() {
		implied := rule.Key == "six_again" && v.ThreeSixes != snakes.ThreeSixesOff
		switch {
		case rule.Key == "dice", rule.IsSet(v) && !implied:
			sentences = append(sentences, rule.Tell(v))
		case rule.Key == "overshoot":
			sentences = append(sentences, "It takes the exact roll to reach the last cell.")
		}
	}
	return sentences
}

// Summary gives the dice and the house rules in force by their keys, on one line.
func Summary(v snakes.Variant) string {
	parts := []string{"dice " + v.Dice.String()}
	for _, rule := range All()[1:] {
		if rule.IsSet(v) {
			parts = append(parts, strings.TrimSuffix(rule.Key+" "+rule.Get(v), " true"))
		}
	}
	if len(parts) == 1 {
		parts = append(parts, "base rules")
	}
	return strings.Join(parts, ", ")
}
