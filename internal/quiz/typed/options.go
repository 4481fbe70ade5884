package typed

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
)

// A run is lines of one series, one after the other, below a line of another.
type run struct{ start, end int }

func runsIn(lines []line) []run {
	var runs []run
	for start := 1; start < len(lines); start++ {
		opening := lines[start]
		stem := lines[start-1]
		isFirstOfSeries := opening.place == 1 && (opening.kind == numbered || opening.kind == lettered)
		opens := opening.kind == bulleted || isFirstOfSeries
		mayAsk := stem.kind == plain || stem.kind == wrapped || stem.isMarked()
		if !opens || !mayAsk || stem.style == opening.style {
			continue
		}
		end := endOfRun(lines, start)
		runs = append(runs, run{start: start, end: end})
		start = end - 1
	}
	return runs
}

// endOfRun lets a long lettered line run on over the next two.
func endOfRun(lines []line, start int) int {
	const mostWrapped = 2
	last := start
	for at := start + 1; at < len(lines); at++ {
		next := lines[at]
		follows := next.style == lines[last].style && (next.kind == bulleted || next.place == lines[last].place+1)
		mayWrap := lines[last].kind == lettered && next.kind == plain && !next.AfterBlank && at-last <= mostWrapped
		if follows {
			last = at
		} else if !mayWrap {
			break
		}
	}
	return last + 1
}

// markOptions tells options below a question from questions below a title.
func markOptions(lines []line) {
	unmarkStatements(lines)
	runs := runsIn(lines)
	for _, r := range runs {
		own := lines[r.start:r.end]
		stem := lines[r.start-1]
		isAnswered := r.end < len(lines) && lines[r.end].kind == answer
		isNextQuestion := own[0].kind == numbered || quiz.PlainlyAsks(own[0].rest) || own[0].AfterBlank
		switch {
		case len(own) == 1 && stem.isMarked() && !isNextQuestion:
			own[0].unmark() // it goes on from the line above
		case len(own) > 1 && areOptions(own, stem, isAnswered, len(runs) > 1):
			for i := range own {
				own[i].becomeOption()
			}
		}
	}
}

// unmarkStatements keeps the numbers of statements inside a question: they start again at 1
// below a colon, and the rest of the question or its options follow them.
func unmarkStatements(lines []line) {
	for start := 1; start < len(lines); start++ {
		stem := lines[start-1]
		isNumberOne := lines[start].kind == numbered && lines[start].place == 1
		isBelowColon := stem.isMarked() && strings.HasSuffix(stem.rest, ":")
		if !isNumberOne || !isBelowColon {
			continue
		}
		end := endOfRun(lines, start)
		if end == len(lines) {
			continue
		}
		textGoesOn := lines[end].kind == plain && !lines[end].AfterBlank
		if !textGoesOn && lines[end].kind != lettered {
			continue
		}
		if textGoesOn {
			end++
		}
		for at := start; at < end; at++ {
			lines[at].unmark()
			lines[at].kind = wrapped
		}
	}
}

func areOptions(own []line, stem line, isAnswered, hasFellows bool) bool {
	isLettered := own[0].kind == lettered
	isTicked := func(l line) bool { return l.starred || tickIn(l.rest) != nil }
	switch {
	case stem.kind == option:
		return false
	case stem.kind == wrapped, stem.isMarked() && (isLettered || isAnswered || stem.kind == labelled):
		return true
	case quiz.Most(own, func(l line) bool { return quiz.PlainlyAsks(l.rest) }):
		return isAnswered && quiz.PlainlyAsks(stem.rest)
	case stem.isMarked(), isLettered && slices.ContainsFunc(own, isTicked):
		return true
	case isLettered:
		return isAnswered || hasFellows || quiz.PlainlyAsks(stem.rest) || letterInBrackets.MatchString(stem.rest)
	case quiz.PlainlyAsks(stem.rest):
		return isAnswered || hasFellows
	}
	return isAnswered && hasFellows
}

var tick = lazy.Compile(`^\*(\pL[^*]*)$|^([^*]*[^*\s])\s*(?:\*|[✓✔✅]\x{fe0f}?|(?i:\((?:correct|right|correct answer)\)|(?:←|<-+|[-–]) *correct(?: answer)?))$`)

var tickBox = lazy.Compile(`^[(\[] ?([ Xx✓]) ?[)\]] +(\pL|\d)`)

func tickIn(content string) []string {
	if !strings.ContainsAny(content, "*✓✔✅(←<-–") {
		return nil
	}
	return tick.FindStringSubmatch(content)
}

func (l *line) becomeOption() {
	if l.kind == plain {
		l.kind = wrapped
		return
	}
	l.kind = option
	box := tickBox.FindStringSubmatch(quiz.Opening(l.rest))
	if box != nil {
		l.starred = box[1] != " "
		l.rest = l.rest[len(box[0])-len(box[2]):]
	}
	ticked := tickIn(l.rest)
	if ticked != nil {
		l.starred = true
		l.rest = ticked[1] + ticked[2]
	}
}

// unmarkOrphans makes questions of options whose own question was taken for the heading.
func unmarkOrphans(lines []line) {
	hasQuestionAbove := false
	for at := range lines {
		switch lines[at].kind {
		case option:
			lines[at].kind = lettered
			hasQuestionAbove = true
		case wrapped:
			if !hasQuestionAbove {
				lines[at].kind = plain
			}
		default:
			return
		}
	}
}
