package phrase

import (
	"strings"
	"unicode"

	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/text"
)

// This file tells text that may be meant as a jump from text that only has numbers in it.

var dates = lazy.Compile(strings.Join([]string{
	`\d{4}([-/.]\d\d?){2}([T ]\d\d?:\d\d(:\d\d)?)?`, // 2026-03-14 10:30
	`(\d\d?[-/.]){2}\d{4}( \d\d?:\d\d(:\d\d)?)?`,    // 14/3/2026
	`\d\d?:\d\d:\d\d`,             // 10:30:00
	`20\d\d[-/](20)?\d\d\b`,       // 2025-26
	`[A-Za-z]{3,9} \d\d?, 20\d\d`, // March 14, 2026
}, "|"))

// Area matches a size within a title.
var Area = lazy.Compile(`\b\d+ ?[x×] ?\d+\b|\b\d+ (cells|squares)\b`)

var span = lazy.Compile(`(\pL*)[ :]*\b\d\d? ?(?:[-–—]|to) ?\d\d?\b ?(\pL*)`)

// WithoutOthers takes out the numbers that plainly count something else: dates, and
// ranges such as "2-4 players" and "ages 5 to 8".
func WithoutOthers(line string) string {
	undated := dates.ReplaceAllString(text.PlainDigits(line), "date")
	return span.ReplaceAllStringFunc(undated, func(found string) string {
		words := lexicon.Words(found)
		if words&(lexicon.Player|lexicon.Players|lexicon.Harmless) != 0 && words&lexicon.Kinds == 0 {
			return "some"
		}
		return found
	})
}

// Joins counts the numbers in a text that lead on to the next: with an arrow, and with a
// dash, a colon or "to".
func Joins(line string) (arrows, dashes int) {
	if !text.HasDigit(line) {
		return 0, 0
	}
	_, gaps := text.SplitNumbers(WithoutOthers(line))
	for i := 1; i < len(gaps)-1; i++ {
		join := strings.TrimSpace(gaps[i])
		if strings.ContainsAny(join, ">→➔➜⇒") && isArrow(join) {
			arrows++
		} else if isArrow(join) && join != "=" || join == "to" {
			dashes++
		}
	}
	return arrows, dashes
}

// SeemsJump reports whether a line that could not be read may be meant as a jump.
func SeemsJump(line string) bool {
	const mostInASentence = 3
	numbers, gaps := text.SplitNumbers(Area.ReplaceAllString(WithoutOthers(line), "size"))
	if len(numbers) < 2 {
		return false
	}
	for _, gap := range gaps[1:len(numbers)] {
		word := lexicon.Fold(gap)
		if word == "to" || word == "" && !strings.Contains(gap, ".") {
			return true
		}
	}
	return len(numbers) > mostInASentence || lexicon.Words(line).Kind() != lexicon.Either
}

var half = lazy.Compile(`^\d+\s*(,|->|→|to\b)|(,|->|→|\bto)\s*\d{1,3}$|^\d+\s+\S+$`)

// SeemsHalf reports whether a line may be a jump that has lost one of its numbers.
func SeemsHalf(line string) bool { return half.MatchString(text.PlainDigits(line)) }

// IsStub reports whether a line is a number and an arrow, and nothing else.
func IsStub(line string) bool {
	rest := readGap(strings.TrimFunc(line, unicode.IsDigit))
	return text.IsNumber(line) || text.HasDigit(line) && isArrow(rest.marks) && rest.ideas&^Plain == 0
}
