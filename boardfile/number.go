package boardfile

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	errNotNumber = errors.New("is not a whole number: write it in plain digits")
	errFraction  = errors.New("is a fraction: use a whole number")
	errThousands = errors.New("may be a fraction or have a thousands mark: write it in plain digits")
	errHuge      = pastLimit("is far past the limit of 1,000,000: use a smaller number")
)

var exponent = regexp.MustCompile(`^\d([.,]\d+)?[eE][+-]?\d\d?$`)

// parseNumber reads a whole number as people and spreadsheets write one: 58, 058,
// "58", 58.0 or 58,0.
func parseNumber(text string) (int, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, nil
	}
	const longest = 400
	if len(text) > longest {
		return 0, errNotNumber
	}
	text = strings.Trim(norm.NFKC.String(text), " \t=\"'“”‘’\u200b"+byteOrderMark)
	if exponent.MatchString(text) { // a spreadsheet's 9.2E+01
		value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		text = strconv.FormatFloat(value, 'f', -1, 64)
	}
	whole, fraction, pointed := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	n, err := strconv.Atoi(whole)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, errHuge
	case err != nil, pointed && (fraction == "" || strings.Trim(fraction, "0123456789.,") != ""):
		return 0, errNotNumber
	case len(fraction) == 3, strings.ContainsAny(fraction, ".,"):
		return 0, errThousands
	case strings.Trim(fraction, "0") != "":
		return 0, errFraction
	}
	return n, nil
}

// isNumeric reports whether text is meant as a number, though perhaps a bad one.
func isNumeric(text string) bool {
	if text == "" || 'A' <= text[0] && text[0] <= 'z' { // spare the common case an error value
		return false
	}
	_, err := parseNumber(text)
	return !errors.Is(err, errNotNumber)
}

// number reads a node that should be a whole number. What names it in a fault.
func (d *draft) number(value node, what string) (int, bool) {
	n, err := parseNumber(value.text)
	if err != nil { // YAML does not know a // comment
		n, err = parseNumber(withoutComment(value.text))
	}
	switch {
	case value.isContainer(), value.kind == null, value.text == "":
		d.faultf(value.at(), "%s should be a number, not %v: write one", what, value)
	case err != nil:
		d.faultf(value.at(), "%s %v %w", what, value, err)
	default:
		return n, true
	}
	return 0, false
}
