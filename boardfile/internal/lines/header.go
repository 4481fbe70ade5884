package lines

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// A header says what the columns of a table hold. Snakes and ladders may stand side
// by side, so a row can hold several jumps.
type header struct {
	names  []string
	kind   int // the column with the type, or -1
	board  int // the column that names the board, or -1
	groups []group
}

// A group is the two columns of one jump.
type group struct {
	columns []int
	roles   []lexicon.Role
	kind    lexicon.Kind
}

// parseHeader returns nil if the fields do not name a start and an end.
func (s *sheet) parseHeader(fields []string) *header {
	const maxGroups = 20
	h := header{kind: -1, board: -1}
	var ends []int
	cell, numbered := -1, 0
	for column, field := range fields {
		if text.IsNumber(field) {
			return nil
		}
		name := s.Name(field)
		switch role, _ := name.Role(); {
		case role == lexicon.TypeRole && h.kind < 0:
			h.kind = column
		case role == lexicon.CellRole:
			cell = column
		case role.IsEnd():
			if ends = append(ends, column); name.Numbered {
				numbered++ // "From 2" can only be a further column: on its own it is a jump
			}
		}
	}
	if len(ends) == 1 && cell >= 0 {
		ends = append(ends, cell)
	}
	if len(ends)-numbered < 2 || len(ends) > 2*maxGroups {
		return nil
	}
	for i, column := range ends {
		role, kind := s.Name(fields[column]).Role()
		if s.separator == ' ' && len(ends) == 2*len(s.headings) { // such headings say nothing of columns
			kind = cmp.Or(kind, s.headings[i/2])
		} else if s.headings != nil {
			kind = cmp.Or(kind, s.headings[min(column, len(s.headings)-1)])
		}
		i := slices.IndexFunc(h.groups, func(g group) bool {
			return len(g.columns) == 1 && g.roles[0] != role && (g.kind == kind || len(ends) == 2)
		})
		if i < 0 {
			i, h.groups = len(h.groups), append(h.groups, group{})
		}
		g := &h.groups[i]
		g.columns, g.roles, g.kind = append(g.columns, column), append(g.roles, role), cmp.Or(g.kind, kind)
	}
	h.names = slices.Clone(fields)
	h.board = slices.IndexFunc(fields, lexicon.IsWordForABoard)
	return &h
}

func (h *header) uses(column int) bool {
	return column == h.kind || slices.ContainsFunc(h.groups, func(g group) bool { return slices.Contains(g.columns, column) })
}

func (s *sheet) headerRow(row text.Row) bool {
	h := s.parseHeader(row.Fields)
	if h == nil || s.separator == ' ' && lexicon.Words(s.join(row))&(lexicon.Snake|lexicon.Ladder) != 0 && s.heading(row.Line, s.join(row)) {
		return h != nil // "Snakes (head to tail)" is a heading, though its words could name columns
	}
	s.endNames()
	s.endCounted(true)
	s.header, s.begun, s.halfJump, s.Shape = h, true, node{}, "a table"
	heights := 0
	for _, g := range h.groups {
		if g.kind == lexicon.Either && s.section == lexicon.Either && slices.Contains(g.roles, lexicon.TopRole) {
			heights++
		}
		if len(g.columns) < 2 {
			s.Stopf(row.Line, "the column %.40q has no partner: give each jump one column for its start and one for its end", h.names[g.columns[0]])
		} else if heights > 1 {
			s.Stopf(row.Line, "it is not clear which top and bottom are a snake's: name the columns like \"snake top\", or put Snakes and Ladders above them")
		}
	}
	for column, name := range h.names {
		switch {
		case name == "" || h.uses(column):
		case s.KindOf(name) != lexicon.Either && len(name) > 1:
			s.Stopf(row.Line, "the column %.40q seems to hold jumps: name it like \"snake head\" or \"ladder top\", or remove it", name)
		default:
			s.Ignore(row.Line, name, "the column %.40q is ignored", name)
		}
	}
	return true
}

// namedRow reads a row under a header, and reports whether it was meant as one.
func (s *sheet) namedRow(row text.Row) bool {
	h, filled := s.header, row.Filled()
	field := func(column int) node {
		if column < 0 || column >= len(row.Fields) {
			return syntax.At(row.Line, syntax.Null, "")
		}
		return scalar(row.Line, text.WithoutRemark(row.Fields[column]))
	}
	isRow := s.KindOf(field(h.kind).Text) != lexicon.Either && (len(filled) > 1 || !strings.HasSuffix(lexicon.Fold(filled[0]), "s"))
	for _, g := range h.groups {
		isRow = isRow || text.IsNumber(field(g.columns[0]).Text) || text.IsNumber(field(g.columns[1]).Text)
	}
	// A # begins a remark, unless it begins a value such as #ff0000 in a column that is not ours.
	isRemark := text.IsRemark(filled[0]) && (h.uses(0) || h.names[0] == "" || filled[0] != row.Fields[0] || strings.HasPrefix(filled[0], "# ") || filled[0][0] == '/' || filled[0] == "#" && s.separator == ' ')
	if !isRow || isRemark || len(filled) == 2 && !text.IsNumber(filled[0]) && s.Name(filled[0]).Key == "size" {
		return false
	}
	if s.totalRow(row) || !s.checkSpareFields(row) {
		return true
	}
	kind := s.section
	if word := field(h.kind); word.Text != "" {
		kind = s.Declared(word, lexicon.Either)
	}
	s.sawJump(row.Line, h.kind >= 0)
	for _, g := range h.groups {
		first, second := field(g.columns[0]), field(g.columns[1])
		if len(h.groups) > 1 && first.Text == "" && second.Text == "" {
			continue
		}
		var ends draft.Ends
		ends[g.roles[0]], ends[g.roles[1]] = &first, &second
		ours := cmp.Or(kind, g.kind)
		if len(h.groups) > 1 {
			ours = cmp.Or(g.kind, s.section)
		}
		if !s.AddEnds(ends, ours) {
			s.Stopf(row.Line, "the columns %.40q and %.40q are not a start and an end: name them from and to", h.names[g.columns[0]], h.names[g.columns[1]])
		}
	}
	return true
}

// checkSpareFields refuses what stands in no named column: it may be a jump, or show
// that the row has slipped. A row number in front is harmless.
func (s *sheet) checkSpareFields(row text.Row) (ok bool) {
	h, faults := s.header, len(s.Faults)
	wordsOfLastColumn := s.separator == ' ' && !h.uses(len(h.names)-1)
	for column, field := range row.Fields {
		named := column < len(h.names) && h.names[column] != ""
		_, below, twoLines := strings.Cut(field, "\n")
		switch {
		case field == "", named && h.uses(column):
		case text.IsRemark(field) && !named:
			return len(s.Faults) == faults
		case twoLines && slices.ContainsFunc(strings.Split(below, "\n"), func(line string) bool { return s.isRow(strings.Split(line, string(s.separator))) }):
			s.Stopf(row.Line, "a quote here runs over the next lines, which seem to hold jumps: close it, or remove it")
		case named && s.Name(h.names[column]).Has(lexicon.Snake|lexicon.Ladder|lexicon.Jump|lexicon.OtherEntity) && hasArrow(field):
			s.Faultf(row.Line, "%.40q in the column %.40q seems to be a jump: give it a row of its own", field, h.names[column])
		case named && column == h.board:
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

func hasArrow(field string) bool {
	arrows, _ := phrase.Joins(field)
	return arrows > 0
}
