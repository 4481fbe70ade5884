package typed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// cutKey parts the questions from an answer key at the end, which has a heading such as "Answers".
func cutKey(lines []line) (questions, key []line) {
	for at := len(lines) - 1; at > 0; at-- {
		heading := lines[at]
		above := lines[:at]
		below := lines[at+1:]
		isAlone := isAnswerWord(heading) || announcesKey(heading, above, below)
		namesSeveral := heading.kind == answer && (heading.label == "answers" || heading.label == "answer key")
		switch {
		case heading.isMarked():
		case namesSeveral && !isAlone: // the key starts on the heading's own line
			if hasAnswer(above) {
				return lines, nil
			}
			heading.Text = heading.rest
			return above, append([]line{heading}, below...)
		case isAlone && len(below) > 0:
			isWordInList := !slices.ContainsFunc(above, func(l line) bool { return l.isMarked() || quiz.PlainlyAsks(l.rest) })
			isOneLine := len(below) == 1 && below[0].kind == plain && !letterKeys.MatchString(below[0].Text)
			last := below[len(below)-1]
			endsInBlank := last.kind == answer && last.rest == "" // as a worksheet does, and no key
			isOneAnswer := heading.kind == answer && (hasAnswer(above) || isOneLine || endsInBlank)
			if isWordInList || isOneAnswer {
				return lines, nil
			}
			return above, below
		}
	}
	return lines, nil
}

func hasAnswer(lines []line) bool {
	return slices.ContainsFunc(lines, func(l line) bool { return l.kind == answer })
}

func isAnswerWord(l line) bool {
	if l.kind == answer {
		return l.rest == ""
	}
	return quiz.HeadingOf(l.rest).IsAnswer()
}

var announcement = lazy.Compile(`(?i)\b(?:the|with|quiz|teacher'?s?) (?:answers|answer key|solutions)\W*$`)

// announcesKey knows "Here are the answers:" above as many numbered lines as there are questions.
func announcesKey(heading line, above, below []line) bool {
	if !announcement.MatchString(quiz.Opening(heading.Text)) {
		return false
	}
	questions := quiz.Count(above, line.isNumbered)
	return questions > 0 && questions == quiz.Count(below, line.isNumbered)
}

// "1-B, 2-C" or "1. B  2. C".
var (
	letterKey  = lazy.Compile(`([1-9]\d{0,3})\s*[-.):]?\s*([A-Za-z])\b[\s,;.]*`)
	letterKeys = lazy.Compile(`^(?:` + letterKey.String() + `)+$`)
)

// applyKey gives each numbered answer to the question of that number. Where the numbers
// start again, as in rounds, the key has to answer every question, in order.
func applyKey(items []item, key []line) error {
	var answers []line
	for _, l := range key {
		own := answersOn(l)
		if own == nil {
			return text.Fault{Line: l.Number, Err: say.New("reading.key_line", quiz.Quoted(l.Text))}
		}
		answers = append(answers, own...)
	}
	isInStep := slices.EqualFunc(items, answers, func(it item, said line) bool { return it.number == said.place })
	for at, said := range answers {
		hasNumber := func(it item) bool { return it.number == said.place }
		if !isInStep {
			at = slices.IndexFunc(items, hasNumber)
		}
		hasOneQuestion := isInStep || quiz.Count(items, hasNumber) == 1
		if !hasOneQuestion || items[at].answer != "" {
			return text.Fault{Line: said.Number, Err: say.New("reading.key_number", said.place)}
		}
		items[at].answer = said.rest
	}
	return nil
}

// withoutHeadings takes from a key what only parts it, such as the name of a round. That
// shows the same line among the questions to be a heading too.
func withoutHeadings(d *quiz.Draft, key, questions []line) []line {
	nameOf := func(l line) string {
		name, _, _ := strings.Cut(quiz.WithoutInstruction(quiz.Opening(l.Text)), ":")
		return name
	}
	if key == nil {
		return nil
	}
	placeOfName := map[string]int{}
	for at, l := range questions {
		if l.kind == plain {
			placeOfName[nameOf(l)] = at
		}
	}
	return slices.DeleteFunc(key, func(l line) bool {
		at, isRepeated := placeOfName[nameOf(l)]
		switch {
		case l.kind == plain && isRepeated && answersOn(l) == nil:
			questions[at].kind = section
		case l.kind != section:
			return false
		}
		d.LeaveOut(l.Number, notAQuestion, l.Text)
		return true
	})
}

// In a key, a dash or just a space after the number will do.
var looseAnswer = lazy.Compile(`^([1-9]\d{0,3})(?: ?[-–:])? +(\S.*)`)

func answersOn(l line) []line {
	if letterKeys.MatchString(l.Text) {
		var answers []line
		for _, found := range letterKey.FindAllStringSubmatch(l.Text, -1) {
			number, _ := strconv.Atoi(found[1]) // it has four digits at most
			answers = append(answers, line{Line: l.Line, place: number, rest: found[2]})
		}
		return answers
	}
	loose := looseAnswer.FindStringSubmatch(l.Text)
	if l.place == 0 && loose != nil {
		l.place, _ = strconv.Atoi(loose[1]) // it has four digits at most
		l.rest = loose[2]
	}
	holdsNext := strings.Contains(l.rest, " "+strconv.Itoa(l.place+1)+l.style+" ")
	if l.place == 0 || holdsNext {
		return nil
	}
	return []line{l}
}
