package typeset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// This file cuts a line into runs, and has the shaper make letters of each.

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
	isLacking := func(g shaping.Glyph) bool { return g.GlyphID == 0 }
	glyphs := s.shaper.Shape(run.Input).Glyphs
	for len(glyphs) > 0 {
		cluster := glyphs[:glyphs[0].GlyphsCount()]
		glyphs = glyphs[len(cluster):]
		text := run.Text[cluster[0].TextIndex():][:cluster[0].RunesCount()]
		if slices.ContainsFunc(cluster, isLacking) {
			s.Err = cmp.Or(s.Err, s.finder.lacking(run.Face, text, string(run.Text)))
		}
		// Readers of a PDF turn right-to-left text round a character at a time, so there each must be a letter.
		for run.Direction == di.DirectionRTL && len(text) > 1 {
			last := len(text) - 1
			line.add(s.letter(run, text[last:], nil))
			text = text[:last]
		}
		line.add(s.letter(run, text, cluster))
	}
}

func (l *Line) add(letter *Letter) {
	l.Glyphs = append(l.Glyphs, Glyph{Letter: letter, X: l.Width})
	l.Width += letter.Advance
}

func (s *Setter) letter(run run, text []rune, cluster []shaping.Glyph) *Letter {
	key := letterKey{face: run.Face, text: string(text), inColour: run.inColour}
	for _, g := range cluster {
		key.glyphs += fmt.Sprint(g.GlyphID, g.XOffset, g.YOffset, g.Advance, " ")
	}
	if s.letters[key] != nil {
		return s.letters[key]
	}
	const steps = 64 // of the shaper's numbers, to a unit
	letter := &Letter{Text: key.text}
	pen := fixed.I(0)
	for _, g := range cluster {
		letter.add(run, g.GlyphID, opentype.SegmentPoint{X: float32(pen+g.XOffset) / steps, Y: float32(g.YOffset) / steps})
		pen += g.Advance
	}
	letter.Advance = float64(pen) / steps / Em
	s.letters[key] = letter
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
