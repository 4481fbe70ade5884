package boardfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var separatorLine = regexp.MustCompile(`^"?(?i:sep)=(.)"?[ ,;\t]*\n`)

// readSheet reads a table or a typed list.
func (d *draft) readSheet(text string) {
	if !d.withinLineLimits(text) {
		return
	}
	var separator rune
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		separator, _ = utf8.DecodeRuneInString(m[1])
		text = text[len(m[0])-1:]
	} else {
		separator = guessSeparator(text)
	}
	d.Shape = "a typed list"
	s := sheet{draft: d}
	var grid node
	for line, fields := range d.rows(text, separator) {
		if filled := nonEmpty(fields); len(grid.items) > 0 || !s.begun && len(filled) > 2 && slices.ContainsFunc(filled, isPlainCell) {
			grid = d.withGridRow(grid, line, filled)
		} else {
			before := len(d.entityLines)
			if s.readRow(line, fields, separator); len(d.entityLines) == before && !isComment(filled[0]) {
				d.countOther(line)
			}
		}
		if d.stopped {
			return
		}
	}
	if s.endNames(); len(grid.items) > 0 {
		d.readGrid(grid)
	}
}

func (d *draft) withinLineLimits(text string) bool {
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > maxLineBytes {
			d.stop(number, errLongLine)
		} else if number > maxLines {
			d.stop(0, errManyLines)
		}
		if d.stopped {
			return false
		}
	}
	return true
}

func (d *draft) withGridRow(grid node, line int, fields []string) node {
	const maxSide = 1000
	if len(fields) > maxSide || len(grid.items) >= maxSide {
		d.stop(line, pastLimit("the grid is past the limit of 1,000,000 cells: use a smaller one"))
	}
	row := node{kind: list, line: int32(line)}
	for _, field := range fields {
		row.items = append(row.items, scalarAt(line, field))
	}
	grid.items = append(grid.items, row)
	return grid
}

func (s *sheet) readRow(line int, fields []string, separator rune) {
	filled := nonEmpty(fields)
	commented := isComment(filled[0]) && (filled[0] != "#" || separator == ' ' || parseHeader(fields) == nil)
	switch {
	case commented:
	case s.header != nil && s.readNamedRow(line, fields, separator):
		return
	case s.header == nil && s.namesAt == 0 && s.readBareRow(line, filled):
		return
	default:
		// "Snakes (head to tail)" is a heading, though its words could name columns.
		if header := parseHeader(fields); header != nil && (separator != ' ' || !s.readHeading(line, strings.Join(fields, " "))) {
			s.useHeader(line, header)
			return
		}
		if len(filled) == 2 && separator != ' ' && !s.begun {
			defer s.noteUnknownHeader(line, filled[0], filled[1])
		}
	}
	joiner := ", "
	if separator == ' ' {
		joiner = " "
	}
	s.readLine(line, strings.Join(filled, joiner))
}

// noteUnknownHeader remembers two fields above a table, in case no real header follows.
func (s *sheet) noteUnknownHeader(line int, left, right string) {
	switch row := scalarAt(line, left+", "+right); {
	case kindOf(left) != eitherKind && kindOf(right) != eitherKind: // a column of snakes and one of ladders
		s.doubtful = row
	case synonyms[fold(left)] == "":
		s.oddHeader = row
	}
}

// readBareRow reads a row of two numbers, and perhaps a kind, in a table with no header.
func (s *sheet) readBareRow(line int, fields []string) bool {
	var cells [2]node
	count, kind, typed := 0, s.section, false
	for _, field := range fields {
		switch {
		case count < 2 && isNumeric(field):
			cells[count] = scalarAt(line, field)
			count++
		case !typed && kindOf(field) != eitherKind:
			kind, typed = kindOf(field), true
		default:
			return false
		}
	}
	if count < 2 {
		return false
	}
	if !s.begun {
		if s.Shape = "a table"; s.oddHeader.kind != null {
			s.warnf(s.oddHeader.at(), "%v does not name a start and an end, so the first column is taken for the start", s.oddHeader)
		}
		s.assume("The table has no header, so each row gives the start and then the end.")
	}
	s.sawJump(line, typed)
	s.addJump(kind, cells[0], cells[1])
	return true
}
