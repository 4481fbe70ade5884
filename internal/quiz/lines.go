package quiz

import "strings"

// A Line is one that is not empty.
type Line struct {
	Number     int
	Text       string
	AfterBlank bool
}

// Lines returns the lines of a text without the space around them. A tab at the end
// stays, as it is the sign of an empty cell.
func Lines(source string) ([]Line, error) {
	var lines []Line
	var last Line
	number := 0
	for source != "" {
		start := strings.TrimLeft(source, " \t\n")
		number += 1 + strings.Count(source[:len(source)-len(start)], "\n")
		var content string
		content, source, _ = strings.Cut(start, "\n")
		content = strings.TrimRight(content, " ")

		// A spreadsheet may save a million rows of commas below its last real one.
		isPadding := content == last.Text && strings.Trim(content, ",;\"\t ") == ""
		if content == "" || isPadding {
			continue
		}
		if len(lines) == MaxLines {
			return nil, ErrManyLines
		}
		last = Line{Number: number, Text: content, AfterBlank: number > last.Number+1}
		lines = append(lines, last)
	}
	return lines, nil
}

// Opening returns enough of a line to find a mark or a label in. A search takes time by the length of all that it is given.
func Opening(line string) string {
	const enough = 200
	return line[:min(len(line), enough)]
}
