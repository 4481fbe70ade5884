package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

var errNoneRight = say.New("reading.gift_none_right")

// A giftAnswer has the share of the marks that it earns, in percent.
type giftAnswer struct {
	text     string
	weight   float64
	isOption bool // it is marked with ~, as only options are
}

const fullMarks = 100

func (a giftAnswer) isFull() bool { return a.weight >= fullMarks }

// giftAnswers fills in a question from what stands between its braces, or says why
// it is left out if a board cannot ask it.
func giftAnswers(q *quiz.Question, source string, shown func(string) string) (unfit say.Text, _ error) {
	source, _, _ = strings.Cut(source, "####") // feedback on the whole question
	source = strings.TrimSpace(source)
	numbers, isNumerical := strings.CutPrefix(source, "#")
	if isNumerical {
		answers := splitAnswers("=" + strings.TrimLeft(numbers, "= \n"))
		return nil, takeBestAnswers(q, answers, func(number string) string { return inWords(shown(number)) })
	}
	verdict, _, _ := strings.Cut(source, "#")
	switch strings.TrimSpace(verdict) {
	case "":
		return say.New("reading.left_out_essay"), nil
	case "T", "TRUE":
		q.Answer = "True"
		return nil, nil
	case "F", "FALSE":
		q.Answer = "False"
		return nil, nil
	}
	answers := splitAnswers(source)
	hasOptions := slices.ContainsFunc(answers, func(a giftAnswer) bool { return a.isOption })
	hasPairs := slices.ContainsFunc(answers, func(a giftAnswer) bool { return strings.Contains(a.text, "->") })
	switch {
	case hasOptions:
		return nil, takeOptions(q, answers, shown)
	case hasPairs && len(answers) > 1:
		return say.New("reading.left_out_matching"), nil
	}
	return nil, takeBestAnswers(q, answers, shown)
}

var giftWeight = lazy.Compile(`^%(-?\d+(?:\.\d*)?)%`)

func splitAnswers(source string) []giftAnswer {
	var answers []giftAnswer
	parts := answerParts(strings.TrimSpace(source))
	for _, part := range parts {
		answer := giftAnswer{isOption: part[0] == '~'}
		isOnlyOne := len(parts) == 1 && !answer.isOption // which needs no mark
		if part[0] == '=' || isOnlyOne {
			answer.weight = fullMarks
		}
		part = strings.TrimSpace(strings.TrimLeft(part, "=~"))
		weight := giftWeight.FindStringSubmatch(part)
		if weight != nil {
			answer.weight, _ = strconv.ParseFloat(weight[1], 64) // it has the form of a number
			part = part[len(weight[0]):]
		}
		answer.text, _, _ = strings.Cut(part, "#") // feedback follows
		answers = append(answers, answer)
	}
	return answers
}

var (
	markAtLineStart = lazy.Compile(`\n[=~]`)
	markBeforeWord  = lazy.Compile(`^ [=~]\S`)
)

// answerParts cuts before each = and ~. Where answers have a line each, a sign inside a sum
// is no mark: taking it for one would make a further right answer.
func answerParts(source string) []string {
	haveOwnLines := markAtLineStart.MatchString(source)
	var parts []string
	start := 0
	for at := 1; at < len(source) && len(parts) <= quiz.MaxOptions; at++ {
		if source[at] != '=' && source[at] != '~' {
			continue
		}
		if !haveOwnLines || source[at-1] == '\n' || markBeforeWord.MatchString(source[at-1:]) {
			parts = append(parts, source[start:at])
			start = at
		}
	}
	if source != "" {
		parts = append(parts, source[start:])
	}
	return parts
}

// takeOptions counts those with full marks as right. If there are none, all that earn any are needed.
func takeOptions(q *quiz.Question, answers []giftAnswer, shown func(string) string) error {
	anyIsFull := slices.ContainsFunc(answers, giftAnswer.isFull)
	for i, answer := range answers {
		q.Options = append(q.Options, shown(answer.text))
		isNeededPart := !anyIsFull && answer.weight > 0
		if answer.isFull() || isNeededPart {
			q.Right = append(q.Right, i)
		}
	}
	if q.Right == nil {
		return errNoneRight
	}
	return nil
}

func takeBestAnswers(q *quiz.Question, answers []giftAnswer, shown func(string) string) error {
	best := 0.0
	for _, answer := range answers {
		best = max(best, answer.weight)
	}
	var accepted []string
	for _, answer := range answers {
		if answer.weight == best && best > 0 {
			accepted = append(accepted, shown(answer.text))
		}
	}
	q.Answer = strings.Join(accepted, quiz.Or)
	if q.Answer == "" {
		return errNoneRight
	}
	return nil
}

// inWords writes out a range, "1..5", or a tolerance, "3:2".
func inWords(number string) string {
	value, tolerance, _ := strings.Cut(number, ":")
	if strings.Trim(tolerance, "0. ") != "" {
		return strings.TrimSpace(value) + " ± " + strings.TrimSpace(tolerance)
	}
	return strings.Replace(strings.TrimSpace(value), "..", " to ", 1)
}
