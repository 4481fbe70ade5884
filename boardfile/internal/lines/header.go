package lines

import (
	"cmp"
	"slices"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/text"
)

// A header says what the columns of a table hold. Snakes and ladders may stand side
// by side, so a row can hold several jumps.
type header struct {
	names       []string
	typeColumn  int
	boardColumn int // names each row's board
	groups      []group
}

const noColumn = -1

// A group is the two columns of one jump.
type group struct {
	columns []int
	roles   []lexicon.Role
	kind    lexicon.Kind
}

// parseHeader returns nil if the fields do not name a start and an end.
func (s *sheet) parseHeader(fields []string) *header {
	const maxGroups = 20
	typeColumn, cellColumn := noColumn, noColumn
	var ends []int
	numbered := 0
	for column, field := range fields {
		if text.IsNumber(field) {
			return nil
		}
		name := s.Name(field)
		role, _ := name.Role()
		switch {
		case role == lexicon.TypeRole && typeColumn == noColumn:
			typeColumn = column
		case role == lexicon.CellRole:
			cellColumn = column
		case role.IsEnd():
			ends = append(ends, column)
			if name.Numbered {
				numbered++ // "From 2" can only be a further column: on its own it is a jump
			}
		}
	}
	if len(ends) == 1 && cellColumn != noColumn {
		ends = append(ends, cellColumn)
	}
	if len(ends)-numbered < 2 || len(ends) > 2*maxGroups {
		return nil
	}
	return &header{
		names:       slices.Clone(fields),
		typeColumn:  typeColumn,
		boardColumn: slices.IndexFunc(fields, lexicon.IsWordForABoard),
		groups:      s.pairUp(fields, ends),
	}
}

// pairUp gives each column of ends to the first group that lacks its other end.
func (s *sheet) pairUp(names []string, ends []int) (groups []group) {
	for i, column := range ends {
		role, kind := s.Name(names[column]).Role()
		if s.separator == ' ' && len(ends) == 2*len(s.headings) { // such headings say nothing of columns
			kind = cmp.Or(kind, s.headings[i/2])
		} else if s.headings != nil {
			kind = cmp.Or(kind, s.headingAbove(column))
		}
		partner := slices.IndexFunc(groups, func(g group) bool {
			return len(g.columns) == 1 && g.roles[0] != role && (g.kind == kind || len(ends) == 2)
		})
		if partner < 0 {
			partner = len(groups)
			groups = append(groups, group{})
		}
		g := &groups[partner]
		g.columns = append(g.columns, column)
		g.roles = append(g.roles, role)
		g.kind = cmp.Or(g.kind, kind)
	}
	return groups
}

func (h *header) uses(column int) bool {
	return column == h.typeColumn || slices.ContainsFunc(h.groups, func(g group) bool { return slices.Contains(g.columns, column) })
}

func (s *sheet) headerRow(row text.Row) bool {
	h := s.parseHeader(row.Fields)
	if h == nil {
		return false
	}
	// "Snakes (head to tail)" is a heading, though its words could name columns.
	if s.separator == ' ' && s.heading(row.Line, s.join(row)) {
		return true
	}
	s.endNames()
	s.endCounted(true)
	s.header = h
	s.begun = true
	s.halfJump = node{}
	s.Shape = tableShape
	s.checkGroups(row.Line)
	s.checkOtherColumns(row.Line)
	return true
}

func (s *sheet) checkGroups(line int) {
	unclearTops := 0
	for _, g := range s.header.groups {
		if g.kind == lexicon.Either && s.section == lexicon.Either && slices.Contains(g.roles, lexicon.TopRole) {
			unclearTops++
		}
		if len(g.columns) < 2 {
			s.Stopf(line, "the column %.40q has no partner: give each jump one column for its start and one for its end",
				s.header.names[g.columns[0]])
		} else if unclearTops > 1 {
			s.Stopf(line, "it is not clear which top and bottom are a snake's: name the columns like \"snake top\", "+
				"or put Snakes and Ladders above them")
		}
	}
}

func (s *sheet) checkOtherColumns(line int) {
	for column, name := range s.header.names {
		switch {
		case name == "" || s.header.uses(column):
		case s.KindOf(name) != lexicon.Either && len(name) > 1:
			s.Stopf(line, "the column %.40q seems to hold jumps: name it like \"snake head\" or \"ladder top\", or remove it", name)
		default:
			s.Ignore(line, name, "the column %.40q is ignored", name)
		}
	}
}
