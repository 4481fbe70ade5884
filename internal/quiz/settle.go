package quiz

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// Fits reports whether the key tells an option in this way.
func (w Way) Fits(c Choice) bool { return w.find(c) != nil }

// FitsAll reports whether every key does.
func (w Way) FitsAll(choices []Choice) bool {
	return len(choices) > 0 && !slices.ContainsFunc(choices, func(c Choice) bool { return !w.Fits(c) })
}

// Settle finds each question's right options, in the way that the draft is told, or else in
// one of the given ones. It refuses a key that fits in no way, or in two that disagree.
func (d *Draft) Settle(choices []Choice, ways ...Way) ([]Question, error) {
	if d.Told.RightBy != "" {
		ways = []Way{Way(d.Told.RightBy)}
	}
	likely := likelyWays(choices, ways)
	var questions []Question
	for _, c := range choices {
		right, err := d.settle(c, likely)
		if err != nil {
			return nil, err
		}
		d.remarkOnKey(c, right, likely, ways)
		questions = append(questions, c.Question(right))
	}
	return questions, nil
}

// likelyWays keeps those that fit every key, if any does. The text stays too if it fits
// nearly all: small answers fit as numbers by chance, and one slip must not turn the key round.
func likelyWays(choices []Choice, ways []Way) []Way {
	if !slices.ContainsFunc(ways, func(w Way) bool { return w.FitsAll(choices) }) {
		return ways
	}
	textNearlyFits := 4*Count(choices, ByText.Fits) >= 3*len(choices)
	var likely []Way
	for _, way := range ways {
		if way.FitsAll(choices) || way == ByText && textNearlyFits {
			likely = append(likely, way)
		}
	}
	return likely
}

func (d *Draft) settle(c Choice, ways []Way) ([]int, error) {
	var right []int
	var rightWay Way
	for _, way := range ways {
		found := way.find(c)
		switch {
		case found == nil:
		case right == nil:
			right = found
			rightWay = way
		case !slices.Equal(found, right):
			return nil, d.refuseTwoWays(c, rightWay)
		}
	}
	if right != nil {
		return right, nil
	}
	name := Quoted(c.Question(nil).Name())
	if c.Key == "" {
		return nil, text.Fault{Line: c.Line, Err: say.New("reading.no_key", name, c.advice(d.Told))}
	}
	return nil, text.Fault{Line: c.Line, Err: say.New("reading.bad_key", Quoted(c.Key), name, c.advice(d.Told))}
}

// refuseTwoWays is for a key that is also another option's text. No key is both a letter and a number.
func (d *Draft) refuseTwoWays(c Choice, way Way) error {
	cause := say.New("reading.letter_or_text", Quoted(c.Key))
	offer := say.New("reading.offer_by_letter")
	if way == ByNumber {
		cause = say.New("reading.number_or_text", Quoted(c.Key))
		offer = say.New("reading.offer_by_number")
	}
	return d.Refuse(text.Fault{Line: c.Line, Err: cause}, offer, func(c *Corrections) { c.RightBy = string(way) })
}

// advice gives a letter of the options' own, which may be of another alphabet.
func (c Choice) advice(told Corrections) say.Text {
	switch Way(told.RightBy) {
	case ByLetter:
		return say.New("reading.write_letter")
	case ByNumber:
		return say.New("reading.write_number")
	case ByText:
		return say.New("reading.write_text")
	}
	return say.New("reading.write_text_or_letter", cmp.Or(strings.ToUpper(c.Options[0].Label), "A"))
}

func (d *Draft) remarkOnKey(c Choice, right []int, likely, ways []Way) {
	for _, way := range ways {
		other := way.find(c)
		if other != nil && !slices.Equal(other, right) {
			d.Remark(c.Line, remarkOnWays(likely[0], way), c.Key)
		}
	}
	const longestLabel = len("Option B) ().")
	hasReason := len(right) == 1 && len(c.Key) > len(c.Options[right[0]].Text)+longestLabel
	if hasReason {
		d.Remark(c.Line, say.New("reading.remark_only_option_kept"), c.Key)
	}
}

// remarkOnWays takes two ways, of which one is the text.
func remarkOnWays(taken, other Way) say.Text {
	switch {
	case taken == ByLetter:
		return say.New("reading.remark_letter_not_text")
	case taken == ByNumber:
		return say.New("reading.remark_number_not_text")
	case other == ByLetter:
		return say.New("reading.remark_text_not_letter")
	}
	return say.New("reading.remark_text_not_number")
}
