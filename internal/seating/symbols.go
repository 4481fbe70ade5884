package seating

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Symbols gives each name one narrow character that is not taken. That is its initial, or the
// digit in a name such as "Player 2"; failing that, another of its letters, or any free one.
func Symbols(names, taken []string) []string {
	const spare = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789abcdefghijklmnopqrstuvwxyz0"
	free := pool{}
	for _, symbol := range taken {
		free.take(symbol)
	}
	symbols := make([]string, len(names))
	for i, name := range names {
		symbols[i] = free.take(initial(name))
	}
	for i, name := range names {
		if symbols[i] == "" {
			symbols[i] = free.take(strings.ToUpper(name) + spare)
		}
	}
	for letter := 'À'; slices.Contains(symbols, ""); letter++ {
		if unicode.IsUpper(letter) || unicode.IsLower(letter) {
			symbols[slices.Index(symbols, "")] = free.take(string(letter))
		}
	}
	return symbols
}

// IsSymbol reports whether text is one letter or digit, and one column wide in a terminal.
func IsSymbol(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	kind := width.LookupRune(r).Kind()
	isWide := kind == width.EastAsianWide || kind == width.EastAsianFullwidth
	return size == len(text) && (unicode.IsLetter(r) || unicode.IsDigit(r)) && !isWide
}

// A pool knows which symbols are taken.
type pool map[rune]bool

// take returns the first character that is a free symbol, or "".
func (p pool) take(characters string) string {
	for _, r := range characters {
		if !p[r] && IsSymbol(string(r)) {
			p[r] = true
			return string(r)
		}
	}
	return ""
}

func initial(name string) string {
	letters := []rune(strings.ToUpper(name))
	last := len(letters) - 1
	endsInDigit := last > 1 && letters[last-1] == ' ' && unicode.IsDigit(letters[last])
	if endsInDigit {
		return string(letters[last])
	}
	return string(letters[:min(len(letters), 1)])
}
