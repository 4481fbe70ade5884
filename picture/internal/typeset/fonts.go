package typeset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/width"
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

type wish struct {
	r      rune
	script language.Script
	bold   bool
	region string // Chinese characters are drawn a little differently in each
}

func (f *finder) aimAt(text string, bold bool) {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	if f.bold, f.region = bold, "cjksc"; has(unicode.Hiragana, unicode.Katakana) {
		f.region = "cjkjp"
	} else if has(unicode.Hangul) {
		f.region = "cjkkr"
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
	if f.r = r; f.found[f.wish] == nil {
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
	var fonts []*listedFont
	for _, listed := range f.installed().fonts {
		if has(listed, f.r) {
			fonts = append(fonts, listed)
		}
	}
	slices.SortFunc(fonts, func(a, b *listedFont) int {
		return cmp.Or(slices.Compare(f.flaws(a), f.flaws(b)), cmp.Compare(a.family, b.family),
			cmp.Compare(a.id.File, b.id.File), cmp.Compare(a.id.Index, b.id.Index))
	})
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
	distance := func(face *font.Face) float64 { return math.Abs(float64(face.Describe().Aspect.Weight - f.weight())) }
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

func has(listed *listedFont, r rune) bool {
	defer survive(new(error))
	_, found := listed.characters.Lookup(r)
	return found
}

func (f *finder) weight() font.Weight {
	if f.bold {
		return font.WeightBold
	}
	return font.WeightNormal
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
	unless := func(good bool) int {
		if good {
			return 0
		}
		return 1
	}
	named := func(part string) bool { return strings.Contains(listed.family, part) }
	return []int{
		unless(listed.letters()[f.script] >= fewestLetters), unless(listed.aspect.Style == font.StyleNormal), unless(!named("mono")),
		unless(named("notosans")), unless(!named("cjk") || named(f.region)), unless(listed.aspect.Stretch == font.StretchNormal),
		unless(listed.family == "notosans" || !named("math")), int(math.Abs(float64(listed.aspect.Weight - f.weight()))), len(listed.family),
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
	r := cluster[max(0, slices.IndexFunc(cluster, func(r rune) bool { return !draws(face, r) }))]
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

// guessWidth is sure if a font in hand has every character.
func (f *finder) guessWidth(text []rune) (total float64, isSure bool) {
	isSure = true
	for _, r := range withEmojiAsOne(text) {
		face := cmp.Or(f.usersFor(r), f.builtIn())
		glyph, has := face.NominalGlyph(r)
		isSure = isSure && has
		switch kind := width.LookupRune(r).Kind(); {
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
