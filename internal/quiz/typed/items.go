package typed

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// An item is a question while its lines are collected.
type item struct {
	line    int
	number  int
	ask     string
	options []line
	answer  string
	last    kind // of its last line with a mark
}

// awaitsText reports whether its last line was only a number or a label.
func (it item) awaitsText() bool {
	awaitsAnswer := it.last == answer && it.answer == ""
	return it.ask == "" || awaitsAnswer
}

func (l *list) questions() ([]quiz.Question, error) {
	var questions []quiz.Question
	var choices []quiz.Choice
	ways := []quiz.Way{quiz.ByLetter, quiz.ByText}
	for _, it := range l.items {
		typedAsk := it.ask
		it.takeLetterInBrackets()
		if it.ask != typedAsk {
			l.draft.Remark(it.line, say.New("reading.remark_letter_in_brackets"), typedAsk)
		}
		choice, starred := it.choice()
		for _, place := range starred {
			l.draft.Remark(it.options[place].Number, say.New("reading.remark_star"), it.options[place].Text)
		}
		switch {
		case it.ask == "" && it.answer == "" && it.options == nil:
			l.draft.LeaveOut(it.line, say.New("reading.left_out_only_number"), "")
		case it.options == nil:
			questions = append(questions, l.withAnswerInside(it))
		case it.answer == "" || l.draft.Told.Answer == quiz.None:
			questions = append(questions, choice.Question(starred))
		case !tellsOption(choice):
			l.draft.Remark(it.line, say.New("reading.remark_not_an_option"), it.answer)
			questions = append(questions, it.asTyped())
		default:
			choices = append(choices, choice)
			if text.HasDigit(it.options[0].label) {
				ways = quiz.AllWays()
			}
		}
	}
	settled, err := l.draft.Settle(choices, ways...)
	return quiz.InFileOrder(questions, settled), err
}

var letterInBrackets = lazy.Compile(`\s*[(（\[] ?([A-F]) ?[)）\]]$`)

// takeLetterInBrackets takes the answer off "Which is hottest? (B)", above its options.
func (it *item) takeLetterInBrackets() {
	if it.options == nil || it.answer != "" {
		return
	}
	found := letterInBrackets.FindStringSubmatch(it.ask)
	if found != nil {
		it.ask = strings.TrimSuffix(it.ask, found[0])
		it.answer = found[1]
	}
}

func (it item) choice() (choice quiz.Choice, starred []int) {
	choice = quiz.Choice{Line: it.line, Ask: it.ask, Key: it.answer}
	for place, offered := range it.options {
		choice.Options = append(choice.Options, quiz.Option{Label: offered.label, Text: offered.rest})
		if offered.starred {
			starred = append(starred, place)
		}
	}
	return choice, starred
}

func (l *list) withAnswerInside(it item) quiz.Question {
	q := quiz.Question{Ask: it.ask, Answer: it.answer, Line: it.line}
	if q.Answer != "" || l.draft.Told.Separator != "" {
		return q
	}
	var found bool
	q.Ask, q.Answer, found = cutAnswer(it.ask, it.last == labelled)
	if found {
		l.draft.Remark(it.line, say.New("reading.remark_split_at_word"), it.ask)
	}
	return q
}

// tellsOption reports whether an answer is meant to. Lettered lines may also be a dialogue, or the parts of a question.
func tellsOption(choice quiz.Choice) bool {
	isBareLetter := quiz.HeadingOf(choice.Key).Role == quiz.Offers && !text.HasDigit(choice.Key)
	fitsAsNumber := text.HasDigit(choice.Options[0].Label) && quiz.ByNumber.Fits(choice)
	return isBareLetter || fitsAsNumber || quiz.ByLetter.Fits(choice) || quiz.ByText.Fits(choice)
}

func (it item) asTyped() quiz.Question {
	q := quiz.Question{Ask: it.ask, Answer: it.answer, Line: it.line}
	for _, lettered := range it.options {
		q.Ask = joined(q.Ask, lettered.Text)
	}
	return q
}
