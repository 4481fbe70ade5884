package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

const keyAdvice = `number the questions and the answers alike, with one answer to a line, or put "Answer: …" below each question`

// cutKey parts the questions from an answer key at the end, which has a heading such as "Answers".
func cutKey(lines []line) (questions, key []line) {
	for at := len(lines) - 1; at > 0; at-- {
		heading := lines[at]
		above := lines[:at]
		below := lines[at+1:]
		isAlone := isAnswerWord(heading) || announcesKey(heading, above, below)
		isOnlyAnswer := func() bool { return !slices.ContainsFunc(above, func(l line) bool { return l.kind == answer }) }
		switch {
		case heading.isMarked():
		case heading.kind == answer && (heading.label == "answers" || heading.label == "answer key") && !isAlone:
			heading.Text = heading.rest
			if isOnlyAnswer() {
				return above, append([]line{heading}, below...)
			}
			return lines, nil
		case isAlone && len(below) > 0:
			isWordInList := !slices.ContainsFunc(above, func(l line) bool { return l.isMarked() || quiz.PlainlyAsks(l.rest) })
			isOneLine := len(below) == 1 && answersOn(below[0]) == nil
			isOneAnswer := heading.kind == answer && (!isOnlyAnswer() || isOneLine)
			if isWordInList || isOneAnswer {
				return lines, nil
			}
			return above, below
		}
	}
	return lines, nil
}

func isAnswerWord(l line) bool {
	if l.kind == answer {
		return l.rest == ""
	}
	return quiz.HeadingOf(l.rest).IsAnswer()
}

var announcement = regexp.MustCompile(`(?i)\b(?:the|with|quiz|teacher'?s?) (?:answers|answer key|solutions)\W*$`)

// announcesKey knows "Here are the answers:" above as many numbered lines as there are questions.
func announcesKey(heading line, above, below []line) bool {
	isNumbered := func(l line) bool { return l.kind == numbered }
	if !announcement.MatchString(quiz.Opening(heading.Text)) {
		return false
	}
	questions := quiz.Count(above, isNumbered)
	return questions > 0 && questions == quiz.Count(below, isNumbered)
}

// "1-B, 2-C" or "1. B  2. C".
var (
	letterKey  = regexp.MustCompile(`(\d+)\s*[-.):]?\s*([A-Za-z])\b[\s,;.]*`)
	letterKeys = regexp.MustCompile(`^(?:` + letterKey.String() + `)+$`)
)

// applyKey gives each numbered answer to the question of that number.
func applyKey(items []item, key []line) error {
	byNumber := map[int][]*item{}
	for i := range items {
		byNumber[items[i].number] = append(byNumber[items[i].number], &items[i])
	}
	for _, l := range key {
		if l.kind == section {
			continue
		}
		answers := answersOn(l)
		if answers == nil {
			return text.Faultf(l.Number, "%s is in the answer key, but has no number: %s", quiz.Quoted(l.Text), keyAdvice)
		}
		for _, numbered := range answers {
			owners := byNumber[numbered.place]
			if len(owners) != 1 || owners[0].answer != "" || numbered.place == 0 {
				return text.Faultf(l.Number, "answer %d of the key does not belong to just one question: %s", numbered.place, keyAdvice)
			}
			owners[0].answer = numbered.rest
		}
	}
	return nil
}

func answersOn(l line) []line {
	if letterKeys.MatchString(l.Text) {
		var answers []line
		for _, found := range letterKey.FindAllStringSubmatch(l.Text, -1) {
			number, _ := strconv.Atoi(found[1]) // 0, which no question has, if it is huge
			answers = append(answers, line{place: number, rest: found[2]})
		}
		return answers
	}
	holdsNext := strings.Contains(l.rest, " "+strconv.Itoa(l.place+1)+l.style+" ")
	if l.place == 0 || holdsNext {
		return nil
	}
	return []line{l}
}
