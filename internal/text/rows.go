package text

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/words"
)

// A Row is a line of a table or a list.
type Row struct {
	Line   int
	Fields []string // trimmed; some may be empty, but not all
}

// Filled returns the fields that are not empty.
func (r Row) Filled() []string {
	if !slices.Contains(r.Fields, "") {
		return r.Fields
	}
	return slices.DeleteFunc(slices.Clone(r.Fields), func(field string) bool { return field == "" })
}

// The limits of a table.
const (
	MaxLineBytes = 1 << 20
	maxLines     = 3_000_000
)

// ErrLongLine refuses a line of more than MaxLineBytes.
var ErrLongLine = Limit("the line is past the limit of " + words.Number(MaxLineBytes>>20) + " MB: break it into several")

var errManyLines = Limit("the file is past the limit of " + words.Number(maxLines) + " lines: remove the empty ones, or check that this is the right file")

var separatorLine = regexp.MustCompile(`^"?(?i:sep)=(.)"?[ ,;\t]*\n`)

// CutSeparatorLine empties a first line such as "sep=;", and returns the separator that it names.
func CutSeparatorLine(source string) (rest, separator string) {
	found := separatorLine.FindStringSubmatch(source)
	if found == nil {
		return source, ""
	}
	return source[len(found[0])-1:], found[1]
}

// Separator returns the one that a sep= line names, or else the one that gives most of
// the first lines fields that fit. A space stands for any white space.
func Separator(source string, fit func(fields []string) bool) rune {
	_, named := CutSeparatorLine(source)
	if named != "" {
		separator, _ := utf8.DecodeRuneInString(named)
		return separator
	}
	best, bestScore := ' ', 0
	for _, separator := range "\t;|, " {
		score, lines := 0, 0
		for line := range Lines(source) {
			if fit(strings.SplitN(line, string(separator), 100)) {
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

// Rows yields each row that holds anything, and at most one error, last. A row's fields
// may be overwritten by the next.
func Rows(source string, separator rune) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		if err := checkLines(source); err != nil {
			yield(Row{}, err)
			return
		}
		source, _ := CutSeparatorLine(source)
		if separator != ' ' {
			separatedRows(source, separator, yield)
			return
		}
		number := 0
		for line := range strings.Lines(source) {
			number++
			if fields := strings.Fields(line); len(fields) > 0 && !yield(Row{number, fields}, nil) {
				return
			}
		}
	}
}

func checkLines(source string) error {
	number := 0
	for line := range strings.Lines(source) {
		if number++; len(line) > MaxLineBytes {
			return Fault{Line: number, Err: ErrLongLine}
		} else if number > maxLines {
			return errManyLines
		}
	}
	return nil
}

func separatedRows(source string, separator rune, yield func(Row, error) bool) {
	input := &io.LimitedReader{R: strings.NewReader(source)}
	reader := csv.NewReader(input)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		begin := reader.InputOffset()
		input.N = MaxLineBytes + maxLines // quotes let one row run over any number of lines
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			yield(Row{}, Faultf(0, "the table cannot be read (%v): save it again as CSV", err))
			return
		}
		row, filled := Row{Fields: fields}, false
		row.Line, _ = reader.FieldPos(0)
		for i, field := range fields {
			// A quote that is never closed swallows the rows below it.
			if strings.Contains(strings.TrimSpace(field), "\n") && !strings.Contains(source[begin:reader.InputOffset()], `"`+strings.ReplaceAll(field, `"`, `""`)+`"`) {
				line, _ := reader.FieldPos(i)
				err = Faultf(line, "a quote here is never closed, so it runs over the next lines: close it, or remove it")
			}
			fields[i] = strings.TrimSpace(field)
			filled = filled || fields[i] != ""
		}
		if input.N == 0 {
			err = Fault{Line: row.Line, Err: ErrLongLine}
		}
		if (filled || err != nil) && (!yield(row, err) || err != nil) {
			return
		}
	}
}
