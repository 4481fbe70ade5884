// Package grammar reads the forms of questions that other programs define: Moodle's Aiken
// and GIFT, and Anki's text export. A file in one of them is read by its rules alone.
package grammar

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
)

var (
	aikenOption = lazy.Compile(`^([A-Z])[.)][ \t]+(.*\S)`)
	aikenAnswer = lazy.Compile(`^ANSWER:\s*([A-Z])\s*$`)
)

// Aiken returns the questions, or nil unless all the lines are in that form: a question on
// one line, options lettered from A, and "ANSWER:" with a letter.
func Aiken(lines []quiz.Line) []quiz.Question {
	var questions []quiz.Question
	for len(lines) > 0 {
		q := quiz.Question{Ask: lines[0].Text, Line: lines[0].Number}
		q.Options = aikenOptions(lines[1:])
		lines = lines[1+len(q.Options):]
		if len(q.Options) < 2 || len(lines) == 0 || strings.HasPrefix(q.Ask, "ANSWER:") {
			return nil
		}
		answer := aikenAnswer.FindStringSubmatch(lines[0].Text)
		if answer == nil || placeOf(answer[1]) >= len(q.Options) {
			return nil
		}
		q.Right = []int{placeOf(answer[1])}
		questions = append(questions, q)
		lines = lines[1:]
	}
	return questions
}

func aikenOptions(lines []quiz.Line) []string {
	var options []string
	for _, line := range lines {
		option := aikenOption.FindStringSubmatch(line.Text)
		if option == nil || placeOf(option[1]) != len(options) {
			break
		}
		options = append(options, option[2])
	}
	return options
}

func placeOf(letter string) int { return int(letter[0] - 'A') }
