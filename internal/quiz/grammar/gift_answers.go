package grammar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

var errNoneRight = say.New("reading.gift_none_right")

// A giftAnswer has the share of the marks that it earns, in percent.
type giftAnswer struct {
	text   string
	weight float64
	tilde  bool
}

// giftAnswers fills in a question from what stands between its braces, or says why
// it is left out if a board cannot ask it.
func giftAnswers(q *quiz.Question, source string, shown func(string) string) (unfit say.Text, _ error) {
	source, _, _ = strings.Cut(source, "####") // feedback on the whole question
	source = strings.TrimSpace(source)
	numbers, isNumerical := strings.CutPrefix(source, "#")
	if isNumerical {
		return nil, bestAnswers(q, splitAnswers("="+strings.TrimLeft(numbers, "= \n")), func(number string) string { return inWords(shown(number)) })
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
	switch {
	case slices.ContainsFunc(answers, func(a giftAnswer) bool { return a.tilde }):
		return nil, options(q, answers, shown)
	case len(answers) > 1 && slices.ContainsFunc(answers, func(a giftAnswer) bool { return strings.Contains(a.text, "->") }):
		return say.New("reading.left_out_matching"), nil
	}
	return nil, bestAnswers(q, answers, shown)
}

var giftWeight = regexp.MustCompile(`^%(-?\d+(?:\.\d*)?)%`)

func splitAnswers(source string) []giftAnswer {
	var answers []giftAnswer
	parts := answerParts(strings.TrimSpace(source))
	for _, part := range parts {
		answer := giftAnswer{tilde: part[0] == '~'}
		isOnlyOne := len(parts) == 1 && !answer.tilde // which needs no mark
		if part[0] == '=' || isOnlyOne {
			answer.weight = 100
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
	markAtLineStart = regexp.MustCompile(`\n[=~]`)
	markBeforeWord  = regexp.MustCompile(`^ [=~]\S`)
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

// options takes those with full marks for right. If there are none, all that earn any are needed.
func options(q *quiz.Question, answers []giftAnswer, shown func(string) string) error {
	anyIsFull := slices.ContainsFunc(answers, func(a giftAnswer) bool { return a.weight >= 100 })
	for i, answer := range answers {
		q.Options = append(q.Options, shown(answer.text))
		if answer.weight >= 100 || !anyIsFull && answer.weight > 0 {
			q.Right = append(q.Right, i)
		}
	}
	if q.Right == nil {
		return errNoneRight
	}
	return nil
}

func bestAnswers(q *quiz.Question, answers []giftAnswer, shown func(string) string) error {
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
