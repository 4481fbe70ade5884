package boardfile

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

// This file cuts text into rows and fields.

// guessSeparator returns the separator that makes rows of most of the first lines.
func guessSeparator(text string) rune {
	best, bestScore := ' ', 0
	for _, separator := range "\t;|, " {
		score, lines := 0, 0
		for _, line := range contentLines(text) {
			fields := strings.SplitN(line, string(separator), 100)
			numbers := 0
			for _, field := range fields {
				if isNumeric(strings.TrimSpace(field)) {
					numbers++
				}
			}
			if numbers >= 2 || parseHeader(fields) != nil {
				score++
			}
			if lines++; lines == 100 {
				break
			}
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// rows yields the trimmed fields of each row that has any, with its line number.
func (d *draft) rows(text string, separator rune) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		if separator == ' ' {
			number := 0
			for line := range strings.Lines(text) {
				number++
				if fields := strings.Fields(line); len(fields) > 0 && !yield(number, fields) {
					return
				}
			}
			return
		}
		source := &io.LimitedReader{R: strings.NewReader(text)}
		reader := csv.NewReader(source)
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
		reader.TrimLeadingSpace = separator != '\t'
		for {
			source.N = maxLineBytes + maxLines // quotes let one row run over any number of lines
			fields, err := reader.Read()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					d.stopf(0, "the table cannot be read (%v): save it again as CSV", err)
				}
				return
			}
			line, _ := reader.FieldPos(0)
			if source.N == 0 {
				d.stop(line, errLongLine)
			}
			if d.stopped || d.tidy(line, fields) && !yield(line, fields) {
				return
			}
		}
	}
}

// tidy trims the fields of a row, and reports whether it holds anything.
func (d *draft) tidy(line int, fields []string) (filled bool) {
	for i, field := range fields {
		// A quote that is never closed swallows the rows below it.
		if _, below, ok := strings.Cut(field, "\n"); ok && seemsJump(below[:min(len(below), maxLineBytes)]) {
			d.stopf(line, "a quote here runs over the next lines, which seem to hold jumps: close it, or remove it")
			return false
		}
		fields[i] = strings.TrimSpace(field)
		filled = filled || fields[i] != ""
	}
	return filled
}

func nonEmpty(fields []string) []string {
	if !slices.Contains(fields, "") {
		return fields
	}
	return slices.DeleteFunc(slices.Clone(fields), func(field string) bool { return field == "" })
}
