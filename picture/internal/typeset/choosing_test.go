package typeset

import (
	"image"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/vector"

	"github.com/snakes/snakes/internal/testkit"
)

func TestInstalledFontsAreRankedByTheirFlaws(t *testing.T) {
	listed := func(family string, aspect font.Aspect, letters int) *listedFont {
		aspect.SetDefaults()
		count := func() map[language.Script]int { return map[language.Script]int{language.Han: letters} }
		return &listedFont{family: family, aspect: aspect, letters: count}
	}
	bestFirst := []*listedFont{
		listed("notosanssc", font.Aspect{}, 10),
		listed("notosanscjkjp", font.Aspect{}, 10),
		listed("notosans", font.Aspect{Weight: font.WeightLight}, 10),
		listed("notosans", font.Aspect{Weight: font.WeightBold}, 10),
		listed("notosansmath", font.Aspect{}, 10),
		listed("notosans", font.Aspect{Stretch: font.StretchCondensed}, 10),
		listed("notosanscjkkr", font.Aspect{}, 10),
		listed("serif", font.Aspect{}, 10),
		listed("notosansmono", font.Aspect{}, 10),
		listed("notosans", font.Aspect{Style: font.StyleItalic}, 10),
		listed("notosans", font.Aspect{}, 9),
	}
	var f finder
	f.aimAt("水の", false)
	f.SetScript(language.Han)
	for i := 1; i < len(bestFirst); i++ {
		if slices.Compare(f.flaws(bestFirst[i-1]), f.flaws(bestFirst[i])) >= 0 {
			t.Errorf("font %d does not come before the next", i-1)
		}
	}
	testkit.Equal(t, "regions", []string{regionOf("水"), regionOf("水ノ"), regionOf("水물")}, []string{"cjksc", "cjkjp", "cjkkr"})
}

func TestFontsThatAreAsGoodComeInAFixedOrder(t *testing.T) {
	characters := setterWith(t, nil, t.TempDir()).finder.regular.Cmap
	listed := func(family, file string, index uint16) *listedFont {
		return &listedFont{family: family, id: font.FontID{File: file, Index: index}, characters: characters}
	}
	want := []*listedFont{listed("a", "z", 0), listed("b", "x", 1), listed("b", "y", 0), listed("b", "y", 1)}
	c := catalogue{fonts: slices.Clone(want)}
	slices.Reverse(c.fonts)
	c.fonts = append(c.fonts, &listedFont{family: "damaged"})
	testkit.Equal(t, "the order", slices.Equal(c.having('a'), want), true)
	testkit.Equal(t, "fonts with Chinese", len(c.having('水')), 0)
}

func TestOfACollectionTheNearestWeightIsUsed(t *testing.T) {
	f, err := newFinder(goregular.TTF)
	testkit.Must(t, err)
	heavy, err := parseAll(gobold.TTF)
	testkit.Must(t, err)
	f.user = append(f.user, heavy...)
	for i, bold := range []bool{false, true} {
		f.aimAt("a", bold)
		testkit.Equal(t, "the font of that weight", f.usersFor('a').Font == f.user[i], true)
	}
}

func TestAGivenFontsOutlineComesBeforeInstalledColour(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{"emoji.ttf": string(sbixFont(t, "🐍"))})
	setter := setterWith(t, emojiFont(t, "🐍", nil), folder)
	testkit.Equal(t, "in colour only if marked", coloured(setter.Set("🐍 🐍\ufe0f", false)), []string{"🐍\ufe0f"})
}

func TestALackingCharacterNamesAFontForItsKind(t *testing.T) {
	for text, want := range map[string]string{"水": "Noto Sans CJK", "⌘": "Noto Sans Symbols", "क": "Noto Sans for its script"} {
		setter := setterWith(t, nil, t.TempDir())
		setter.Set("a"+text, false)
		testkit.Fails(t, setter.Err, nil, "no font has '"+text, want)
	}
}

