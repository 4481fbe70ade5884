package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	return slices.DeleteFunc(slices.Clone(ways), func(w Way) bool { return !w.FitsAll(choices) && (w != ByText || !textNearlyFits) })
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
			err := text.Faultf(c.Line, `the answer %s may be one option's %s or another's %s: write the right one's letter and text, as in "B) Paris"`, Quoted(c.Key), rightWay, way)
			return nil, d.Refuse(err, fmt.Sprintf("go by %s and not by %s", rightWay, way), func(c *Corrections) { c.RightBy = string(rightWay) })
		}
	}
	switch {
	case c.Key == "":
		return nil, text.Faultf(c.Line, "nothing says which option of %s is right: write %s", Quoted(c.Ask), c.advice(d.Told))
	case right == nil:
		return nil, text.Faultf(c.Line, "the answer %s does not tell one of the options of %s: write %s", Quoted(c.Key), Quoted(c.Ask), c.advice(d.Told))
	}
	return right, nil
}

// advice gives a letter of the options' own, which may be of another alphabet.
func (c Choice) advice(told Corrections) string {
	if told.RightBy != "" {
		return "the right one's " + told.RightBy
	}
	return fmt.Sprintf("the right one's text, or just %s for the first; put commas between several", cmp.Or(strings.ToUpper(c.Options[0].Label), "A"))
}

func (d *Draft) remarkOnKey(c Choice, right []int, likely, ways []Way) {
	for _, way := range ways {
		other := way.find(c)
		if other != nil && !slices.Equal(other, right) {
			d.Remark(c.Line, fmt.Sprintf("the answer is taken for an option's %s, as on the other lines, though it is another's %s too", likely[0], way), c.Key)
		}
	}
	const longestLabel = len("Option B) ().")
	hasReason := len(right) == 1 && len(c.Key) > len(c.Options[right[0]].Text)+longestLabel
	if hasReason {
		d.Remark(c.Line, "only the right option is kept of the answer", c.Key)
	}
}
