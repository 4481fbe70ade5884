package text

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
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

var errManyLines = Limit("the file is past the limit of " + words.Number(maxLines) +
	" lines: remove the empty ones, or check that this is the right file")

var separatorLine = lazy.Compile(`^"?(?i:sep)=(.)"?[ ,;\t]*\n`)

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
	best := ' '
	bestScore := 0
	for _, separator := range "\t;|, " {
		score := countFitting(source, separator, fit)
		if score > bestScore {
			best = separator
			bestScore = score
		}
	}
	return best
}

func countFitting(source string, separator rune, fit func(fields []string) bool) (count int) {
	const enoughLines, enoughFields = 100, 100
	lines := 0
	for line := range Lines(source) {
		if fit(strings.SplitN(line, string(separator), enoughFields)) {
			count++
		}
		lines++
		if lines == enoughLines {
			break
		}
	}
	return count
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
			fields := strings.Fields(line)
			if len(fields) > 0 && !yield(Row{Line: number, Fields: fields}, nil) {
				return
			}
		}
	}
}

func checkLines(source string) error {
	number := 0
	for line := range strings.Lines(source) {
		number++
		if len(line) > MaxLineBytes {
			return Fault{Line: number, Err: ErrLongLine}
		}
		if number > maxLines {
			return errManyLines
		}
	}
	return nil
}

func separatedRows(source string, separator rune, yield func(Row, error) bool) {
	input := &io.LimitedReader{R: strings.NewReader(source)}
	reader := csv.NewReader(input)
	reader.Comma = separator
	reader.FieldsPerRecord = -1 // any number
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		begin := reader.InputOffset()
		input.N = MaxLineBytes + maxLines // quotes let one row run over any number of lines
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			yield(Row{}, Faultf(0, "the table cannot be read (%v): save it again as CSV", err))
			return
		}
		row := Row{Fields: fields}
		row.Line, _ = reader.FieldPos(0)
		filled := false
		for i, field := range fields {
			if hasOpenQuote(field, source[begin:reader.InputOffset()]) {
				line, _ := reader.FieldPos(i)
				err = Faultf(line, "a quote here is never closed, so it runs over the next lines: close it, or remove it")
			}
			fields[i] = strings.TrimSpace(field)
			filled = filled || fields[i] != ""
		}
		if input.N == 0 {
			err = Fault{Line: row.Line, Err: ErrLongLine}
		}
		if err != nil {
			yield(row, err)
			return
		}
		if filled && !yield(row, nil) {
			return
		}
	}
}

// hasOpenQuote reports whether a field has swallowed the rows below it. It takes the row as it was typed.
func hasOpenQuote(field, row string) bool {
	if !strings.Contains(strings.TrimSpace(field), "\n") {
		return false
	}
	closed := `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
	return !strings.Contains(row, closed)
}
