// Package quiz is what the readers of questions share: the question, the draft that
// collects them with its notes, and the words of headings. The package reader picks
// among grammar, table and typed, which fill the draft.
package quiz

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes"
)

// A Question is questions.Question, which describes the fields.
type Question struct {
	Ask     string
	Answer  string
	Picture string
	Options []string
	Right   []int
	Line    int
}

// The marks that readers put into a question or an answer.
const (
	Gap = "_____" // for a missing word
	Or  = " / "   // between answers of which any will do
	And = "; "    // between answers that are all needed
)

// OnBoard puts the options below the question, and their letters into the answer.
func (q Question) OnBoard() snakes.Question {
	var asked []string
	if q.Ask != "" {
		asked = append(asked, q.Ask)
	}
	var right []string
	for i, option := range q.Options {
		lettered := string(rune('A'+i%MaxOptions)) + ") " + option
		asked = append(asked, lettered)
		if slices.Contains(q.Right, i) {
			right = append(right, lettered)
		}
	}
	answer := q.Answer
	if len(right) > 0 {
		answer = strings.Join(right, "\n")
	}
	return snakes.Question{Ask: strings.Join(asked, "\n"), Answer: answer, Picture: q.Picture}
}

// Name is what a note calls the question: its words, or else its picture.
func (q Question) Name() string { return cmp.Or(q.Ask, q.Picture) }

// HasParts reports whether it has an answer or options.
func (q Question) HasParts() bool { return q.Answer != "" || q.Options != nil }

// InFileOrder joins two lists of questions.
func InFileOrder(some, others []Question) []Question {
	all := slices.Concat(some, others)
	slices.SortStableFunc(all, func(a, b Question) int { return a.Line - b.Line })
	return all
}

// QuestionMarks are those of several scripts.
const QuestionMarks = "?？؟"

// PlainlyAsks reports whether text ends as only a question or a sum does.
func PlainlyAsks(text string) bool {
	text = strings.TrimRight(text, ` _.…"”'’)»`)
	return text != strings.TrimRight(text, QuestionMarks+"=")
}

// IsGap reports whether text is only a place to write an answer in.
func IsGap(text string) bool {
	return strings.Trim(text, " _.…□"+QuestionMarks) == ""
}
