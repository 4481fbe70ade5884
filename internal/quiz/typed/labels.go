package typed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

// A label's words, its number, and its mark. Only an abbreviation ends in a full stop.
var labelMark = lazy.Compile(`^(\pL[\pL\pM]{0,15}(?: \pL[\pL\pM]{0,15}){0,2})(?:[. ]?(\p{Nd}{1,4}))?(\s?[:：]-?|[.)]-?(?:\s|$)|\s?[-–—=/]\s|\s|$)\s*`)

// What a chat puts before a label: a tick, an arrow, or the star of italics.
var decoration = lazy.Compile(`^[\p{So}\x{fe0f}→⇒>*_]{1,3} *`)

var answerSentence = lazy.Compile(`^(?:The )?(?:[cC]orrect |[rR]ight )?[aA]nswer is:? +`)

// The first letters of "question" and "answer" in several languages.
var (
	askInitials    = []string{"q", "p", "f", "v", "س", "प्र"}
	answerInitials = []string{"a", "r", "ج", "उ"}
)

// withLabel returns a line with the kind that its label would give it, and whether it has the shape of one.
func withLabel(l line) (line, bool) {
	content := l.rest[len(decoration.FindString(quiz.Opening(l.rest))):]
	if strings.HasPrefix(l.rest, "*") || strings.HasPrefix(l.rest, "_") {
		content = strings.TrimSuffix(strings.Replace(content, ":"+l.rest[:1], ":", 1), l.rest[:1])
	}
	sentence := answerSentence.FindString(quiz.Opening(content))
	if sentence != "" && !quiz.PlainlyAsks(content) {
		content = "Answer: " + content[len(sentence):]
	}
	found := labelMark.FindStringSubmatch(quiz.Opening(content))
	if found == nil {
		return l, false
	}
	start := label{word: found[1], number: found[2], mark: found[3], rest: content[len(found[0]):]}
	with := line{Line: l.Line, kind: start.kind(), rest: start.rest, label: strings.ToLower(start.word), style: "label"}
	if with.kind == plain {
		return l, strings.TrimSpace(start.mark) != "" && !start.hasStop() && start.rest != ""
	}
	with.place, _ = strconv.Atoi(text.PlainDigits(start.number)) // 0 if there is none
	return with, true
}

// A label is the start of a line in its parts: "Question", "3", ": ".
type label struct{ word, number, mark, rest string }

const longestAbbreviation = len("ques")

func (l label) hasStop() bool {
	return strings.ContainsAny(l.mark, ".)") && (len(l.word) <= longestAbbreviation || l.number != "")
}

func (l label) kind() kind {
	word := strings.ToLower(l.word)
	heading := quiz.HeadingOf(word)
	hasColon := strings.ContainsAny(l.mark, ":：")
	isClosed := hasColon || l.hasStop()
	isOnlyNumbered := l.number != "" && strings.TrimSpace(l.mark) == "" && (word == "q" || l.rest == "")
	isRespuesta := l.word == "R" && (l.mark == "= " || l.mark == "/ ")
	isSolucion := word == "sol" && l.hasStop()
	switch {
	case heading.Role == quiz.Asks && (isClosed || isOnlyNumbered):
		return labelled
	case word == "key" && quiz.PlainlyAsks(l.rest):
		return plain
	case heading.IsAnswer() && (isClosed || strings.ContainsAny(l.mark, "-–—=")):
		return answer
	case slices.Contains(answerInitials, word) && isClosed, isRespuesta, isSolucion:
		return answer
	case !hasColon:
		return plain
	case heading.Role == quiz.ShowsFront, slices.Contains(askInitials, word):
		return labelled
	case heading.Role == quiz.ShowsBack:
		return answer
	case heading.Role == quiz.Explains:
		return aside
	}
	return plain
}