func TestWidthsAreGuessedByScript(t *testing.T) {
	measurer, err := New(nil, true)
	testkit.Must(t, err)
	for text, want := range map[string]float64{"水": 1, "Ａ": 1, "க": 0.9, "ب": 0.52, "क": 0.66, "कु": 0.66, "⌘": 1.3, "🏽": 1.3} {
		testkit.Equal(t, text, measurer.Set(text, false), Line{Width: want})
	}
}

// The curve is a cubic's arch, which reaches three quarters of the way to its handles.
func TestACubicCurveIsTraced(t *testing.T) {
	raster := vector.NewRasterizer(20, 20)
	Trace(raster, []opentype.Segment{
		{Op: opentype.SegmentOpMoveTo},
		{Op: opentype.SegmentOpCubeTo, Args: [3]opentype.SegmentPoint{{Y: 20}, {X: 20, Y: 20}, {X: 20}}},
	}, func(p opentype.SegmentPoint) (x, y float32) { return p.X, p.Y })
	pixels := image.NewAlpha(raster.Bounds())
	raster.Draw(pixels, pixels.Rect, image.Opaque, image.Point{})
	testkit.Equal(t, "inside and outside", []uint8{pixels.AlphaAt(10, 13).A, pixels.AlphaAt(10, 16).A}, []uint8{255, 0})
}

// Each arch is left open, and reaches half of the way to its handle.
func TestEachContourIsTracedAndClosed(t *testing.T) {
	raster := vector.NewRasterizer(40, 40)
	Trace(raster, []opentype.Segment{
		{Op: opentype.SegmentOpMoveTo, Args: [3]opentype.SegmentPoint{{X: 10}}},
		{Op: opentype.SegmentOpQuadTo, Args: [3]opentype.SegmentPoint{{X: 30, Y: 10}, {X: 10, Y: 20}}},
		{Op: opentype.SegmentOpMoveTo, Args: [3]opentype.SegmentPoint{{X: 20, Y: 20}}},
		{Op: opentype.SegmentOpQuadTo, Args: [3]opentype.SegmentPoint{{X: 40, Y: 30}, {X: 20, Y: 40}}},
	}, func(p opentype.SegmentPoint) (x, y float32) { return p.X, p.Y })
	pixels := image.NewAlpha(raster.Bounds())
	raster.Draw(pixels, pixels.Rect, image.Opaque, image.Point{})
	for _, middle := range []image.Point{{15, 10}, {25, 30}} {
		alphaAt := func(across int) uint8 { return pixels.AlphaAt(middle.X+across, middle.Y).A }
		testkit.Equal(t, "before, inside and after", []uint8{alphaAt(-7), alphaAt(0), alphaAt(7)}, []uint8{0, 255, 0})
	}
}

func TestTheBuiltInFontComesBeforeInstalledOnes(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{"wide.ttf": string(fontOf(t, 'W', 'i'))})
	want := setterWith(t, nil, t.TempDir()).Set("i", false).Width
	testkit.Equal(t, "the width", setterWith(t, nil, folder).Set("i", false).Width, want)
}

func TestALetterComesFromAFontThatHasItsOutline(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"1 bitmaps.ttf":  string(sbixFont(t, "水")),
		"2 blank.ttf":    string(fontOf(t, ' ', '水')),
		"3 outlines.ttf": string(fontOf(t, 'W', '水')),
	})
	setter := setterWith(t, nil, folder)
	testkit.Equal(t, "the width", setter.Set("水", false).Width, setter.Set("W", false).Width)
	testkit.Must(t, setter.Err)
}

func TestAPanicInAFontIsADamagedFont(t *testing.T) {
	var err error
	func() {
		defer survive(&err)
		panic("a table is out of range")
	}()
	testkit.Fails(t, err, errDamaged)
}

func TestThaiBreaksBetweenSyllables(t *testing.T) {
	for text, want := range map[string][]string{
		"จะไปทำงาน": {"จะ", "ไปทำ", "งาน"},
		"(ไป)":      {"(ไป)"},
		"ค่ะ!":      {"ค่ะ!"},
		"เเมว":      {"เเมว"}, // แ is often typed as two เ
	} {
		testkit.Equal(t, text, Words(text), want)
	}
}
