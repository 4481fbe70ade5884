// Package typed reads questions as people type them: one to a line, perhaps numbered,
// with options or an answer below. It splits a line only where it is told to.
package typed

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

var notAQuestion = say.New("reading.left_out_furniture")

type list struct {
	draft    *quiz.Draft
	items    []item
	isMarked bool // a mark starts each question, so a line without one is something else
	hadMarks bool
}

// HasParts reports whether some lines have answers or options on lines of their own, as no table does.
func HasParts(source []quiz.Line) bool {
	lines := markAll(spread(source))
	markOptions(lines)
	parts := quiz.Count(lines, line.isPart)
	const mostLinesToAPart = 4
	return parts > 0 && mostLinesToAPart*parts >= len(lines)
}

// Unmarked returns the text of each line after its number or its bullet.
func Unmarked(source []quiz.Line) []string {
	var texts []string
	for i, l := range markAll(source) {
		emptyCells := source[i].Text[len(strings.TrimRight(source[i].Text, "\t")):]
		texts = append(texts, l.rest+emptyCells)
	}
	return texts
}

// Read returns the questions of some lines. The draft gets only the title and the notes.
func Read(d *quiz.Draft, source []quiz.Line) ([]quiz.Question, error) {
	const mostLinesToAQuestion = quiz.MaxOptions + 4
	if len(source) > mostLinesToAQuestion*d.MaxQuestions {
		return nil, d.TooMany()
	}
	lines, key := cutKey(markAll(spread(withoutEmptyRows(d, source))))
	key = withoutHeadings(d, key, lines)
	markOptions(lines)
	markBlankAnswers(lines)
	l := &list{draft: d}
	l.judgeMarks(lines)
	lines = l.belowTop(lines)
	unmarkOrphans(lines)
	for at, next := range lines {
		if at+1 < len(lines) && l.ownsWhatFollows(next, lines[at+1]) {
			l.start(next)
			continue
		}
		err := l.take(next)
		if err != nil {
			return nil, err
		}
	}
	err := applyKey(l.items, key)
	if err != nil {
		return nil, err
	}
	if l.hadMarks {
		d.NoteNumbering()
	}
	return l.questions()
}

// withoutEmptyRows drops what a spreadsheet saves of an empty row, unless the list is one of such marks.
func withoutEmptyRows(d *quiz.Draft, source []quiz.Line) []quiz.Line {
	hasWords := func(l quiz.Line) bool {
		return strings.IndexFunc(l.Text, unicode.IsLetter) >= 0 || text.HasDigit(l.Text)
	}
	if !slices.ContainsFunc(source, hasWords) {
		return source
	}
	return slices.DeleteFunc(slices.Clone(source), func(l quiz.Line) bool {
		isEmpty := strings.Trim(l.Text, ",; ") == ""
		if isEmpty {
			d.LeaveOut(l.Number, say.New("reading.left_out_empty_row"), l.Text)
		}
		return isEmpty
	})
}

// judgeMarks decides whether marks start the questions. A lone one is part of its text, as in "3. Oktober".
func (l *list) judgeMarks(lines []line) {
	marked := quiz.Count(lines, line.isMarked)
	unmarked := quiz.Count(lines, func(l line) bool { return l.kind == plain })
	above := slices.IndexFunc(lines, line.isMarked)
	const mostAbove = 6
	fewLackMarks := 2*marked >= unmarked-above
	l.isMarked = marked > 1 && above <= mostAbove && fewLackMarks
	isLone := marked == 1 && unmarked > 1
	for i := range lines {
		isStrayBullet := lines[i].kind == bulleted && unmarked > 0
		isStrayNumber := lines[i].kind == numbered && isLone
		if !l.isMarked && (isStrayBullet || isStrayNumber) {
			lines[i].unmark()
		}
	}
}

