package snakes

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isPlainText reports whether text is safe to show: it cannot steer a terminal,
// break a line or turn the text after it round.
func isPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
	})
}

// nameOf names a constant of an enumeration, or gives the number of any other value.
func nameOf(value int, names ...string) string {
	if value < 0 || value >= len(names) {
		return strconv.Itoa(value)
	}
	return names[value]
}
