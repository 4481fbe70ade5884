package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/quiz"
	"github.com/snakes/snakes/internal/text"
)

// A Splitter parts text into rows and cells. Unlike a reader of CSV, it knows that a
// spreadsheet's clipboard leaves a cell's own quotes as they are.
type Splitter struct {
	Separator string // one character, or none for a single column

	// If it is set, commas are only guessed to part cells: one between digits does not, and
	// this is called with its line. Nor does one inside a question.
	OnDigitComma func(line int)

	// If it is set, a line that starts with # is passed to this, and is no row.
	OnRemark func(line int, content string)

	// If it is set, the marks that open a data: URL part nothing, and a comma beside a picture's name always does.
	KnowsPictures bool
}

type scanner struct {
	Splitter
	rest string
	line int
	ends string // the characters that end a cell
}

// Rows returns the rows that hold anything. With an error, it returns those before it.
func (s Splitter) Rows(source string) ([]text.Row, error) {
	scan := scanner{Splitter: s, rest: source, line: 1, ends: s.Separator + "\n"}
	var rows []text.Row
	var cells []string
	for scan.findRow() {
		line := scan.line
		var err error
		cells, err = scan.row(cells[:0])
		switch {
		case err != nil:
			return rows, text.Fault{Line: line, Err: err}
		case !slices.ContainsFunc(cells, isFilled):
		case len(rows) == quiz.MaxLines:
			return rows, quiz.ErrManyLines
		default:
			rows = append(rows, text.Row{Line: line, Fields: slices.Clone(cells)})
		}
	}
	return rows, nil
}

func isFilled(cell string) bool { return cell != "" }

func (s *scanner) advance(bytes int) {
	s.line += strings.Count(s.rest[:bytes], "\n")
	s.rest = s.rest[bytes:]
}

// findRow goes past empty rows and remarks, and reports whether anything is left.
func (s *scanner) findRow() bool {
	for {
		padding := s.rest[:len(s.rest)-len(strings.TrimLeft(s.rest, s.ends))]
		s.advance(strings.LastIndexByte(padding, '\n') + 1)
		if s.OnRemark == nil || !strings.HasPrefix(s.rest, "#") {
			return s.rest != ""
		}
		remark, _, _ := strings.Cut(s.rest, "\n")
		s.OnRemark(s.line, remark)
		s.advance(len(remark))
	}
}

func (s *scanner) row(cells []string) ([]string, error) {
	for {
		cell, err := s.cell()
		if err != nil {
			return nil, err
		}
		cell = strings.TrimSpace(cell)
		cells = append(cells, cell)
		if len(cells) == quiz.MaxColumns {
			return cells, s.skipEmptyCells()
		}
		if s.rest == "" || s.rest[0] == '\n' {
			return cells, nil
		}
		s.rest = s.rest[len(s.Separator):]
	}
}

// skipEmptyCells goes to the end of the row, where no more may stand.
func (s *scanner) skipEmptyCells() error {
	s.rest = strings.TrimLeft(s.rest, s.Separator+` "`)
	if s.rest != "" && s.rest[0] != '\n' {
		return quiz.ErrManyColumns
	}
	return nil
}

func (s *scanner) cell() (string, error) {
	if s.Separator != " " {
		s.rest = strings.TrimLeft(s.rest, " ")
	}
	if strings.HasPrefix(s.rest, `"`) {
		return s.cellWithQuote()
	}
	return s.bareCell(), nil
}

var dataURLOpening = lazy.Compile(`(?i)^data:image/[\w.+-]+;base64,`)

func (s *scanner) bareCell() string {
	end := 0
	if s.KnowsPictures && quiz.IsDataURL(s.rest) {
		end = len(dataURLOpening.FindString(quiz.Opening(s.rest)))
	}
	for {
		length := strings.IndexAny(s.rest[end:], s.ends)
		if length < 0 {
			end = len(s.rest)
			break
		}
		end += length
		if s.parts(end) {
			break
		}
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	if s.Separator == "|" {
		return withoutMarkdown(cell)
	}
	return cell
}

// parts reports whether the separator or the line break at a place ends the cell.
func (s *scanner) parts(at int) bool {
	switch {
	case s.rest[at] == '|':
		return !strings.HasSuffix(s.rest[:at], `\`)
	case s.rest[at] == ',' && s.OnDigitComma != nil:
		return s.commaParts(s.rest[:at], s.rest[at+1:])
	}
	return true
}

var boldCell = lazy.Compile(`^\*\*([^*]+)\*\* *$`)

func withoutMarkdown(cell string) string {
	return boldCell.ReplaceAllString(strings.ReplaceAll(cell, `\|`, "|"), "$1")
}

var restOfQuestion = lazy.Compile(`^ [^\n"?]{1,200}\?,`)

func (s *scanner) commaParts(before, after string) bool {
	if s.KnowsPictures && isBesidePicture(before, after) {
		return true
	}
	if isDigitComma(before, after) {
		s.OnDigitComma(s.line)
		return false
	}
	const longestOpening = 200
	mayGoOn := len(before) < longestOpening && !quiz.PlainlyAsks(before) && !text.IsNumber(before)
	return !mayGoOn || !restOfQuestion.MatchString(after)
}

// isBesidePicture knows the commas in "cat.png, what is it?" and "3,3.png".
func isBesidePicture(before, after string) bool {
	next, _, _ := strings.Cut(quiz.Opening(after), "\n")
	next, _, _ = strings.Cut(next, ",")
	isBeforeNumberedPicture := isDigitComma(before, after) && quiz.IsPicture(next)
	return quiz.IsPicture(before) || isBeforeNumberedPicture
}

// isDigitComma also knows the comma before the gap in "2,4,__".
func isDigitComma(before, after string) bool {
	const digits = "0123456789"
	const longestGap = 12
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	isInSeries := strings.ContainsRune(digits, last) || gapInSeries.MatchString(before[max(0, len(before)-longestGap):])
	return isInSeries && strings.ContainsRune(digits+Gaps, next)
}

// Gaps are the signs that stand for a missing number.
const Gaps = "_?□…"

var gapInSeries = lazy.Compile(`\d,[` + Gaps + `]+$`)