// markLabels marks "Q:", "Answer:" and the like, unless the list is one of words and
// their meanings, in which "key: llave" is a line like any other.
func markLabels(lines []line) {
	marked := make([]line, len(lines))
	others := 0
	uses := map[string]int{}
	anyRepeats := false
	for i, l := range lines {
		with, hasShape := withLabel(l)
		marked[i] = with
		if with.kind != l.kind {
			uses[with.label]++
			anyRepeats = anyRepeats || uses[with.label] > 1
		} else if hasShape && !quiz.PlainlyAsks(l.Text) {
			others++
		}
	}
	isVocabulary := 2*others > len(lines) && !anyRepeats
	if isVocabulary {
		return
	}
	hasAnswers := hasAnswer(marked)
	hasAsks := slices.ContainsFunc(marked, func(l line) bool { return l.kind == labelled })
	for i, with := range marked {
		if countsAsLabel(with, lines[i], i == 0, hasAsks, hasAnswers) {
			lines[i] = with
		}
	}
}

func countsAsLabel(with, without line, isFirst, hasAsks, hasAnswers bool) bool {
	switch {
	case without.kind == lettered:
		return false
	case with.kind == labelled:
		return hasAnswers || with.place > 0 || with.label == "q" || with.label == "question"
	case without.kind == numbered, isFirst:
		return false
	case with.kind == aside:
		return hasAnswers
	case with.kind == answer && !hasAsks: // "Solution: is it acid?", or "A. Smith wrote what"
		isInitial := len(with.label) == 1 && strings.HasPrefix(with.Text[1:], ".")
		isBack := quiz.HeadingOf(with.label).Role == quiz.ShowsBack
		return !isInitial && !isBack && !quiz.PlainlyAsks(with.rest)
	}
	return true
}

// markBlankAnswers tells an "Answer:" that a pupil fills in from one whose text is on the next line.
func markBlankAnswers(lines []line) {
	for at, l := range lines {
		if l.kind != answer || l.rest != "" {
			continue
		}
		hasTextBelow := at+1 < len(lines) && lines[at+1].kind == plain
		thatIsAQuestion := at+2 < len(lines) && lines[at+2].isPart()
		if !hasTextBelow || thatIsAQuestion {
			lines[at].rest = quiz.Gap
		}
	}
}

// What may be an answer's label of two words, or of one, after a question on the same line.
var labelsInside = []*lazy.Regexp{
	lazy.Compile(`(\S)\s+([(\[]?)(\pL[\pL\pM]* \pL[\pL\pM]*)(?:\s?[:：]| [-–] )\s*`),
	lazy.Compile(`(\S)\s+([(\[]?)(\pL[\pL\pM]*)(?:\s?[:：]| [-–] )\s*`),
}

// cutAnswer parts "What is 5 × 4? Answer: 20". It reports whether it did.
func cutAnswer(content string, isLabelled bool) (ask, said string, found bool) {
	const mostTries = 5
	if len(content) > farPastAnyLimit || !strings.ContainsAny(content, ":：-–") {
		return content, "", false
	}
	var places [][]int
	for _, label := range labelsInside {
		places = append(places, label.FindAllStringSubmatchIndex(content, mostTries)...)
	}
	for _, at := range places {
		// The groups are the question's last sign, any bracket, and the label.
		ask = content[:at[3]]
		isBracketed := at[5] > at[4]
		words := content[at[6]:at[7]]
		said = content[at[1]:]
		isLabel := quiz.HeadingOf(words).IsAnswer() || isLabelled && words == "A"
		if isBracketed {
			said = strings.TrimSuffix(strings.TrimSuffix(said, ")"), "]")
		}
		isWhole := strings.ContainsAny(ask, quiz.QuestionMarks) || quiz.PlainlyAsks(ask) || strings.HasSuffix(ask, ".")
		hasEnded := isBracketed || words == "A" || isWhole
		isAnswer := !quiz.PlainlyAsks(said) && !quiz.IsGap(said)
		if isLabel && hasEnded && isAnswer {
			return ask, said, true
		}
	}
	return content, "", false
}
