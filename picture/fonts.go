package picture

import (
	"cmp"
	"fmt"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

type face struct {
	name string
	data []byte
	font *sfnt.Font
}

// fonts finds the shape of each character, and remembers the first that it cannot.
type fonts struct {
	regular, bold, user *face
	known               map[letterKey]*letter
	buffer              sfnt.Buffer
	err                 error
}

type letterKey struct {
	r    rune
	bold bool
}

// A letter is a character in one face. Its outline is on a grid of em units to the size.
type letter struct {
	r       rune
	face    *face
	advance float64 // as a share of the size
	outline sfnt.Segments
}

const em = 1000

// A glyph is a letter at its place in a line, as a share of the size.
type glyph struct {
	*letter
	x float64
}

func newFonts(user []byte) (*fonts, error) {
	var err error
	parse := func(name string, data []byte) *face {
		parsed, parseErr := sfnt.Parse(data)
		err = cmp.Or(err, parseErr)
		return &face{name, data, parsed}
	}
	f := &fonts{regular: parse("regular", goregular.TTF), bold: parse("bold", gobold.TTF), known: map[letterKey]*letter{}}
	if user != nil {
		f.user = parse("user", user)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: the font cannot be read (%w); give a TrueType file, ending in .ttf", ErrFont, err)
	}
	return f, nil
}

// shape returns the glyphs of a line, and its width as a share of the size.
func (f *fonts) shape(text string, bold bool) (glyphs []glyph, width float64) {
	for _, r := range norm.NFC.String(text) {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) { // these have no shape of their own
			continue
		}
		if unicode.IsSpace(r) {
			r = ' '
		}
		key := letterKey{r, bold}
		if _, seen := f.known[key]; !seen {
			f.known[key] = f.find(key, text)
		}
		if l := f.known[key]; l != nil {
			glyphs, width = append(glyphs, glyph{l, width}), width+l.advance
		}
	}
	return glyphs, width
}

// has reports whether text can be drawn.
func (f *fonts) has(text string) bool {
	before, known := f.err, f.known
	f.err, f.known = nil, map[letterKey]*letter{}
	f.shape(text, true)
	found := f.err == nil
	f.err, f.known = before, known
	return found
}

func (f *fonts) find(key letterKey, text string) *letter {
	if unicode.In(key.r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana) {
		f.err = cmp.Or(f.err, fmt.Errorf("%w: %q (%U) in %.40q is written from right to left, which is not supported, even with --font; "+
			"write that text on the print by hand", ErrFont, key.r, key.r, text))
		return nil
	}
	builtIn := f.regular
	if key.bold {
		builtIn = f.bold
	}
	for _, face := range []*face{builtIn, f.user} {
		if l := f.load(face, key.r); l != nil {
			return l
		}
	}
	f.err = cmp.Or(f.err, fmt.Errorf("%w: the font lacks %q (%U), in %.40q; give a TrueType font that has it with --font, or change the text",
		ErrFont, key.r, key.r, text))
	return nil
}

func (f *fonts) load(from *face, r rune) *letter {
	if from == nil {
		return nil
	}
	index, err := from.font.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return nil
	}
	advance, err := from.font.GlyphAdvance(&f.buffer, index, fixed.I(em), font.HintingNone)
	if err != nil {
		return nil
	}
	outline, err := from.font.LoadGlyph(nil, index, fixed.I(em), nil)
	if err != nil || len(outline) == 0 && r != ' ' { // a colour emoji has no outline
		return nil
	}
	return &letter{r, from, fromFixed(advance) / em, outline}
}

func fromFixed(n fixed.Int26_6) float64 { return float64(n) / 64 }
