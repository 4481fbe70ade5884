package typeset

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// A finder picks the font for each character: the user's, the built-in one, or one that is installed.
type finder struct {
	wish
	regular, heavy *font.Face
	user           []*font.Font
	installed      func() *catalogue
	found          map[wish]*font.Face
	loaded         map[font.FontID]*font.Font
	faces          map[weightOf]*font.Face
}

type weightOf struct {
	font   *font.Font
	weight font.Weight
}

// A wish is what a font is looked for by.
type wish struct {
	r      rune
	script language.Script
	bold   bool
	region string // Chinese characters are drawn a little differently in each
}

// The built-in fonts are parsed once. Goroutines may share a font, but not a face.
var (
	goRegular = builtIn(goregular.TTF)
	goBold    = builtIn(gobold.TTF)
)

func builtIn(file []byte) func() *font.Font {
	return sync.OnceValue(func() *font.Font {
		face, _ := font.ParseTTF(bytes.NewReader(file)) // it is sound
		return face.Font
	})
}

func newFinder(user []byte) (f finder, err error) {
	f = finder{
		installed: installed,
		found:     map[wish]*font.Face{},
		loaded:    map[font.FontID]*font.Font{},
		faces:     map[weightOf]*font.Face{},
	}
	f.regular = font.NewFace(goRegular())
	f.heavy = font.NewFace(goBold())
	if user != nil {
		f.user, err = parseAll(user)
	}
	return f, err
}

// aimAt sets what is wished for throughout a line.
func (f *finder) aimAt(text string, bold bool) {
	f.bold = bold
	f.region = regionOf(text)
}

// regionOf returns a part of the name of the fonts that suit a text's Chinese characters.
func regionOf(text string) string {
	uses := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	switch {
	case uses(unicode.Hiragana, unicode.Katakana):
		return "cjkjp"
	case uses(unicode.Hangul):
		return "cjkkr"
	default:
		return "cjksc"
	}
}

func (f *finder) builtIn() *font.Face {
	if f.bold {
		return f.heavy
	}
	return f.regular
}

// SetScript is for the shaper.
func (f *finder) SetScript(script language.Script) { f.script = script }

// ResolveFace is for the shaper, which needs a font even for a character that none has.
func (f *finder) ResolveFace(r rune) *font.Face {
	f.r = r
	if f.found[f.wish] == nil {
		f.found[f.wish] = cmp.Or(f.search(), f.builtIn())
	}
	return f.found[f.wish]
}

func (f *finder) search() *font.Face {
	given := f.usersFor(f.r)
	if given != nil {
		return given
	}
	if draws(f.builtIn(), f.r) {
		return f.builtIn()
	}
	fonts := f.installed().having(f.r)
	slices.SortStableFunc(fonts, func(a, b *listedFont) int { return slices.Compare(f.flaws(a), f.flaws(b)) })
	for _, listed := range fonts {
		face := f.try(listed.id)
		if face != nil {
			return face
		}
	}
	return nil
}

// usersFor returns nil if the user's font lacks a character. Of a collection, it takes the nearest weight.
func (f *finder) usersFor(r rune) (best *font.Face) {
	distance := func(face *font.Face) float64 { return f.distanceFrom(face.Describe().Aspect.Weight) }
	for _, given := range f.user {
		face := f.faceOf(given)
		_, isMapped := face.NominalGlyph(r)
		isEmojiSpace := r == ' ' && isForEmoji(face)
		serves := isMapped && draws(face, r) && !isEmojiSpace
		if serves && (best == nil || distance(face) < distance(best)) {
			best = face
		}
	}
	return best
}

func (f *finder) weight() font.Weight {
	if f.bold {
		return font.WeightBold
	}
	return font.WeightNormal
}

func (f *finder) distanceFrom(weight font.Weight) float64 {
	return math.Abs(float64(weight - f.weight()))
}

// faceOf sets a variable font to the weight that is wanted, as its default may be the thinnest.
func (f *finder) faceOf(parsed *font.Font) *font.Face {
	key := weightOf{font: parsed, weight: f.weight()}
	if f.faces[key] == nil {
		f.faces[key] = font.NewFace(parsed)
		f.faces[key].SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(key.weight)}})
	}
	return f.faces[key]
}

// flaws lists what speaks against a font, the weightiest first.
func (f *finder) flaws(listed *listedFont) []int {
	const fewestLetters = 10 // a font for another script may have a sign or two of this one
	oneIf := func(isFlawed bool) int {
		if isFlawed {
			return 1
		}
		return 0
	}
	named := func(part string) bool { return strings.Contains(listed.family, part) }
	return []int{
		oneIf(listed.letters()[f.script] < fewestLetters),
		oneIf(listed.aspect.Style != font.StyleNormal),
		oneIf(named("mono")),
		oneIf(!named("notosans")),
		oneIf(named("cjk") && !named(f.region)),
		oneIf(listed.aspect.Stretch != font.StretchNormal),
		oneIf(named("math")),
		int(f.distanceFrom(listed.aspect.Weight)),
		len(listed.family),
	}
}

// try returns nil for an installed font that is damaged, or has no outline for the character.
func (f *finder) try(id font.FontID) *font.Face {
	defer survive(new(error))
	face := f.open(id)
	if face == nil || !draws(face, f.r) {
		return nil
	}
	return face
}

// open returns nil for an installed font that is damaged.
func (f *finder) open(id font.FontID) *font.Face {
	defer survive(new(error))
	_, tried := f.loaded[id]
	if !tried {
		f.loaded[id] = nil // in case of a panic
		f.loaded[id] = load(id)
	}
	if f.loaded[id] == nil {
		return nil
	}
	return f.faceOf(f.loaded[id])
}

// draws is false for a colour bitmap, which has no outline, or one that only marks its corners.
func draws(face *font.Face, r rune) bool {
	const blankBraille = '\u2800'
	if r == ' ' || harfbuzz.IsDefaultIgnorable(r) {
		return true
	}
	glyph, has := face.NominalGlyph(r)
	outline, _ := face.GlyphDataOutline(glyph)
	hasOutline := len(outline.Segments) > 0 && bitmapOf(face, glyph) == nil
	return has && glyph != 0 && (hasOutline || r == blankBraille)
}

func (f *finder) lacking(face *font.Face, cluster []rune, text string) error {
	firstLacking := slices.IndexFunc(cluster, func(r rune) bool { return !draws(face, r) })
	r := cluster[max(0, firstLacking)]
	remedy := "Noto Sans for its script (on Debian, fonts-noto-core)"
	switch {
	case HasEmoji(string(cluster)), isPictograph(r), isFlagLetter(r):
		remedy = "a recent Noto Color Emoji, in its form with bitmaps (on Debian, fonts-noto-color-emoji)"
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
		remedy = "Noto Sans CJK (on Debian, fonts-noto-cjk)"
	case unicode.Is(unicode.So, r):
		remedy = "Noto Sans Symbols (on Debian, fonts-noto-core)"
	}
	unread := ""
	closed := f.installed().closed
	if len(closed) > 0 {
		unread = fmt.Sprintf(", unless it is one that was not read (%s cannot be opened)", closed[0])
	}
	return fmt.Errorf("no font has %q (%U), in %.40q%s; install %s, give a font with --font, or change the text", r, r, text, unread, remedy)
}
