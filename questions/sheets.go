package questions

import (
	"errors"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/say"
)

func (w *workbook) choose() reading {
	sheets := w.file.GetSheetList()
	if w.told.Sheet != "" {
		at := slices.IndexFunc(sheets, func(name string) bool {
			return strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(w.told.Sheet))
		})
		if at < 0 {
			return refused(say.New("reading.no_such_sheet", quiz.Quoted(w.told.Sheet), say.Or(quotedNames(sheets))))
		}
		return w.read(sheets[at])
	}
	var readings []reading
	for _, sheet := range sheets {
		visible, _ := w.file.GetSheetVisible(sheet) // it fails only for a name that no sheet may have
		if !visible {
			continue
		}
		found := w.read(sheet)
		if !errors.Is(found.err, quiz.ErrNoQuestions) {
			readings = append(readings, found)
		}
	}
	if len(readings) == 0 {
		return refused(quiz.ErrNoQuestions)
	}
	chosen := max(0, slices.IndexFunc(readings, reading.plainlyHasQuestions))
	return w.explain(readings, chosen)
}

// explain says which sheet was chosen, and offers the next that has anything.
func (w *workbook) explain(readings []reading, chosen int) reading {
	found := readings[chosen]
	note := quiz.Note{Text: say.New("reading.note_sheet", quiz.Quoted(found.sheet))}
	others := slices.DeleteFunc(w.file.GetSheetList(), func(sheet string) bool { return sheet == found.sheet })
	if len(others) > 0 {
		note.Text = say.New("reading.note_sheet_of_several", quiz.Quoted(found.sheet), say.And(quotedNames(others)))
	}
	if len(readings) > 1 {
		next := readings[(chosen+1)%len(readings)].sheet
		note.Offer = say.New("reading.offer_sheet", quiz.Quoted(next))
		note.Fix = quiz.Corrections{Sheet: next}
	}
	found.notes = []quiz.Note{note}
	return found
}

// quotedNames gives the items of a list, of which the last may count the rest.
func quotedNames(names []string) []any {
	const most = 20
	var quoted []any
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, quiz.Quoted(name))
	}
	if len(names) > most {
		quoted = append(quoted, say.New("list.more", len(names)-most))
	}
	return quoted
}

var nameOfCover = lazy.Compile(`(?i)instruc|read ?me|how to|about|cover|intro|info|help|guide|notes|anleitung|consigne`)

// plainlyHasQuestions tells them from a cover or from instructions, whose lines could be asked too.
func (r reading) plainlyHasQuestions() bool {
	const fewestUnanswered = 3
	questions := r.draft.Questions
	mayBeCover := nameOfCover.MatchString(r.sheet)
	asks := func(q quiz.Question) bool { return quiz.PlainlyAsks(q.Ask) || q.Picture != "" }
	switch {
	case r.draft.Headed && !mayBeCover:
		return true
	case r.err != nil:
		mayLackColumn := r.draft.Told.Ask != "" || r.draft.Told.Answer != ""
		return !mayBeCover && !mayLackColumn
	case quiz.Most(questions, asks):
		return true
	}
	isBrief := len(questions) < fewestUnanswered && questions[0].Answer == ""
	return !mayBeCover && !isBrief && !quiz.Most(questions, isProse)
}

func isProse(q quiz.Question) bool {
	isSentence := q.Answer == "" && strings.HasSuffix(q.Ask, ".")
	return isSentence || strings.HasSuffix(q.Ask, ":")
}
