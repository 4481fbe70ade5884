package typeset

import (
	"cmp"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/text/width"
)

// This file measures text that a browser will set, with fonts of its own.

// guessWidth is sure if a font in hand has every character.
func (f *finder) guessWidth(text []rune) (total float64, isSure bool) {
	isSure = true
	for _, r := range withEmojiAsOne(text) {
		face := cmp.Or(f.usersFor(r), f.builtIn())
		glyph, has := face.NominalGlyph(r)
		isSure = isSure && has
		kind := width.LookupRune(r).Kind()
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me), harfbuzz.IsDefaultIgnorable(r):
		case has:
			total += float64(face.HorizontalAdvance(glyph)) / float64(face.Upem())
		case unicode.Is(unicode.So, r):
			total += 1.3
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			total++
		case unicode.In(r, unicode.Tamil, unicode.Malayalam, unicode.Myanmar, unicode.Kannada, unicode.Telugu, unicode.Sinhala):
			total += 0.9
		case unicode.In(r, unicode.Mc, unicode.Arabic):
			total += 0.52
		default:
			total += 0.66
		}
	}
	return total, isSure
}

// withEmojiAsOne puts a single emoji for each, however many it is joined from.
func withEmojiAsOne(text []rune) (plain []rune) {
	for _, character := range Characters(string(text)) {
		if showsAsEmoji(character) {
			character = "😀"
		}
		plain = append(plain, []rune(character)...)
	}
	return plain
}
