// Package typeset turns text of any script into outlines, and colour emoji into pictures: it finds the
// fonts, joins and orders the letters, and says where a line may break. Lengths are shares of the text's size.
package typeset

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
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
func New(user []byte, measureOnly bool) (s *Setter, err error) {
	s = &Setter{measureOnly: measureOnly, lines: map[lineKey]Line{}, letters: map[letterKey]*Letter{}}
	s.finder = finder{installed: installed, found: map[wish]*font.Face{}, loaded: map[font.FontID]*font.Font{}, faces: map[weightOf]*font.Face{}}
	s.finder.regular, _ = font.ParseTTF(bytes.NewReader(goregular.TTF)) // every test reads these two
	s.finder.heavy, _ = font.ParseTTF(bytes.NewReader(gobold.TTF))
	if user != nil {
		s.finder.user, err = parseAll(user)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// survive is for code that trusts the tables of a font, which may be anyone's.
func survive(err *error) {
	if recover() != nil {
		*err = cmp.Or(*err, errDamaged)
	}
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
	line, known := s.lines[lineKey{text, bold}]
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
	if s.finder.aimAt(text, bold); s.measureOnly {
		line.Width, line.IsSure = s.finder.guessWidth(runes)
	} else {
		for _, run := range s.runs(runes, RightToLeft(text)) {
			s.addRun(&line, run)
		}
	}
	if s.Err == nil {
		s.lines[lineKey{text, bold}] = line
	}
	return line
}

// A run is a part of a line in one direction, script and font.
type run struct {
	shaping.Input
	depth    int
	inColour bool
}

// runs lists them from the left.
func (s *Setter) runs(text []rune, rightToLeft bool) (all []run) {
	spans := s.finder.colourSpans(text)
	done := 0 // an emoji is kept whole, even if its unseen parts are in the next stretch
	for _, stretch := range stretches(text, rightToLeft) {
		for len(spans) > 0 && spans[0].start < stretch.end {
			span := spans[0]
			all = append(all, s.textRuns(text, done, span.start, stretch.depth)...)
			emoji := inputOf(text, span.start, span.end, stretch.depth)
			emoji.Face = span.face
			emoji.Script = language.Common
			all = append(all, run{Input: emoji, depth: stretch.depth, inColour: true})
			done = span.end
			spans = spans[1:]
		}
		all = append(all, s.textRuns(text, done, stretch.end, stretch.depth)...)
		done = max(done, stretch.end)
	}
	fromTheLeft(all, func(r run) int { return r.depth })
	return all
}

// textRuns cuts a part of a stretch wherever the script or the font changes.
func (s *Setter) textRuns(text []rune, start, end, depth int) (all []run) {
	if start >= end {
		return nil
	}
	whole := inputOf(text, start, end, depth)
	for _, part := range new(shaping.Segmenter).Split(whole, &s.finder) {
		part.Direction = whole.Direction
		part.Face = cmp.Or(part.Face, s.finder.regular)
		all = append(all, run{Input: part, depth: depth})
	}
	return all
}

func inputOf(text []rune, start, end, depth int) shaping.Input {
	input := shaping.Input{Text: text, RunStart: start, RunEnd: end, Size: fixed.I(Em), Direction: di.DirectionLTR}
	if depth%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	return input
}

func (s *Setter) addRun(line *Line, run run) {
	for glyphs := s.shaper.Shape(run.Input).Glyphs; len(glyphs) > 0; {
		cluster := glyphs[:glyphs[0].GlyphsCount()]
		text := run.Text[cluster[0].TextIndex():][:cluster[0].RunesCount()]
		if glyphs = glyphs[len(cluster):]; slices.ContainsFunc(cluster, func(g shaping.Glyph) bool { return g.GlyphID == 0 }) {
			s.Err = cmp.Or(s.Err, s.finder.lacking(run.Face, text, string(run.Text)))
		}
		// Readers of a PDF turn right-to-left text round a character at a time, so there each must be a letter.
		for ; run.Direction == di.DirectionRTL && len(text) > 1; text = text[:len(text)-1] {
			line.Glyphs = append(line.Glyphs, Glyph{s.letter(run, text[len(text)-1:], nil), line.Width})
		}
		letter := s.letter(run, text, cluster)
		line.Glyphs, line.Width = append(line.Glyphs, Glyph{letter, line.Width}), line.Width+letter.Advance
	}
}

func (s *Setter) letter(run run, text []rune, cluster []shaping.Glyph) *Letter {
	key := letterKey{face: run.Face, text: string(text), inColour: run.inColour}
	for _, g := range cluster {
		key.glyphs += fmt.Sprint(g.GlyphID, g.XOffset, g.YOffset, g.Advance, " ")
	}
	if s.letters[key] != nil {
		return s.letters[key]
	}
	letter := &Letter{Text: key.text}
	pen := fixed.I(0)
	for _, g := range cluster {
		letter.add(run, g.GlyphID, opentype.SegmentPoint{X: float32(pen+g.XOffset) / 64, Y: float32(g.YOffset) / 64})
		pen += g.Advance
	}
	letter.Advance, s.letters[key] = float64(pen)/64/Em, letter
	return letter
}

// add draws a glyph at a place on the grid of [Em].
func (l *Letter) add(run run, glyph font.GID, at opentype.SegmentPoint) {
	if run.inColour {
		picture, hasColour := pictureOf(run.Face, glyph)
		if hasColour {
			picture.Left += float64(at.X) / Em
			picture.Top += float64(at.Y) / Em
			l.Pictures = append(l.Pictures, picture)
			return
		}
	}
	scale := Em / float32(run.Face.Upem())
	outline, _ := run.Face.GlyphDataOutline(glyph)
	for _, segment := range outline.Segments {
		for i, p := range segment.ArgsSlice() {
			segment.Args[i] = opentype.SegmentPoint{X: float32(p.X*scale) + at.X, Y: float32(p.Y*scale) + at.Y}
		}
		l.Outline = append(l.Outline, segment)
	}
}
