package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

// A label's words, its number, and its mark. Only an abbreviation ends in a full stop.
var labelMark = regexp.MustCompile(`^(\pL[\pL\pM]{0,15}(?: \pL[\pL\pM]{0,15}){0,2})(?:[. ]?(\p{Nd}{1,4}))?(\s?[:：]-?|[.)]-?(?:\s|$)|\s?[-–—=/]\s|\s|$)\s*`)

// What a chat puts before a label: a tick, an arrow, or the star of italics.
var decoration = regexp.MustCompile(`^[\p{So}\x{fe0f}→⇒>*_]{1,3} *`)

// The first letters of "question" and "answer" in several languages.
var (
	askInitials    = []string{"q", "p", "f", "v"}
	answerInitials = []string{"a", "r"}
)

// withLabel returns a line with the kind that its label would give it, and whether it has the shape of one.
func withLabel(l line) (line, bool) {
	content := l.rest[len(decoration.FindString(quiz.Opening(l.rest))):]
	if strings.HasPrefix(l.rest, "*") || strings.HasPrefix(l.rest, "_") {
		content = strings.TrimSuffix(strings.Replace(content, ":"+l.rest[:1], ":", 1), l.rest[:1])
	}
	found := labelMark.FindStringSubmatch(quiz.Opening(content))
	if found == nil {
		return l, false
	}
	word := strings.ToLower(found[1])
	number := found[2]
	mark := strings.TrimSpace(found[3])
	isColon := strings.ContainsAny(mark, ":：")
	isStop := strings.ContainsAny(mark, ".)") && (len(word) <= 4 || number != "")
	heading := quiz.HeadingOf(word)
	isOnlyNumbered := number != "" && mark == "" && (word == "q" || len(found[0]) == len(content))
	isReply := found[1] == "R" && (found[3] == "= " || found[3] == "/ ") // for "respuesta"; in physics, R has a space after it
	with := line{Line: l.Line, rest: content[len(found[0]):], label: word, style: "label"}
	with.place, _ = strconv.Atoi(text.PlainDigits(number)) // 0 if there is none
	switch {
	case heading.Role == quiz.Asks && (isColon || isStop || isOnlyNumbered), heading.Role == quiz.ShowsFront && isColon:
		with.kind = labelled
	case word == "key" && quiz.PlainlyAsks(with.rest):
		return l, true
	case heading.IsAnswer() && (isColon || isStop || strings.ContainsAny(mark, "-–—=")):
		with.kind = answer
	case slices.Contains(askInitials, word) && isColon:
		with.kind = labelled
	case slices.Contains(answerInitials, word) && (isColon || isStop), word == "sol" && mark == ".", isReply:
		with.kind = answer
	case heading.Role == quiz.ShowsBack && isColon:
		with.kind = answer
	case heading.Role == quiz.Explains && isColon:
		with.kind = aside
	default:
		return l, mark != "" && !isStop && with.rest != ""
	}
	return with, true
}

// markLabels marks "Q:", "Answer:" and the like, unless the list is one of words and
// their meanings, in which "key: llave" is a line like any other.
func markLabels(lines []line) {
	marked := make([]line, len(lines))
	others := 0
	for i, l := range lines {
		with, hasShape := withLabel(l)
		isUnknown := with.kind == l.kind
		if hasShape && isUnknown {
			others++
		}
		marked[i] = with
	}
	if 2*others > len(lines) {
		return
	}
	hasAnswers := slices.ContainsFunc(marked, func(l line) bool { return l.kind == answer })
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
		thatIsAQuestion := at+2 < len(lines) && (lines[at+2].kind == answer || lines[at+2].kind == option)
		if !hasTextBelow || thatIsAQuestion {
			lines[at].rest = quiz.Gap
		}
	}
}

// What may be an answer's label of two words, or of one, after a question on the same line.
var labelsInside = []*regexp.Regexp{
	regexp.MustCompile(`(\S)\s+([(\[]?)(\pL[\pL\pM]* \pL[\pL\pM]*)\s?[:：]\s*`),
	regexp.MustCompile(`(\S)\s+([(\[]?)(\pL[\pL\pM]*)\s?[:：]\s*`),
}

// cutAnswer parts "What is 5 × 4? Answer: 20". It reports whether it did.
func cutAnswer(content string, isLabelled bool) (ask, said string, found bool) {
	const mostTries, longest = 5, 10_000
	if len(content) > longest || !strings.ContainsAny(content, ":：") {
		return content, "", false
	}
	var places [][]int
	for _, label := range labelsInside {
		places = append(places, label.FindAllStringSubmatchIndex(content, mostTries)...)
	}
	for _, at := range places {
		ask = content[:at[3]]
		said = content[at[1]:]
		words := content[at[6]:at[7]]
		isLabel := quiz.HeadingOf(words).IsAnswer() || isLabelled && words == "A"
		isBracketed := at[5] > at[4]
		if isBracketed {
			said = strings.TrimSuffix(strings.TrimSuffix(said, ")"), "]")
		}
		hasEnded := isBracketed || words == "A" || quiz.PlainlyAsks(ask) || strings.HasSuffix(ask, ".")
		if isLabel && hasEnded && !quiz.PlainlyAsks(said) && !quiz.IsGap(said) {
			return ask, said, true
		}
	}
	return content, "", false
}
