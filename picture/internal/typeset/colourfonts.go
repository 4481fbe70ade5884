package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// This file decides which characters are drawn in colour, and from which font.

// A colourSpan is one character of a line, and the font that has it in colour.
type colourSpan struct {
	start, end int
	face       *font.Face
}

// colourSpans are in the order of reading.
func (f *finder) colourSpans(text []rune) (spans []colourSpan) {
	end := 0
	for _, character := range Characters(string(text)) {
		start := end
		end += utf8.RuneCountInString(character)
		face := f.colourFaceFor(character)
		if face != nil {
			spans = append(spans, colourSpan{start: start, end: end, face: face})
		}
	}
	return spans
}

// colourFaceFor returns nil for text, and for an emoji that is left to a font of outlines.
func (f *finder) colourFaceFor(character string) *font.Face {
	first, _ := utf8.DecodeRuneInString(character)
	if !showsAsEmoji(character) && !f.isOnlyInColour(first) {
		return nil
	}
	for _, given := range f.user {
		face := f.faceOf(given)
		if paints(face, character) {
			return face
		}
	}
	asksForColour := strings.ContainsAny(character, asEmoji+keycap)
	if f.usersFor(first) != nil && !asksForColour {
		return nil
	}
	for _, listed := range f.installed().having(first) {
		if !listed.hasColour {
			continue
		}
		face := f.open(listed.id)
		if face != nil && paints(face, character) {
			return face
		}
	}
	return nil
}

// isOnlyInColour finds a symbol that should be text, but that no font has as text. Colour is better than a refusal.
func (f *finder) isOnlyInColour(r rune) bool {
	isSymbol := r >= utf8.RuneSelf && !unicode.IsLetter(r) && (isPictograph(r) || isFlagLetter(r))
	if !isSymbol {
		return false
	}
	f.SetScript(language.Common)
	return !draws(f.ResolveFace(r), r)
}

// paints reports whether a font has all of a character, in colour. It shapes it, as a
// part such as the digit on a key may have no colour by itself.
func paints(face *font.Face, character string) bool {
	defer survive(new(error))
	buffer := harfbuzz.NewBuffer()
	buffer.AddRunes([]rune(character), 0, -1)
	buffer.GuessSegmentProperties()
	buffer.Shape(harfbuzz.NewFont(face), nil)
	isLacking := slices.ContainsFunc(buffer.Info, func(g harfbuzz.GlyphInfo) bool { return g.Glyph == 0 })
	isColoured := slices.ContainsFunc(buffer.Info, func(g harfbuzz.GlyphInfo) bool {
		return bitmapOf(face, g.Glyph) != nil || layersOf(face, g.Glyph) != nil
	})
	return isColoured && !isLacking
}

// isForEmoji finds a font whose space is as wide as an emoji, and so of no use between words.
func isForEmoji(face *font.Face) bool {
	_, hasSmile := face.NominalGlyph('😀')
	_, hasLetter := face.NominalGlyph('a')
	return hasSmile && !hasLetter && paints(face, "😀")
}
