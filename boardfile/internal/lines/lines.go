// Package lines finds a board in rows: a table, a typed list, counted lists, or a mix of them.
package lines

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/trees"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

type node = syntax.Node

func scalar(line int, text string) node { return syntax.At(line, syntax.Scalar, text) }

// TypedList is the shape of rows that are neither a table nor counted.
const TypedList = "a typed list"

const tableShape = "a table"

// A sheet is a file of rows, and what those above say of the next.
type sheet struct {
	*draft.Draft
	separator rune
	entities  int // from other files

	section    lexicon.Kind
	headings   []lexicon.Kind // by column, where they stand side by side
	mayBeTitle bool           // their row has other words too, so they count only above a header
	header     *header
	begun      bool // a heading, a header or a jump has been read, so titles are over
	listed     bool // something has followed the last heading

	unclear    node // a line that was not understood, and may be the heading of what follows
	halfJump   node // a title if a header follows, or else a damaged jump
	oddHeader  node // two words above a table, which may name its columns in another language
	titleSizes []node
	unreadable []int // the faults of lines that could not be read

	signs boardSigns
	names nameList
	lists []countedList
	grid  node
}

// Read reads a whole text.
func Read(d *draft.Draft, source string) {
	const enoughUnreadable = 100 // to judge the whole file by
	s := sheet{Draft: d, entities: d.Entities()}
	s.separator = text.Separator(source, s.isRow)
	d.Shape = TypedList
	sizeFirst := beginsWithRowsAndColumns(source)
	for row, err := range text.Rows(source, s.separator) {
		before := d.Entities()
		switch {
		case err != nil:
			d.Stop(0, err)
		case sizeFirst && !text.IsRemark(row.Filled()[0]):
			numbers, _ := text.SplitNumbers(s.join(row))
			d.SetSize(row.Line, strings.Join(numbers, "x"))
			sizeFirst = false
		case !s.row(row) && d.Entities() == before:
			d.CountOther(row.Line)
		}
		if d.Stopped || len(s.unreadable) >= enoughUnreadable && s.refuseShape() {
			return
		}
	}
	s.end()
}

// beginsWithRowsAndColumns reports whether the first of several lines is two numbers that
// are no jump: they are equal, or a count follows.
func beginsWithRowsAndColumns(source string) bool {
	var first []string
	for line := range text.Lines(source) {
		fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",; \t", r) })
		if first != nil {
			return first[0] == first[1] || len(fields) == 1 && isCount(fields[0])
		}
		first = fields
		if len(first) != 2 || !isCount(first[0]) || !isCount(first[1]) {
			break
		}
	}
	return false
}

func isCount(field string) bool { return field != "" && strings.TrimFunc(field, unicode.IsDigit) == "" }

func (s *sheet) isRow(fields []string) bool {
	numbers := 0
	for _, field := range fields {
		if text.IsNumber(strings.TrimSpace(field)) {
			numbers++
		}
	}
	return numbers >= 2 || s.parseHeader(fields) != nil
}

// join makes a line of text of a row, without any remark at its end.
func (s *sheet) join(row text.Row) string {
	if s.separator == ' ' {
		return text.WithoutRemark(strings.Join(row.Filled(), " "))
	}
	return text.WithoutRemark(strings.Join(row.Filled(), ", "))
}

// row reads a row in the first way that fits it. It reports whether the row was a remark
// or was put by for later.
func (s *sheet) row(row text.Row) (putBy bool) {
	filled := row.Filled()
	switch {
	case s.refuseSecondTitle(row):
	case s.header != nil && s.namedRow(row):
	case s.isRemark(row):
		title := strings.TrimLeft(strings.Join(filled, " "), "#")
		if !text.HasDigit(title) && s.lists == nil {
			s.heading(row.Line, title) // in Markdown
		}
		return true
	case s.grid.Items != nil || s.beginsGrid(filled):
		s.gridRow(row.Line, filled)
		return true
	case s.countedRow(row):
		return true
	case s.header == nil && s.names.line == 0 && (s.rowUnderHeadings(row) || s.bareRow(row.Line, filled)):
	case s.header == nil && mayBeTypedJump(filled) && s.jumps(row.Line, s.join(row), false):
	case s.totalRow(row), s.sideBySide(row), s.turnedRow(row), s.headerRow(row):
	default:
		s.line(row.Line, s.join(row))
		if len(filled) == 2 && s.separator != ' ' && !s.begun && s.Name(filled[0]).Key == "" {
			s.oddHeader = scalar(row.Line, s.join(row))
		}
	}
	return false
}

// isRemark is false of a header whose first column is named #.
func (s *sheet) isRemark(row text.Row) bool {
	first := row.Filled()[0]
	isHeader := first == "#" && s.separator != ' ' && s.parseHeader(row.Fields) != nil
	return text.IsRemark(first) && !isHeader
}

func mayBeTypedJump(fields []string) bool {
	return text.HasDigit(fields[0][:1]) || slices.Contains(fields, "to") || slices.Contains(fields, "->")
}

func (s *sheet) beginsGrid(fields []string) bool {
	return !s.begun && s.lists == nil && len(fields) > 2 && slices.ContainsFunc(fields, trees.IsPlainCell)
}

func (s *sheet) gridRow(line int, fields []string) {
	if len(fields) > draft.MaxSide || len(s.grid.Items) >= draft.MaxSide {
		s.Stop(line, text.Limit("the grid is past the limit of "+words.Number(snakes.MaxCells)+" cells: use a smaller one"))
	}
	row := syntax.At(line, syntax.List, "")
	for _, field := range fields {
		row.Items = append(row.Items, scalar(line, field))
	}
	s.grid.Items = append(s.grid.Items, row)
}

func (s *sheet) end() {
	s.endCounted(false)
	s.endNames()
	s.JoinColumns()
	if s.grid.Items != nil {
		trees.Grid(s.Draft, s.grid)
	}
	for _, title := range s.titleSizes {
		s.titleSize(title)
	}
	s.refuseShape()
}

func (s *sheet) cannotRead(line int, text string) {
	s.unreadable = append(s.unreadable, len(s.Faults))
	s.Faultf(line, "%.60q cannot be read as a jump: write a start and an end, such as `27 -> 8` or `27,8`; "+
		"name the columns of a table in a header; or begin a remark with #", text)
}

// refuseShape says once that a file is not understood, where most of its lines are not.
func (s *sheet) refuseShape() bool {
	if s.Stopped || len(s.unreadable) < 2 || len(s.unreadable) <= s.Entities()-s.entities {
		return false
	}
	first := int(s.Faults[s.unreadable[0]].Line)
	s.Faults = s.Faults[:s.unreadable[0]]
	s.Stopf(first, "the file's shape is not known: %.60q and the lines like it cannot be read as jumps; %s",
		strings.TrimSpace(s.Source(first)), draft.OurShape)
	return true
}
