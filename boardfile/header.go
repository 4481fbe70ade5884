package boardfile

import (
	"cmp"
	"slices"
	"strings"
)

// A header says what the columns of a table hold. Snakes and ladders may stand side
// by side, so a row can hold several jumps.
type header struct {
	names  []string
	kind   int // the column with the type, or -1
	groups []columnGroup
}

// A columnGroup is the two columns of one jump.
type columnGroup struct {
	columns []int
	roles   []role
	implied jumpKind
}

// parseHeader returns nil if the fields do not name a start and an end.
func parseHeader(fields []string) *header {
	h := header{kind: -1}
	var ends []int
	cell, numbered := -1, 0
	for column, name := range fields {
		switch role, _ := roleOf(name); {
		case isNumeric(name):
			return nil
		case role == typeRole && h.kind < 0:
			h.kind = column
		case role == cellRole:
			cell = column
		case role > typeRole:
			if ends = append(ends, column); strings.ContainsAny(name, "0123456789") {
				numbered++ // "From 2" can only be a further column: on its own it is a jump
			}
		}
	}
	if len(ends) == 1 && cell >= 0 {
		ends = append(ends, cell)
	}
	if len(ends)-numbered < 2 {
		return nil
	}
	for _, column := range ends {
		role, implied := roleOf(fields[column])
		i := slices.IndexFunc(h.groups, func(g columnGroup) bool {
			return len(g.columns) == 1 && g.roles[0] != role && (g.implied == implied || len(ends) == 2)
		})
		if i < 0 {
			i, h.groups = len(h.groups), append(h.groups, columnGroup{})
		}
		g := &h.groups[i]
		g.columns, g.roles, g.implied = append(g.columns, column), append(g.roles, role), cmp.Or(g.implied, implied)
		if len(h.groups) > maxGroups {
			return nil
		}
	}
	h.names = slices.Clone(fields)
	return &h
}

func (h *header) uses(column int) bool {
	return column == h.kind || slices.ContainsFunc(h.groups, func(g columnGroup) bool { return slices.Contains(g.columns, column) })
}

func (s *sheet) useHeader(line int, h *header) {
	s.endNames()
	s.header, s.begun, s.doubtful, s.Shape = h, true, node{}, "a table"
	for _, g := range h.groups {
		if len(g.columns) < 2 {
			s.stopf(line, "the column %.40q has no partner: give each jump one column for its start and one for its end", h.names[g.columns[0]])
		}
	}
	for column, name := range h.names {
		switch {
		case name == "" || h.uses(column):
		case kindOf(name) != eitherKind && len(name) > 1:
			s.stopf(line, "the column %.40q seems to hold jumps: name it like \"snake head\" or \"ladder top\", or remove it", name)
		default:
			s.warnOnce(line, "the column %.40q is ignored", name)
		}
	}
}

// readNamedRow reads a row under a header, and reports whether it was meant as one.
func (s *sheet) readNamedRow(line int, fields []string, separator rune) bool {
	h := s.header
	field := func(column int) node {
		if column < 0 || column >= len(fields) {
			return node{line: int32(line)}
		}
		return scalarAt(line, withoutComment(fields[column]))
	}
	isRow := kindOf(field(h.kind).text) != eitherKind && (len(nonEmpty(fields)) > 1 || !strings.HasSuffix(fold(fields[h.kind]), "s"))
	for _, g := range h.groups {
		isRow = isRow || isNumeric(field(g.columns[0]).text) || isNumeric(field(g.columns[1]).text)
	}
	if !isRow || len(nonEmpty(fields)) == 2 && synonyms[fold(fields[0])] == "size" {
		return false
	}

	s.checkSpareFields(line, fields, separator)
	kind := s.section
	if word := field(h.kind); word.text != "" {
		kind = s.declared(word, eitherKind)
	}
	s.sawJump(line, h.kind >= 0)
	for _, g := range h.groups {
		first, second := field(g.columns[0]), field(g.columns[1])
		if len(h.groups) > 1 && first.text == "" && second.text == "" {
			continue
		}
		ends := jumpEnds{implied: g.implied}
		ends.byRole[g.roles[0]], ends.byRole[g.roles[1]] = &first, &second
		if len(h.groups) > 1 {
			kind = g.implied
		}
		if !s.addEnds(ends, kind) {
			s.stopf(line, "the columns %.40q and %.40q are not a start and an end: name them from and to", h.names[g.columns[0]], h.names[g.columns[1]])
		}
	}
	return true
}

// checkSpareFields refuses what stands in no named column: it may be a jump, or
// show that the row has slipped. A row number in front is harmless.
func (s *sheet) checkSpareFields(line int, fields []string, separator rune) {
	h := s.header
	wordsOfLastColumn := separator == ' ' && !h.uses(len(h.names)-1)
	for column, text := range fields {
		switch named := column < len(h.names) && h.names[column] != ""; {
		case isComment(text) && !named:
			return
		case named && !h.uses(column) && arrowPair.MatchString(text) && mentionsEntity(h.names[column]):
			s.faultf(line, "%.40q in the column %.40q seems to be a jump: give it a row of its own", text, h.names[column])
		case text == "", named, wordsOfLastColumn:
		case column == 0 || !strings.ContainsAny(text, "0123456789"):
			s.warnOnce(line, "a column with no name is ignored")
		default:
			s.faultf(line, "%.40q stands in no named column: remove it, or name its column in the header", text)
		}
	}
}
