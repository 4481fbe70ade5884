// Package words puts numbers, lists and users' text into messages.
package words

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number writes a whole number with commas between the thousands.
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes a number and its noun: "1 snake", "2 snakes".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Decimals returns how many it takes to show that a figure is within a tolerance.
func Decimals(tolerance float64) int {
	const fewest, most = 2, 12
	return max(fewest, min(most, 1-int(math.Log10(tolerance))))
}

// List joins items with commas and a last word such as "and".
func List[S ~string](items []S, last string) string {
	var list strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			list.WriteString(" " + last + " ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(string(item))
	}
	return list.String()
}

// Spans writes rising numbers in runs, such as "1 to 4" and "7". Past the most spans, one more counts the rest.
func Spans(numbers []int, to string, most int) (spans []string) {
	for len(numbers) > 0 && len(spans) < most {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		span := strconv.Itoa(numbers[0])
		if length > 1 {
			span += to + strconv.Itoa(numbers[length-1])
		}
		spans = append(spans, span)
		numbers = numbers[length:]
	}
	if len(numbers) > 0 {
		spans = append(spans, Number(len(numbers))+" more")
	}
	return spans
}

// Safe spells out the control characters in text, line breaks apart, so that it
// cannot steer a terminal.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// IsPlain reports whether text is safe to show: it cannot steer a terminal, break a
// line or turn the text after it round.
func IsPlain(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		breaksOrTurns := '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
		return unicode.IsControl(r) || breaksOrTurns
	})
}

// ArePlainLines is IsPlain for text that may have several lines.
func ArePlainLines(text string) bool { return IsPlain(strings.ReplaceAll(text, "\n", " ")) }

// Name names a constant of an enumeration, or gives the number of any other value.
func Name[E ~int | ~uint8](value E, names ...string) string {
	if value < 0 || int(value) >= len(names) {
		return strconv.Itoa(int(value))
	}
	return names[value]
}

// ArePictographs reports whether text has only emoji, or the like.
func ArePictographs(text string) bool {
	const firstPictograph, skinTones, lastSkinTone = '☀', '🏻', '🏿'
	isPictograph := func(r rune) bool { return r >= firstPictograph && unicode.Is(unicode.So, r) }
	isOther := func(r rune) bool {
		isPartOfOne := unicode.In(r, unicode.Variation_Selector, unicode.Cf) || skinTones <= r && r <= lastSkinTone
		return !isPictograph(r) && !isPartOfOne
	}
	return strings.ContainsFunc(text, isPictograph) && !strings.ContainsFunc(text, isOther)
}