// ownsWhatFollows knows a question that has lost its number by the answer or the options
// below it, which must not go to the question before.
func (l *list) ownsWhatFollows(next, below line) bool {
	isUnmarked := next.kind == plain || next.kind == section
	if len(l.items) == 0 || !isUnmarked || !below.isPart() {
		return false
	}
	above := l.current()
	if above.awaitsText() || furniture.MatchString(next.Text) {
		return false
	}
	hasOwnOptions := above.last == option && below.kind == option
	isOver := above.last == answer || above.last == aside || hasOwnOptions
	return isOver || next.AfterBlank || next.kind == section
}

func (l *list) take(next line) error {
	if l.draft.IsFarTooMany(len(l.items)) {
		return l.draft.TooMany()
	}
	switch {
	case next.kind == section:
		l.draft.LeaveOut(next.Number, notAQuestion, next.rest)
	case next.kind == aside:
		l.draft.LeaveOut(next.Number, say.New("reading.left_out_aside"), next.Text)
		if len(l.items) > 0 {
			l.current().last = aside
		}
	case next.kind == answer:
		return l.takeAnswer(next)
	case next.kind == option:
		l.current().options = append(l.current().options, next)
		l.current().last = option
	case next.kind == wrapped:
		l.join(next)
	case next.kind == plain && len(l.items) > 0:
		l.takePlain(next)
	default:
		l.start(next)
	}
	return nil
}

func (l *list) current() *item { return &l.items[len(l.items)-1] }

func (l *list) start(first line) {
	followsUnanswered := len(l.items) > 0 && l.current().number > 1 && l.current().answer == ""
	if first.kind == numbered && first.place == 1 && followsUnanswered {
		l.draft.Remark(first.Number, say.New("reading.remark_numbers_again"), first.Text)
	}
	if first.style == "-" && text.HasDigit(first.rest[:1]) {
		l.draft.Remark(first.Number, say.New("reading.remark_dash"), first.Text)
	}
	l.items = append(l.items, item{line: first.Number, number: first.place, ask: first.rest, last: first.kind})
	if first.isMarked() && first.kind != labelled {
		l.hadMarks = true
	}
}

func (l *list) takeAnswer(said line) error {
	if len(l.items) == 0 || l.current().answer != "" {
		return text.Fault{Line: said.Number, Err: say.New("reading.answer_alone", quiz.Quoted(said.rest))}
	}
	above := l.current()
	isForAnother := said.place > 0 && above.number > 0 && said.place != above.number
	switch {
	case isForAnother:
		return applyKey(l.items, []line{said})
	case said.rest != "" && quiz.IsGap(said.rest):
		l.draft.LeaveOut(said.Number, say.New("reading.left_out_gap"), said.Text)
	default:
		above.answer = said.rest
		above.last = answer
	}
	return nil
}

// takePlain takes a line with no mark: a question in a plain list, and in a marked one the rest of what is above it.
func (l *list) takePlain(next line) {
	above := l.current()
	isFinished := above.last == answer || above.last == option || above.last == aside || quiz.PlainlyAsks(above.ask)
	isAnother := quiz.PlainlyAsks(next.Text) && (isFinished || next.AfterBlank)
	switch {
	case above.awaitsText():
	case !l.isMarked, isAnother:
		l.start(next)
		return
	case next.AfterBlank, above.last == aside:
		l.draft.LeaveOut(next.Number, say.New("reading.left_out_unmarked"), next.Text)
		return
	case l.draft.Told.SeparatorText() != "\n":
		l.draft.Remark(next.Number, say.New("reading.remark_joined"), next.Text)
	}
	l.join(next)
}

func (l *list) join(next line) {
	above := l.current()
	switch above.last {
	case answer:
		above.answer = joined(above.answer, next.Text)
	case option:
		last := &above.options[len(above.options)-1]
		last.rest = joined(last.rest, next.Text)
		last.Text = joined(last.Text, next.Text)
	default:
		above.ask = joined(above.ask, next.Text)
	}
}

// farPastAnyLimit is a length in bytes. A longer text will be refused, so no more work is spent on it.
const farPastAnyLimit = 10_000

func joined(above, below string) string {
	if len(above) > farPastAnyLimit {
		return above
	}
	return strings.TrimSpace(above + "\n" + below)
}
