package questions

import (
	"bytes"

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
