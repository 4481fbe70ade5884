package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/text"
)

// rowsOf tells a table from a bare list, whose rows have one field.
func rowsOf(source string) ([]text.Row, error) {
	const longest = 1 << 20
	if len(strings.TrimSpace(source)) > longest {
		return nil, text.Limit(fmt.Sprintf("the file is past the limit of %d MB for questions: save only their rows and columns", longest>>20))
	}
	if named := text.Separator(source, func([]string) bool { return false }); named != ' ' {
		return tableRows(source, named)
	}
	list := listRows(source)
	for _, separator := range "\t;|," {
		if rows, err := tableRows(source, separator); slices.ContainsFunc(rows, isHeadingOfSeveral) || isTable(list, string(separator)) {
			return rows, err
		}
	}
	if len(list) > mostRows {
		return nil, errManyQuestions
	}
	return withoutMarkers(list), nil
}

func isHeadingOfSeveral(row text.Row) bool { return len(row.Fields) > 1 && isHeading(row) }

var ruling = regexp.MustCompile(`^[-:]{3,}$`) // under the heading of a Markdown table

func tableRows(source string, separator rune) (rows []text.Row, _ error) {
	for row, err := range text.Rows(source, separator) {
		if err != nil {
			return rows, err
		}
		if len(rows) > 10*mostRows { // many may be only numbered
			return rows, errManyQuestions
		}
		if !ruling.MatchString(row.Filled()[0]) {
			rows = append(rows, text.Row{Line: row.Line, Fields: slices.Clone(row.Fields)})
		}
	}
	return rows, nil
}

// A spreadsheet puts quotes round a cell that holds a comma, a quote or several lines.
var (
	quotedCell = regexp.MustCompile(`^[ \t]*"((?:[^"]|"")*)"[ \t]*(?:\n|$)`)
	quotedPart = regexp.MustCompile(`"[^"]*"`)
)

func listRows(source string) (rows []text.Row) {
	for line := 1; source != "" && len(rows) <= mostRows; {
		content, rest, _ := strings.Cut(source, "\n")
		fields := []string{strings.Trim(content, " ")}
		if m := quotedCell.FindStringSubmatch(source); m != nil { // the second field marks it as one cell
			fields, rest = []string{strings.ReplaceAll(m[1], `""`, `"`), ""}, source[len(m[0]):]
		}
		if strings.TrimSpace(fields[0]) != "" {
			rows = append(rows, text.Row{Line: line, Fields: fields})
		}
		line, source = line+strings.Count(source[:len(source)-len(rest)], "\n"), rest
	}
	return rows
}

// In a sentence a comma has a space after it, or stands inside a number or a short list in brackets.
var (
	afterAQuestion  = regexp.MustCompile(`[?？؟="]\s*[,;]\s*(?:[^"\s]|"[^"]*"\s*$|$)|^\d+[,;]\s*\pL.*[,;]`)
	asAbsoluteValue = regexp.MustCompile(`(?:^| )\|\S(?:[^|]*\S)?\|(?:$|[ ?=])`)
	inASentence     = regexp.MustCompile(`[,;] |\([^()]*[,;][^()]*\)|\d,\d.*[?？؟=]$|\d,\d{3}\b.*\pL`)
)

// isTable reports whether most lines of a list are parted by a separator.
func isTable(list []text.Row, separator string) bool {
	parted, holding := 0, 0
	for _, row := range list {
		line := quotedPart.ReplaceAllString(row.Fields[0], `""`)
		if len(row.Fields) > 1 || !strings.Contains(line, separator) {
			continue
		}
		holding++
		if separator == "|" && !asAbsoluteValue.MatchString(line) || separator == "\t" ||
			separator != "|" && (!inASentence.MatchString(line) || afterAQuestion.MatchString(strings.ReplaceAll(line, `"", `, " "))) {
			parted++
		}
	}
	return 2*parted > len(list) || separator == "\t" && holding > 0 && 2*holding >= len(list) || separator == ";" && holding == len(list) && holding > 2
}

var marker = regexp.MustCompile(`^(?:(?:Q ?)?(\p{Nd}+)(?:[.):] +|[.)、．]\s*(\pL))|[-*•] +)`)

// withoutMarkers drops the numbers or bullets of a list. A first line that has none is then a title, or a heading.
func withoutMarkers(list []text.Row) []text.Row {
	var rows []text.Row
	for i, row := range list {
		m := marker.FindStringSubmatch(row.Fields[0])
		switch {
		case m != nil:
			rows = append(rows, text.Row{Line: row.Line, Fields: []string{"•", m[2] + row.Fields[0][len(m[0]):]}})
		case i == 0 && len(list) > 2:
			rows = append(rows, text.Row{Line: row.Line, Fields: []string{"", row.Fields[0]}})
		default:
			for i := range list {
				list[i].Fields = list[i].Fields[:1]
			}
			return list
		}
	}
	return rows
}
