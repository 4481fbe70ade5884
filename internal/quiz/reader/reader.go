// Package reader picks the way to read a list of questions: a grammar if the text has one,
// and else as a table or as typed lines.
package reader

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/quiz/grammar"
	"github.com/snakes/snakes/internal/quiz/table"
	"github.com/snakes/snakes/internal/quiz/typed"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/text"
)

// Decode returns a file's text, ready for [Text].
func Decode(d *quiz.Draft, data []byte) (string, error) {
	source, guessed, err := text.DecodeBytes(data)
	if guessed {
		d.Note(say.New("reading.note_encoding"))
	}
	return strings.ReplaceAll(text.WithoutFence(source), "\u00a0", " "), err
}

// Text fills a draft from a text in any form.
func Text(d *quiz.Draft, source string) error {
	err := readText(d, source)
	if err != nil {
		return err
	}
	return finish(d)
}

// Rows fills a draft from the rows of a sheet.
func Rows(d *quiz.Draft, rows []text.Row) error {
	err := readRows(d, rows, false)
	if err != nil {
		return err
	}
	return finish(d)
}

func readText(d *quiz.Draft, source string) error {
	lines, err := quiz.Lines(source)
	if err != nil || len(lines) == 0 {
		return err
	}
	if text.IsLesson(source) {
		return errLesson
	}
	if grammar.IsAnki(lines) {
		return grammar.ReadAnki(d, source)
	}
	if d.Told.Separator != "" { // whoever names one says that the text has no grammar
		return readLoose(d, source, lines)
	}
	aiken := grammar.Aiken(lines)
	switch {
	case isData(source):
		return errData
	case aiken != nil:
		d.DropNumbering(aiken)
		return readWithoutColumns(d, aiken)
	case grammar.IsGIFT(lines):
		return cmp.Or(refuseColumns(d), grammar.ReadGIFT(d, lines))
	case isCode(lines):
		return d.Refuse(errCode, say.New("reading.offer_ask_each_line"), quiz.KeepWhole)
	}
	return readLoose(d, source, lines)
}

// readLoose reads text that has no grammar.
func readLoose(d *quiz.Draft, source string, lines []quiz.Line) error {
	source, separator, isGuess := findSeparator(d, source, lines)
	if separator == "" {
		rows, err := table.Splitter{}.Rows(source)
		if err != nil {
			return err
		}
		return readList(d, rows, 0)
	}
	if !strings.Contains(source, separator) && d.Told.Separator != "" {
		return typed.NoSuchSeparator(d)
	}
	splitter := table.Splitter{Separator: separator, KnowsPictures: d.SeeksPictures()}
	digitCommas := map[int]bool{}
	if isGuess {
		splitter.OnDigitComma = func(line int) { digitCommas[line] = true }
	}
	rows, err := splitter.Rows(source)
	if err != nil {
		return err
	}
	if isGuess {
		noteGuess(d, separator)
		noteDigitCommas(d, source, slices.Sorted(maps.Keys(digitCommas)))
	}
	return readRows(d, rows, separator != "\t")
}

// readRows takes a single column for a list, and anything wider for a table.
func readRows(d *quiz.Draft, rows []text.Row, partedAtMark bool) error {
	filled := table.Filled(rows)
	if len(filled) == 1 {
		return readList(d, rows, filled[0])
	}
	return table.Read(d, rows, partedAtMark)
}

func readList(d *quiz.Draft, rows []text.Row, column int) error {
	isToSplit := quiz.IsNamed(d.Told.Separator)
	if !isToSplit && table.ListsPictures(d, rows) {
		return readPictureList(d, rows)
	}
	questions, err := typed.Read(d, linesOf(d, rows, column))
	if err != nil {
		return err
	}
	if isToSplit {
		if !slices.ContainsFunc(questions, quiz.Question.HasParts) {
			return readSplit(d, questions)
		}
		d.Note(say.New("reading.note_separator_unused"))
	}
	err = readWithoutColumns(d, questions)
	if err != nil {
		return err
	}
	typed.OfferSplit(d, questions)
	return nil
}

func linesOf(d *quiz.Draft, rows []text.Row, column int) []quiz.Line {
	var lines []quiz.Line
	lineBelow := 1
	for _, row := range rows {
		content := table.Cell(row, column)
		lines = append(lines, quiz.Line{Number: row.Line, Text: content, AfterBlank: row.Line > lineBelow})
		lineBelow = row.Line + 1
		if !d.InRows {
			lineBelow += strings.Count(content, "\n")
		}
	}
	return lines
}

// readSplit makes a table of a list, at the separator that the draft is told.
func readSplit(d *quiz.Draft, questions []quiz.Question) error {
	rows, err := typed.Split(d, questions)
	if err != nil {
		return err
	}
	if d.Headed { // the list's heading has been taken
		d.Headed = false
		d.Told.Heading = false
	}
	return table.Read(d, rows, false)
}

func readWithoutColumns(d *quiz.Draft, questions []quiz.Question) error {
	err := refuseColumns(d)
	if err != nil {
		return err
	}
	return d.AddAll(questions)
}

func refuseColumns(d *quiz.Draft) error {
	isHeading := d.Headed && quiz.HeadingOf(d.Told.Ask).Role == quiz.Asks
	namesAsk := d.Told.Ask != "" && d.Told.Ask != "1" && !isHeading
	if namesAsk || quiz.IsNamed(d.Told.Answer) || d.Told.NamesPicture() {
		return say.New("reading.no_columns")
	}
	return nil
}

func finish(d *quiz.Draft) error {
	hasTags := func(q quiz.Question) bool {
		askHasTags := !quiz.PlainlyAsks(q.Ask) && grammar.HasHTML(q.Ask)
		return askHasTags || grammar.HasHTML(q.Answer)
	}
	isTableInText := d.Columns != nil && !d.InRows
	if isTableInText && slices.ContainsFunc(d.Questions, hasTags) {
		d.Note(say.New("reading.note_html"))
	}
	return d.Finish()
}
