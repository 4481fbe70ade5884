// Package typeset turns text of any script into outlines, and colour emoji into pictures: it finds the
// fonts, joins and orders the letters, and says where a line may break. Lengths are shares of the text's size.
package typeset

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
)

// Em is the size on whose grid outlines are given.
const Em = 1000

// A Line is text that is ready to draw.
type Line struct {
	Glyphs []Glyph // from the left; none if the setter only measures
	Width  float64
	IsSure bool // a setter that only measures had a font for every character
}

// A Glyph is a letter at its place in a line.
type Glyph struct {
	*Letter
	X float64
}

// A Letter is the least piece of a line that stands for some text, such as a syllable of
// Hindi. Equal letters are one pointer.
type Letter struct {
	Text     string
	Advance  float64
	Outline  []opentype.Segment // Y grows upwards
	Pictures []Picture          // of a colour emoji
}

// A Setter sets lines, and remembers the first character that it cannot. It is not for several goroutines.
type Setter struct {
	Err error

	measureOnly bool
	finder      finder
	shaper      shaping.HarfbuzzShaper
	lines       map[lineKey]Line
	letters     map[letterKey]*Letter
}

type lineKey struct {
	text string
	bold bool
}

type letterKey struct {
	face         *font.Face
	text, glyphs string
	inColour     bool
}

// New takes a font file, or nil, to use before any other. A setter that only
// measures needs no font: it guesses the width that a browser will give such characters.
func New(user []byte, measureOnly bool) (*Setter, error) {
	fonts, err := newFinder(user)
	if err != nil {
		return nil, err
	}
	return &Setter{measureOnly: measureOnly, finder: fonts, lines: map[lineKey]Line{}, letters: map[letterKey]*Letter{}}, nil
}

// Has reports whether text can be drawn.
func (s *Setter) Has(text string) bool {
	before := s.Err
	defer func() { s.Err = before }()
	s.Err = nil
	s.Set(text, true)
	return s.Err == nil
}

// Set shapes one line. Its direction is that of its first strong letter.
func (s *Setter) Set(text string, bold bool) (line Line) {
	key := lineKey{text: text, bold: bold}
	line, known := s.lines[key]
	if known {
		return line
	}
	defer survive(&s.Err)
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text))
	s.finder.aimAt(text, bold)
	if s.measureOnly {
		line.Width, line.IsSure = s.finder.guessWidth(runes)
	} else {
		for _, run := range s.runs(runes, RightToLeft(text)) {
			s.addRun(&line, run)
		}
	}
	if s.Err == nil {
		s.lines[key] = line
	}
	return line
}
