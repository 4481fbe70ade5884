package questions

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/reader"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

type workbook struct {
	file      *excelize.File
	told      quiz.Corrections
	textBytes int // read so far; many cells may share one long text
}

func readWorkbook(data []byte, told quiz.Corrections) (found reading) {
	err := checkContainer(data)
	if err != nil {
		return refused(err)
	}
	defer func() {
		if recover() != nil { // the library trusts some of a file's numbers
			found = refused(errDamaged)
		}
	}()
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit:    maxUnzipped,
		UnzipXMLSizeLimit: maxUnzipped,                  // so that it writes no temporary files
		ShortDatePattern:  "yyyy-mm-dd" + beforeAnyDate, // a file does not say how its owner's computer writes dates
	})
	if err != nil {
		return refused(errDamaged)
	}
	defer file.Close() //nolint:errcheck // it is only in memory
	showAsTheSheetDoes(file)
	book := &workbook{file: file, told: told}
	found = book.choose()
	found.sheets = file.GetSheetList()
	return found
}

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
	return w.explain(readings, max(0, slices.IndexFunc(readings, reading.plainlyHasQuestions)))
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

var nameOfCover = regexp.MustCompile(`(?i)instruc|read ?me|how to|about|cover|intro|info|help|guide|notes|anleitung|consigne`)

// plainlyHasQuestions tells them from a cover or from instructions, whose lines could be asked too.
func (r reading) plainlyHasQuestions() bool {
	questions := r.draft.Questions
	isProse := func(q quiz.Question) bool {
		return strings.HasSuffix(q.Ask, ":") || q.Answer == "" && strings.HasSuffix(q.Ask, ".")
	}
	switch {
	case r.draft.Headed && !nameOfCover.MatchString(r.sheet):
		return true
	case r.err != nil:
		return !nameOfCover.MatchString(r.sheet) && r.draft.Told.Ask == "" && r.draft.Told.Answer == ""
	case quiz.Most(questions, func(q quiz.Question) bool { return quiz.PlainlyAsks(q.Ask) || q.Picture != "" }):
		return true
	}
	isBrief := len(questions) < 3 && questions[0].Answer == ""
	return !nameOfCover.MatchString(r.sheet) && !isBrief && !quiz.Most(questions, isProse)
}

func (w *workbook) read(sheet string) reading {
	draft := newDraft(w.told)
	draft.InRows = true
	rows, err := w.rows(draft, sheet)
	if err == nil {
		err = reader.Rows(draft, rows)
	}
	return reading{draft: draft, err: err, sheet: sheet}
}

// rows returns the rows that hold anything, as the sheet shows them.
func (w *workbook) rows(draft *quiz.Draft, sheet string) ([]text.Row, error) {
	source, err := w.file.Rows(sheet)
	if err != nil {
		return nil, errDamaged
	}
	var rows []text.Row
	for number := 1; source.Next(); number++ {
		isHidden := source.GetRowOpts().Hidden
		cells, err := source.Columns()
		if err != nil {
			return nil, errDamaged
		}
		for i, cell := range cells {
			w.textBytes += len(cell)
			cells[i] = asShown(cell)
		}
		row := text.Row{Line: number, Fields: cells}
		switch {
		case len(cells) > quiz.MaxColumns:
			return nil, text.Fault{Line: number, Err: quiz.ErrManyColumns}
		case w.textBytes > maxUnzipped:
			return nil, errUnzipped
		case len(row.Filled()) == 0:
		case isHidden:
			draft.LeaveOut(number, say.New("reading.left_out_hidden"), row.Filled()[0])
		default:
			rows = append(rows, row)
		}
	}
	if source.Close() != nil {
		return nil, errDamaged
	}
	return rows, nil
}
