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
	count, kind, stated := 0, s.section, false
	for _, field := range fields {
		switch {
		case count < 2 && text.IsNumber(field):
			cells[count] = scalar(line, field)
			count++
		case !stated && s.KindOf(field) != lexicon.Either:
			kind, stated = s.KindOf(field), true
		default:
			return false
		}
	}
	if count < 2 {
		return false
	}
	if !s.begun {
		if s.Shape = "a table"; s.oddHeader.Kind != syntax.Null {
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
	isTotal := s.begun && (len(filled) > 2 || len(filled) == 2 && s.separator != ' ') && slices.ContainsFunc(filled, func(field string) bool {
		return !text.IsNumber(field) && s.Name(field).Only(lexicon.Total)
	})
	if isTotal {
		s.Ignore(row.Line, "", "a row of totals is ignored")
	}
	return isTotal
}

// sideBySide reads headings that share a row. Each holds for the columns up to the next.
func (s *sheet) sideBySide(row text.Row) bool {
	var headings []lexicon.Kind
	kind, others := lexicon.Either, false
	for _, field := range row.Fields {
		name := s.Name(field)
		if role, _ := name.Role(); field != "" && (!name.IsJumps() || name.Numbered || name.Ideas.Kind() == lexicon.Either) {
			if others = true; role != lexicon.NoRole || s.separator == ' ' || text.HasDigit(field) || s.begun {
				return false
			}
		}
		kind = cmp.Or(name.Ideas.Kind(), kind)
		headings = append(headings, kind)
	}
	if !slices.Contains(headings, lexicon.SnakeKind) || !slices.Contains(headings, lexicon.LadderKind) {
		return false
	}
	s.endNames()
	s.headings, s.mayBeTitle, s.header, s.section = headings, others, nil, lexicon.Either
	return !others
}

// rowUnderHeadings reads the jumps that stand under each of the headings.
func (s *sheet) rowUnderHeadings(row text.Row) bool {
	if s.headings == nil || s.mayBeTitle || s.separator == ' ' || !text.HasDigit(row.Filled()[0][:1]) {
		return false
	}
	var under [lexicon.LadderKind + 1][]string
	for column, field := range row.Fields {
		if kind := s.headings[min(column, len(s.headings)-1)]; field != "" {
			under[kind] = append(under[kind], field)
		}
	}
	s.sawJump(row.Line, true)
	for kind, fields := range under {
		if typed := strings.Join(fields, ", "); typed != "" && s.AddTyped(row.Line, typed, lexicon.Kind(kind)) == nil {
			s.Stopf(row.Line, "%.40q stands under the %vs, but is not a start and an end: give each kind two columns, or write jumps like 27 -> 8", typed, lexicon.Kind(kind))
		}
	}
	return true
}

// turnedRow reads a row of a table that lies on its side, such as "From, 27, 5".
func (s *sheet) turnedRow(row text.Row) bool {
	m := keyAndValue.FindStringSubmatch(s.join(row))
	if m == nil {
		return false
	}
	name := s.Name(m[1])
	role, kind := name.Role()
	var values []node
	for field := range strings.FieldsFuncSeq(m[3]+m[4], func(r rune) bool { return r == ',' || r == ' ' }) {
		if role == lexicon.TypeRole && s.KindOf(field) == lexicon.Either || role != lexicon.TypeRole && !text.IsNumber(field) {
			return false
		}
		values = append(values, scalar(row.Line, field))
	}
	// One number is a setting or a title, unless it is plainly a jump's. Two after "from" may be both ends.
	kind = cmp.Or(s.section, kind)
	if role == lexicon.NoRole || role == lexicon.CellRole || len(values) == 0 || len(values) == 1 && (kind == lexicon.Either || m[2] == "" || name.Own) ||
		len(values) == 2 && !s.hasPartner(row.Line, name) {
		return false
	}
	s.begun, s.Shape = true, "a table"
	s.AddColumn(role, kind, values)
	return true
}

// hasPartner reports whether a line near this one begins with the name of another end.
func (s *sheet) hasPartner(line int, name lexicon.Name) bool {
	role, _ := name.Role()
	for near := line - 3; near <= line+3; near++ {
		numbers, gaps := text.SplitNumbers(s.Source(near))
		if other, _ := s.Name(gaps[0]).Role(); len(numbers) > 0 && other.IsEnd() && other != role {
			return true
		}
	}
	return false
}
