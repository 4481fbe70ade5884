package lines

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// This file reads the rows of tables that have no header above them. Each method
// reports whether the row was of its kind.

// bareRow reads two numbers, and perhaps a kind.
func (s *sheet) bareRow(line int, fields []string) bool {
	var cells [2]node
	count := 0
	kind := s.section
	stated := false
	for _, field := range fields {
		switch {
		case count < 2 && text.IsNumber(field):
			cells[count] = scalar(line, field)
			count++
		case !stated && s.KindOf(field) != lexicon.Either:
			kind = s.KindOf(field)
			stated = true
		default:
			return false
		}
	}
	if count < 2 {
		return false
	}
	if !s.begun {
		s.Shape = tableShape
		if s.oddHeader.Kind != syntax.Null {
			s.Ignore(s.oddHeader.Line(), "", "%v does not name a start and an end, so the first column is taken for the start", s.oddHeader)
		}
		s.Assume("The table has no header, so each row gives the start and then the end.")
	}
	s.sawJump(line, stated)
	s.AddJump(kind, cells[0], cells[1])
	return true
}

// totalRow passes over a spreadsheet's sums.
func (s *sheet) totalRow(row text.Row) bool {
	filled := row.Filled()
	isRowOfATable := len(filled) > 2 || len(filled) == 2 && s.separator != ' '
	saysTotal := func(field string) bool { return !text.IsNumber(field) && s.Name(field).Only(lexicon.Total) }
	isTotal := s.begun && isRowOfATable && slices.ContainsFunc(filled, saysTotal)
	if isTotal {
		s.Ignore(row.Line, "", "a row of totals is ignored")
	}
	return isTotal
}

// sideBySide reads headings that share a row. Each holds for the columns up to the next.
func (s *sheet) sideBySide(row text.Row) bool {
	var headings []lexicon.Kind
	kind := lexicon.Either
	hasOtherWords := false
	for _, field := range row.Fields {
		name := s.Name(field)
		isHeading := name.IsJumps() && !name.Numbered && name.Ideas.Kind() != lexicon.Either
		if field != "" && !isHeading {
			role, _ := name.Role()
			mayBeTitle := role == lexicon.NoRole && s.separator != ' ' && !text.HasDigit(field) && !s.begun
			if !mayBeTitle {
				return false
			}
			hasOtherWords = true
		}
		kind = cmp.Or(name.Ideas.Kind(), kind)
		headings = append(headings, kind)
	}
	if !slices.Contains(headings, lexicon.SnakeKind) || !slices.Contains(headings, lexicon.LadderKind) {
		return false
	}
	s.endNames()
	s.headings = headings
	s.mayBeTitle = hasOtherWords
	s.header = nil
	s.section = lexicon.Either
	return !hasOtherWords
}

func (s *sheet) headingAbove(column int) lexicon.Kind {
	return s.headings[min(column, len(s.headings)-1)]
}

// rowUnderHeadings reads the jumps that stand under each of the headings.
func (s *sheet) rowUnderHeadings(row text.Row) bool {
	if s.headings == nil || s.mayBeTitle || s.separator == ' ' || !text.HasDigit(row.Filled()[0][:1]) {
		return false
	}
	var under [lexicon.LadderKind + 1][]string
	for column, field := range row.Fields {
		if field != "" {
			kind := s.headingAbove(column)
			under[kind] = append(under[kind], field)
		}
	}
	s.sawJump(row.Line, true)
	for kind, fields := range under {
		typed := strings.Join(fields, ", ")
		if typed != "" && s.AddTyped(row.Line, typed, lexicon.Kind(kind)) == nil {
			s.Stopf(row.Line, "%.40q stands under the %vs, but is not a start and an end: "+
				"give each kind two columns, or write jumps like 27 -> 8", typed, lexicon.Kind(kind))
		}
	}
	return true
}

// turnedRow reads a row of a table that lies on its side, such as "From, 27, 5".
func (s *sheet) turnedRow(row text.Row) bool {
	entry, isEntry := cutEntry(s.join(row))
	if !isEntry {
		return false
	}
	name := s.Name(entry.key)
	role, kind := name.Role()
	if role == lexicon.NoRole || role == lexicon.CellRole {
		return false
	}
	fits := text.IsNumber
	if role == lexicon.TypeRole {
		fits = func(field string) bool { return s.KindOf(field) != lexicon.Either }
	}
	var values []node
	for field := range strings.FieldsFuncSeq(entry.value, func(r rune) bool { return r == ',' || r == ' ' }) {
		if !fits(field) {
			return false
		}
		values = append(values, scalar(row.Line, field))
	}
	kind = cmp.Or(s.section, kind)
	isSettingOrTitle := len(values) == 1 && (kind == lexicon.Either || entry.sign == "" || name.IsOurKey)
	mayBeBothEnds := len(values) == 2 && !s.hasPartner(row.Line, role) // as in "from 27, 8"
	if len(values) == 0 || isSettingOrTitle || mayBeBothEnds {
		return false
	}
	s.begun = true
	s.Shape = tableShape
	s.AddColumn(role, kind, values)
	return true
}

// hasPartner reports whether a line near this one begins with the name of another end.
func (s *sheet) hasPartner(line int, role lexicon.Role) bool {
	const reach = 3
	for near := line - reach; near <= line+reach; near++ {
		numbers, gaps := text.SplitNumbers(s.Source(near))
		other, _ := s.Name(gaps[0]).Role()
		if len(numbers) > 0 && other.IsEnd() && other != role {
			return true
		}
	}
	return false
}
