package quiz

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// The limits of a file of questions, and of a lesson.
const (
	MaxQuestions = 2000
	MaxLetters   = 1000 // what a card holds
)

// A flaw is what keeps a question off a board.
type flaw int

const (
	flawless flaw = iota
	empty
	tooLong
	notPlain
)

func (q Question) flaw(maxLetters int) flaw {
	parts := append([]string{q.Ask, q.Answer}, q.Options...)
	isTooLong := func(part string) bool { return utf8.RuneCountInString(part) > maxLetters }
	switch {
	case strings.TrimSpace(q.Ask) == "" && q.Picture == "":
		return empty
	case slices.ContainsFunc(parts, isTooLong):
		return tooLong
	case !All(parts, words.ArePlainLines):
		return notPlain
	}
	return flawless
}

func (q Question) opening() string { return fmt.Sprintf("%.30q", q.Name()) }

func (q Question) check(maxLetters int) error {
	switch q.flaw(maxLetters) {
	case empty:
		return say.New("reading.question_empty")
	case tooLong:
		return say.Refuse(snakes.ErrLimit, "reading.question_too_long", q.opening(), maxLetters)
	case notPlain:
		return say.New("reading.question_control", q.opening())
	default:
		return nil
	}
}

// CheckQuestion says what keeps a question off a board: "the question is empty: …". The error is a [say.Text].
func CheckQuestion(maxLetters int, question snakes.Question) error {
	return fromBoard(question).check(maxLetters)
}

// CheckNumbered is [CheckQuestion] for one of several: "question 3 is empty: …".
func CheckNumbered(maxLetters, number int, question snakes.Question) error {
	q := fromBoard(question)
	switch q.flaw(maxLetters) {
	case empty:
		return say.New("reading.numbered_empty", number)
	case tooLong:
		return say.Refuse(snakes.ErrLimit, "reading.numbered_too_long", number, q.opening(), maxLetters)
	case notPlain:
		return say.New("reading.numbered_control", number, q.opening())
	default:
		return nil
	}
}

func fromBoard(question snakes.Question) Question {
	return Question{Ask: question.Ask, Answer: question.Answer, Picture: question.Picture}
}
