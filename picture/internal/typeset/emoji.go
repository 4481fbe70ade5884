package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// This file tells emoji from text, by Unicode's rules and with no font.

const (
	asText  = "\ufe0e"
	asEmoji = "\ufe0f"
	joiner  = "\u200d"
	keycap  = "\u20e3"
)

// IsEmoji reports whether text is exactly one emoji. A symbol that is text unless it is marked, such as a bare ©, is not.
func IsEmoji(text string) bool { return len(Characters(text)) == 1 && showsAsEmoji(text) }

// AsEmoji returns text that is one emoji, and otherwise nothing. It marks a bare pictograph such
// as ☀ or 🐿, which is meant for one where it stands alone. An arrow or a sign such as © is not.
func AsEmoji(text string) string {
	const firstPictograph = '☀'
	first, length := utf8.DecodeRuneInString(text)
	switch {
	case IsEmoji(text):
		return text
	case length == len(text) && first >= firstPictograph && IsEmoji(text+asEmoji):
		return text + asEmoji
	default:
		return ""
	}
}

// HasEmoji reports whether any character of a text is an emoji.
func HasEmoji(text string) bool { return slices.ContainsFunc(Characters(text), showsAsEmoji) }

// showsAsEmoji takes what a reader sees as one character.
func showsAsEmoji(character string) bool {
	first, length := utf8.DecodeRuneInString(character)
	rest := character[length:]
	switch {
	case first < utf8.RuneSelf:
		return strings.ContainsRune("0123456789#*", first) && strings.TrimPrefix(rest, asEmoji) == keycap
	case isFlagLetter(first):
		return strings.ContainsFunc(rest, isFlagLetter)
	case isSkinTone(first):
		return true
	case strings.HasPrefix(rest, asText):
		return false
	}
	isJoined := strings.Contains(strings.TrimSuffix(rest, joiner), joiner)
	isMarked := strings.HasPrefix(rest, asEmoji) || strings.ContainsFunc(rest, isSkinTone) || isJoined
	return (isMarked || needsNoMark(first)) && isPictograph(first)
}

func isFlagLetter(r rune) bool { return 0x1f1e6 <= r && r <= 0x1f1ff }
func isSkinTone(r rune) bool   { return 0x1f3fb <= r && r <= 0x1f3ff }

// needsNoMark tells which pictographs are emoji as they stand. Unicode makes just those
// wide, apart from a few Japanese signs that were wide already.
func needsNoMark(r rune) bool {
	const wideText = "〰〽㊗㊙🈂🈷"
	isWide := width.LookupRune(r).Kind() == width.EastAsianWide
	isNewerThanTheTables := r > 0x1f000 && !unicode.IsGraphic(r)
	return (isWide || isNewerThanTheTables) && !unicode.IsLetter(r) && !strings.ContainsRune(wideText, r)
}

// isPictograph asks the library, which keeps its table to itself: only a pictograph can be
// joined to another and not to a letter.
func isPictograph(r rune) bool {
	joins := func(first string) bool { return len(graphemes(first+joiner+string(r))) == 1 }
	return joins("😀") && !joins("a")
}
