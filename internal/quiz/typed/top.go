package typed

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

// belowTop takes the title, the instructions and the heading off a list.
func (l *list) belowTop(lines []line) []line {
	told := l.draft.Told
	if told.NoHeading || len(lines) == 0 {
		return lines
	}
	heading := loneHeading(lines, told.Heading)
	top := max(heading+1, l.linesAbove(lines))
	firstSection := slices.IndexFunc(lines[:top], func(above line) bool { return sectionMark.MatchString(above.Text) })
	for at, above := range lines[:top] {
		switch {
		case at == heading:
			l.draft.Headed = true
			l.draft.NoteHeading(above.Number, above.Text)
		case at < firstSection:
			l.draft.LeaveOut(above.Number, say.New("reading.left_out_above_title"), above.Text)
		default:
			l.draft.Above(above.Number, withoutTitleLabel(above.rest))
		}
	}
	return lines[top:]
}

func withoutTitleLabel(title string) string {
	label, rest, found := strings.Cut(title, ":")
	if found && quiz.HeadingOf(label).Role == quiz.Titles {
		return rest
	}
	return title
}

// loneHeading returns the place of a line that says just "Questions", or -1. In a list of
// words to spell, "problem" is one like the others.
func loneHeading(lines []line, isTold bool) int {
	const mostAbove = 3
	isSingleWord := func(l line) bool { return !strings.Contains(l.Text, " ") && !quiz.PlainlyAsks(l.Text) }
	isLowerCase := func(l line) bool { return l.Text == strings.ToLower(l.Text) }
	for at, l := range lines[:min(len(lines), mostAbove+1)] {
		word := strings.ToLower(strings.TrimRight(sectionMark.ReplaceAllString(l.Text, ""), ": "))
		headsQuestions := quiz.HeadingOf(word).Role == quiz.Asks // first, as it is quick on an endless line
		saysQuestion := headsQuestions && len(word) > longestAbbreviation && word == quiz.WithoutInstruction(word)
		isOnlyLabel := l.kind == labelled && l.label == "question" && l.place == 0 && quiz.Count(lines, line.isMarked) > 1
		below := lines[at+1:]
		opensList := at == 0 && strings.HasPrefix(word, "question")
		standsOut := !isLowerCase(l) && quiz.Most(below, isLowerCase)
		isAmongWords := quiz.All(below, isSingleWord) && !opensList && !standsOut
		endsList := at > 0 && len(below) == 0
		switch {
		case saysQuestion && !isOnlyLabel && !isAmongWords && !endsList:
			return at
		case l.kind != plain && l.kind != section, quiz.PlainlyAsks(l.Text):
			return toldHeading(isTold)
		}
	}
	return toldHeading(isTold)
}

func toldHeading(isTold bool) int {
	if isTold {
		return 0
	}
	return -1
}

// linesAbove counts the lines that are set apart from the questions below them.
func (l *list) linesAbove(lines []line) int {
	first := slices.IndexFunc(lines, line.isMarked)
	if !l.isMarked {
		first = firstAnswered(lines)
	}
	if lines[0].kind == section {
		first = max(first, 1)
	}
	for at, above := range lines[:max(0, first)] {
		// A title may ask something. So may a question that lost its number when it was copied.
		mayBeTitle := first == 1 && l.isMarked && lines[first].place <= 1
		isQuestion := quiz.PlainlyAsks(above.Text) && !strings.Contains(above.Text, "__") && !mayBeTitle
		hasParts := at+1 < len(lines) && lines[at+1].isPart()
		if isQuestion || hasParts {
			return at
		}
	}
	return max(0, first)
}

// firstAnswered returns the place of the first question, if from there on each has its answer or options, or else -1.
func firstAnswered(lines []line) int {
	const mostAbove = 3
	first := slices.IndexFunc(lines, line.isPart) - 1
	if first < 0 || first > mostAbove {
		return -1
	}
	answered := 0
	for at := first; at < len(lines); at++ {
		if lines[at].kind != plain {
			continue
		}
		if at+1 == len(lines) || !lines[at+1].isPart() {
			return -1
		}
		answered++
	}
	if answered < 2 {
		return -1
	}
	return first
}
