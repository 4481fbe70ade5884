package lines

import (
	"cmp"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// This file reads the rows under a header.

// namedRow reads a row under a header, and reports whether it was meant as one.
func (s *sheet) namedRow(row text.Row) bool {
	if !s.fitsHeader(row) || s.isRemarkUnderHeader(row) || s.isSizeRow(row) {
		return false
	}
	if s.totalRow(row) || !s.checkSpareFields(row) {
		return true
	}
	h := s.header
	kind := s.section
	word := fieldOf(row, h.typeColumn)
	if word.Text != "" {
		kind = s.Declared(word, lexicon.Either)
	}
	s.sawJump(row.Line, h.typeColumn != noColumn)
	isSideBySide := len(h.groups) > 1
	for _, g := range h.groups {
		first, second := fieldOf(row, g.columns[0]), fieldOf(row, g.columns[1])
		if isSideBySide && first.Text == "" && second.Text == "" {
			continue
		}
		var ends draft.Ends
		ends[g.roles[0]] = &first
		ends[g.roles[1]] = &second
		kindOfGroup := cmp.Or(kind, g.kind)
		if isSideBySide {
			kindOfGroup = cmp.Or(g.kind, s.section)
		}
		if !s.AddEnds(ends, kindOfGroup) {
			s.Stopf(row.Line, "the columns %.40q and %.40q are not a start and an end: name them from and to",
				h.names[g.columns[0]], h.names[g.columns[1]])
		}
	}
	return true
}

func fieldOf(row text.Row, column int) node {
	if column == noColumn || column >= len(row.Fields) {
		return syntax.At(row.Line, syntax.Null, "")
	}
	return scalar(row.Line, text.WithoutRemark(row.Fields[column]))
}

// fitsHeader reports whether a row has a kind or a number where the header has a column for one.
func (s *sheet) fitsHeader(row text.Row) bool {
	for _, g := range s.header.groups {
		for _, column := range g.columns {
			if text.IsNumber(fieldOf(row, column).Text) {
				return true
			}
		}
	}
	filled := row.Filled()
	isHeading := len(filled) == 1 && strings.HasSuffix(lexicon.Fold(filled[0]), "s")
	return !isHeading && s.KindOf(fieldOf(row, s.header.typeColumn).Text) != lexicon.Either
}

// isRemarkUnderHeader is false where the # begins a value such as #ff0000, in a column that is not ours.
func (s *sheet) isRemarkUnderHeader(row text.Row) bool {
	first := row.Filled()[0]
	if !text.IsRemark(first) {
		return false
	}
	isInOtherColumn := first == row.Fields[0] && s.header.names[0] != "" && !s.header.uses(0)
	hasSpaceAfter := strings.HasPrefix(first, "# ") || first == "#" && s.separator == ' '
	return !isInOtherColumn || hasSpaceAfter || strings.HasPrefix(first, "//")
}

func (s *sheet) isSizeRow(row text.Row) bool {
	filled := row.Filled()
	return len(filled) == 2 && !text.IsNumber(filled[0]) && s.Name(filled[0]).Key == "size"
}

// checkSpareFields refuses what stands in no named column: it may be a jump, or show
// that the row has slipped. A row number in front is harmless.
func (s *sheet) checkSpareFields(row text.Row) (ok bool) {
	h := s.header
	faults := len(s.Faults)
	wordsOfLastColumn := s.separator == ' ' && !h.uses(len(h.names)-1)
	for column, field := range row.Fields {
		named := column < len(h.names) && h.names[column] != ""
		switch {
		case field == "", named && h.uses(column):
		case text.IsRemark(field) && !named:
			return len(s.Faults) == faults
		case s.hasSwallowedRows(field):
			s.Stopf(row.Line, "a quote here runs over the next lines, which seem to hold jumps: close it, or remove it")
		case named && s.Name(h.names[column]).Has(lexicon.Entities) && hasArrow(field):
			s.Faultf(row.Line, "%.40q in the column %.40q seems to be a jump: give it a row of its own", field, h.names[column])
		case named && column == h.boardColumn:
			s.refuseSecondBoardInColumn(row.Line, field)
		case named, wordsOfLastColumn:
		case column == 0 || !text.HasDigit(field):
			s.Ignore(row.Line, "", "a column with no name is ignored")
		default:
			s.Faultf(row.Line, "%.40q stands in no named column: remove it, or name its column in the header", field)
		}
	}
	return len(s.Faults) == faults
}

func (s *sheet) hasSwallowedRows(field string) bool {
	_, below, _ := strings.Cut(field, "\n")
	for line := range strings.Lines(below) {
		if s.isRow(strings.Split(strings.TrimSuffix(line, "\n"), string(s.separator))) {
			return true
		}
	}
	return false
}

func hasArrow(field string) bool {
	arrows, _ := phrase.Joins(field)
	return arrows > 0
}
