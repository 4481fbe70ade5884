package typeset

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/width"
)

// A finder picks the font for each character: the built-in one, the user's, or one that is installed.
type finder struct {
	wish
	regular, heavy *font.Face
	user           []*font.Face
	found          map[wish]*font.Face
	loaded         map[font.FontID]*font.Face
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
	for _, face := range append([]*font.Face{f.builtIn()}, f.user...) {
		if draws(face, f.r) {
			return face
		}
	}
	var fonts []*fontscan.Footprint
	for _, print := range installed() {
		if print.Runes.Contains(f.r) {
			fonts = append(fonts, &print)
		}
	}
	slices.SortFunc(fonts, func(a, b *fontscan.Footprint) int {
		return cmp.Or(slices.Compare(f.flaws(a), f.flaws(b)), cmp.Compare(a.Family, b.Family),
			cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
	})
	for _, print := range fonts {
		if face := f.load(print.Location); face != nil && draws(face, f.r) {
			return face
		}
	}
	return nil
}

// flaws lists what speaks against a font, the weightiest first.
func (f *finder) flaws(print *fontscan.Footprint) []int {
	unless := func(good bool) int {
		if good {
			return 0
		}
		return 1
	}
	named := func(part string) bool { return strings.Contains(print.Family, part) }
	weight := font.WeightNormal
	if f.bold {
		weight = font.WeightBold
	}
	return []int{
		unless(slices.Contains(print.Scripts, f.script)), unless(print.Aspect.Style == font.StyleNormal), unless(!named("mono")),
		unless(named("notosans")), unless(!named("cjk") || named(f.region)), unless(print.Aspect.Stretch == font.StretchNormal),
		unless(print.Family == "notosans" || !named("math")), int(math.Abs(float64(print.Aspect.Weight - weight))), len(print.Family),
	}
}

// load returns nil for a font that cannot be read.
func (f *finder) load(id font.FontID) *font.Face {
	if face, tried := f.loaded[id]; tried {
		return face
	}
	f.loaded[id] = nil
	data, _ := os.ReadFile(id.File)
	if loaders, _ := opentype.NewLoaders(bytes.NewReader(data)); int(id.Index) < len(loaders) {
		if parsed, err := font.NewFont(loaders[id.Index]); err == nil {
			f.loaded[id] = font.NewFace(parsed)
		}
	}
	return f.loaded[id]
}

// draws is false for a colour emoji, which has no outline.
func draws(face *font.Face, r rune) bool {
	glyph, has := face.NominalGlyph(r)
	outline, _ := face.GlyphDataOutline(glyph)
	return has && glyph != 0 && len(outline.Segments) > 0 || r == ' ' || unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// installed is not called for text that the built-in font covers. Its scan keeps an index
// in the user's cache folder, and fails without a place to write it.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	folder, err := os.UserCacheDir()
	if folder = filepath.Join(folder, "snakes"); err != nil || os.MkdirAll(folder, 0o755) != nil || os.WriteFile(filepath.Join(folder, ".writable"), nil, 0o644) != nil {
		folder, _ = os.MkdirTemp("", "snakes-fonts")
		defer os.RemoveAll(folder) //nolint:errcheck // it is only an index
	}
	prints, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // with none, the character is reported as lacking
	return prints
})

func lacking(face *font.Face, cluster []rune, text string) error {
	r := cluster[max(0, slices.IndexFunc(cluster, func(r rune) bool { return !draws(face, r) }))]
	remedy := "Noto Sans for its script (on Debian, fonts-noto-core)"
	if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
		remedy = "Noto Sans CJK (on Debian, fonts-noto-cjk)"
	} else if unicode.Is(unicode.So, r) {
		remedy = "a font of symbols that are not in colour, such as Noto Emoji (on Debian, fonts-symbola)"
	}
	return fmt.Errorf("no font has %q (%U), in %.40q; install %s, give a font with --font, or change the text", r, r, text, remedy)
}

func (f *finder) guessWidth(text []rune) (total float64) {
	for _, r := range text {
		glyph, has := f.builtIn().NominalGlyph(r)
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case has:
			total += float64(f.builtIn().HorizontalAdvance(glyph)) / float64(f.builtIn().Upem())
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
	return total
}
