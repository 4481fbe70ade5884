package text

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/words"
)

var (
	errNotNumber = errors.New("is not a whole number: write it in plain digits")
	errFraction  = errors.New("is a fraction: use a whole number")
	errThousands = errors.New("may be a fraction or have a thousands mark: write it in plain digits")
	errHuge      = Limit("is far past the limit of " + words.Number(snakes.MaxCells) + ": use a smaller number")
)

var exponent = lazy.Compile(`^\d([.,]\d+)?[eE][+-]?\d\d?$`)

// Number reads a whole number as people and spreadsheets write one: 58, 058, "58",
// 58.0 or 58,0, in the digits of any script.
func Number(text string) (int, error) {
	const longest = 400
	isWord := text != "" && 'A' <= text[0] && text[0] <= 'z' // which is spared the search below
	if text == "" || len(text) > longest || isWord {
		return 0, errNotNumber
	}
	n, err := strconv.Atoi(text)
	if err == nil {
		return n, nil
	}
	text = strings.Trim(PlainDigits(norm.NFKC.String(text)), " \t=\"'“”‘’\u200b\u200e\u200f"+byteOrderMark)
	if exponent.MatchString(text) { // a spreadsheet's 9.2E+01
		value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		text = strconv.FormatFloat(value, 'f', -1, 64)
	}
	whole, fraction, hasPoint := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	isBadFraction := fraction == "" || strings.Trim(fraction, "0123456789.,") != ""
	n, err = strconv.Atoi(whole)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, errHuge
	case err != nil, hasPoint && isBadFraction:
		return 0, errNotNumber
	case len(fraction) == len("000"), strings.ContainsAny(fraction, ".,"):
		return 0, errThousands
	case strings.Trim(fraction, "0") != "":
		return 0, errFraction
	}
	return n, nil
}

// IsNumber reports whether text is meant as a number, though perhaps a bad one.
func IsNumber(text string) bool {
	_, err := Number(text)
	return !errors.Is(err, errNotNumber)
}

// HasDigit reports whether text has a digit of any script.
func HasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// PlainDigits writes the digits of every script as 0 to 9.
func PlainDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r <= '9' || !unicode.IsDigit(r) {
			return r
		}
		zero := r
		for unicode.IsDigit(zero - 1) { // Unicode lists each script's digits in order
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}

// SplitNumbers returns the numbers in text, and the gaps before, between and after them.
func SplitNumbers(text string) (numbers, gaps []string) {
	text = PlainDigits(text)
	isDigit := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	numbers = make([]string, 0, 2) // most lines are one jump
	gaps = make([]string, 0, 3)
	gapStart := 0
	for i := 0; i < len(text); i++ {
		if !isDigit(i) {
			continue
		}
		start := i
		for isDigit(i) || isDigit(i+1) && text[i] == '.' {
			i++
		}
		numbers = append(numbers, text[start:i])
		gaps = append(gaps, text[gapStart:start])
		gapStart = i
	}
	return numbers, append(gaps, text[gapStart:])
}
