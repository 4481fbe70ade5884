package table

import (
	"strings"

	"github.com/snakes/snakes/internal/say"
)

var errOpenQuote = say.New("reading.open_quote")

// cellWithQuote reads a cell that starts with a quote. That wraps the cell only if another
// ends it. Otherwise it is the cell's own, as in: "Big" is the opposite of what?
func (s *scanner) cellWithQuote() (string, error) {
	closing := closingQuote(s.rest)
	isCSV := s.Separator == "," || s.Separator == ";"
	if closing < 0 && isCSV {
		return "", errOpenQuote
	}
	if closing < 0 {
		return s.bareCell(), nil
	}
	content := s.rest[1:closing]
	spansLines := strings.Contains(content, "\n")
	swallowsRows := spansLines && s.Separator == "\t" && strings.Contains(content, "\t")
	switch {
	case s.endsCell(closing) && !swallowsRows:
		return s.takeWrapped(closing), nil
	case spansLines && isCSV:
		return "", errOpenQuote
	}
	// People who wrap a cell by hand do not double the quotes inside it.
	opensInnerQuote := strings.HasSuffix(content, " ") && !spansLines && s.Separator != ""
	if opensInnerQuote {
		closing = s.closingPastPairs(closing)
		if closing >= 0 {
			return s.takeWrapped(closing), nil
		}
	}
	return s.bareCell(), nil
}

// closingQuote returns the place of the first quote after the opening one that is not doubled, or -1.
func closingQuote(cell string) int {
	for at := 1; at < len(cell); at++ {
		if cell[at] != '"' {
			continue
		}
		if !strings.HasPrefix(cell[at:], `""`) {
			return at
		}
		at++
	}
	return -1
}

// closingPastPairs looks along the line for the quote that ends the cell, from one that opens a pair.
func (s *scanner) closingPastPairs(opening int) int {
	const farthest = 4000
	insidePair := true
	for at := opening + 1; at < min(len(s.rest), farthest) && s.rest[at] != '\n'; at++ {
		if s.rest[at] != '"' {
			continue
		}
		if !insidePair && s.endsCell(at) {
			return at
		}
		insidePair = !insidePair
	}
	return -1
}

func (s *scanner) afterQuote(quote int) string {
	if s.Separator == " " {
		return s.rest[quote+1:]
	}
	return strings.TrimLeft(s.rest[quote+1:], " ")
}

func (s *scanner) endsCell(quote int) bool {
	after := s.afterQuote(quote)
	endsRow := after == "" || after[0] == '\n'
	meetsSeparator := s.Separator != "" && strings.HasPrefix(after, s.Separator)
	return endsRow || meetsSeparator
}

func (s *scanner) takeWrapped(closing int) string {
	content := strings.ReplaceAll(s.rest[1:closing], `""`, `"`)
	s.advance(len(s.rest) - len(s.afterQuote(closing)))
	return content
}
