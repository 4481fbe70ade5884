package typeset

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/testkit"
)

var (
	someEmoji  = []string{"🐍", "⭐", "🫠", "👨‍👩‍👧‍👦", "👍🏽", "☝🏽", "🇧🇷", "🏳️‍🌈", "1️⃣", "#\u20e3", "❤️", "☀️", "©️", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"}
	plainSigns = []string{"1", "#", "©", "™", "×", "→", "↔", "♥", "a"}
)

func TestEmojiAreToldFromText(t *testing.T) {
	for _, text := range someEmoji {
		testkit.Equal(t, text, IsEmoji(text), true)
	}
	for _, text := range append([]string{"", "\xff", "🐍🐍", "🐍 ", "a\ufe0f", "1\ufe0f", "⭐\ufe0e", "❤", "🐿", "🇧", "水", "。", "㊗", "🈀", "cat.png"}, plainSigns...) {
		testkit.Equal(t, text, IsEmoji(text), false)
	}
}

func TestAJoinedEmojiIsGuessedAsWideAsAnother(t *testing.T) {
	measurer, err := New(nil, true)
	testkit.Must(t, err)
	for _, text := range someEmoji {
		testkit.Equal(t, text, measurer.Set(text, false), Line{Width: 1.3})
	}
}

// coloured gives the text of each letter that is one picture, from the left.
func coloured(line Line) (texts []string) {
	for _, glyph := range line.Glyphs {
		if len(glyph.Pictures) == 1 {
			texts = append(texts, glyph.Text)
		}
	}
	return texts
}

func TestEachEmojiIsOnePicture(t *testing.T) {
	setter, err := New(nil, false)
	testkit.Must(t, err)
	setter.Set("🫠", false)
	testkit.Needs(t, "a colour emoji font", setter.Err)

	mixed := strings.Join(someEmoji, "") + strings.Join(plainSigns, "") + strings.Join(someEmoji, " a ")
	testkit.Equal(t, "in colour", coloured(setter.Set(mixed, false)), slices.Concat(someEmoji, someEmoji))
	testkit.Equal(t, "from the right", coloured(setter.Set("\u200f🐍 ⭐", false)), []string{"⭐", "🐍"})
	for _, text := range someEmoji {
		testkit.Equal(t, "from the right, pictures of "+text, len(coloured(setter.Set("\u200f"+text, false))), 1)
	}
	testkit.Must(t, setter.Err)
}

func TestALackingEmojiNamesAFont(t *testing.T) {
	for _, text := range []string{"🐍", "1️⃣", "🇧🇷"} {
		setter := setterWith(t, nil, t.TempDir())
		setter.Set(text, false)
		testkit.Fails(t, setter.Err, nil, "fonts-noto-color-emoji")
	}
}

// emojiFont has some characters as the Go font's full block, and more tables to colour that glyph.
func emojiFont(t *testing.T, characters string, more map[string][]byte) []byte {
	loader, err := opentype.NewLoader(bytes.NewReader(fontOf(t, '█', []rune(characters)...)))
	testkit.Must(t, err)
	var all []opentype.Table
	for _, tag := range loader.Tables() {
		content, err := loader.RawTable(tag)
		testkit.Must(t, err)
		isForWeights := strings.HasSuffix(tag.String(), "var")
		if !isForWeights {
			all = append(all, opentype.Table{Tag: tag, Content: content})
		}
	}
	for name, content := range more {
		all = append(all, opentype.Table{Tag: opentype.MustNewTag(name), Content: content})
	}
	slices.SortFunc(all, func(a, b opentype.Table) int { return strings.Compare(a.Tag.String(), b.Tag.String()) })
	return opentype.WriteTTF(all)
}

func goGlyph(t *testing.T, r rune) uint16 {
	face, err := font.ParseTTF(bytes.NewReader(goregular.TTF))
	testkit.Must(t, err)
	glyph, _ := face.NominalGlyph(r)
	return uint16(glyph)
}

// strike has the block as a square of one em, a quarter of which is below the baseline.
func strike(t *testing.T, side int) []byte {
	var file bytes.Buffer
	testkit.Must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))))
	glyph := packed([]int16{0, int16(-side / 4)}, []byte("png "), file.Bytes())
	loader, err := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	testkit.Must(t, err)
	maxp, err := loader.RawTable(opentype.MustNewTag("maxp"))
	testkit.Must(t, err)
	offsets := make([]uint32, int(maxp[4])<<8+int(maxp[5])+1)
	block := int(goGlyph(t, '█'))
	for i := range offsets {
		offsets[i] = uint32(4 + 4*len(offsets))
		if i > block {
			offsets[i] += uint32(len(glyph))
		}
	}
	return packed([]uint16{uint16(side), 72}, offsets, glyph)
}

func sbixFont(t *testing.T, characters string) []byte {
	small, large := strike(t, 8), strike(t, 32)
	return emojiFont(t, characters, map[string][]byte{"sbix": packed([]uint16{1, 1}, []uint32{2, 16, uint32(16 + len(small))}, small, large)})
}

func onlyPicture(t *testing.T, setter *Setter, text string) (Picture, image.Image) {
	t.Helper()
	line := setter.Set(text, false)
	testkit.Must(t, setter.Err)
	testkit.Equal(t, "in colour", coloured(line), []string{text})
	picture := line.Glyphs[0].Pictures[0]
	pixels, _, err := photo.Decode(picture.URL)
	testkit.Must(t, err)
	return picture, pixels
}

func TestTheLargestBitmapIsTaken(t *testing.T) {
	folder := t.TempDir()
	file := sbixFont(t, "♥🐍🐿")
	testkit.Must(t, os.WriteFile(filepath.Join(folder, "emoji.ttf"), file, 0o600))
	for how, setter := range map[string]*Setter{"given": setterWith(t, file, t.TempDir()), "installed": setterWith(t, nil, folder)} {
		picture, pixels := onlyPicture(t, setter, "🐍")
		testkit.Equal(t, how, pixels.Bounds().Dx(), 32)
		testkit.Equal(t, how, []float64{picture.Left, picture.Top, picture.Width, picture.Height}, []float64{0, 0.75, 1, 1})
		testkit.Equal(t, "in colour if marked, or if there is no other", coloured(setter.Set("♥♥️🐿", false)), []string{"♥️", "🐿"})
	}
}

func TestAnEmojiFontGivesNoSpaces(t *testing.T) {
	want := setterWith(t, nil, t.TempDir()).Set(" ", false).Width
	line := setterWith(t, sbixFont(t, " 🐍😀"), t.TempDir()).Set("🐍 🐍", false)
	testkit.Equal(t, "the space's width", line.Glyphs[1].Advance, want)
}

func TestAFontForTextGivesItsOwnSpaces(t *testing.T) {
	block := setterWith(t, nil, t.TempDir()).Set("█", false).Width
	for kind, file := range map[string][]byte{
		"letters and colour emoji": sbixFont(t, " a😀"),
		"emoji as outlines":        emojiFont(t, " 😀", nil),
	} {
		testkit.Equal(t, kind, setterWith(t, file, t.TempDir()).Set(" ", false).Width, block)
	}
}

// Neither font has one glyph for the two parts, so they stand side by side.
func TestAnEmojiComesFromAFontThatHasAllItsParts(t *testing.T) {
	folder := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"1 old.ttf": string(sbixFont(t, "👍")),
		"2 new.ttf": string(sbixFont(t, "🏽👍")),
	})
	setter := setterWith(t, nil, folder)
	line := setter.Set("👍🏽", false)
	testkit.Must(t, setter.Err)
	var lefts []float64
	for _, picture := range line.Glyphs[0].Pictures {
		lefts = append(lefts, picture.Left)
	}
	testkit.Equal(t, "where its pictures start", lefts, []float64{0, line.Width / 2})
}

// layeredSnake is one layer, in a font whose only colour is red.
func layeredSnake(t *testing.T, layer rune, colour uint16) *Setter {
	table := packed([]uint16{0, 1}, []uint32{14, 20}, uint16(1), []uint16{goGlyph(t, '█'), 0, 1}, []uint16{goGlyph(t, layer), colour})
	palette := packed([]uint16{0, 1, 1, 1}, uint32(14), uint16(0), []byte{0, 0, 255, 255})
	return setterWith(t, emojiFont(t, "🐍", map[string][]byte{"COLR": table, "CPAL": palette}), t.TempDir())
}

func TestALayerInTheColourOfTheTextIsBlack(t *testing.T) {
	const ofTheText = 0xffff
	_, pixels := onlyPicture(t, layeredSnake(t, '█', ofTheText), "🐍")
	middle := pixels.Bounds().Size().Div(2)
	testkit.Equal(t, "the colour", color.RGBAModel.Convert(pixels.At(middle.X, middle.Y)), color.Color(color.RGBA{A: 255}))
}

func TestAnEmojiWithBlankLayersIsDrawnAsItsOutline(t *testing.T) {
	setter := layeredSnake(t, ' ', 0)
	line := setter.Set("🐍", false)
	testkit.Must(t, setter.Err)
	testkit.Equal(t, "pictures", len(line.Glyphs[0].Pictures), 0)
	testkit.Equal(t, "it has an outline", len(line.Glyphs[0].Outline) > 0, true)
}

// The glyph is a red block with a blue upper half. The table of version 1 also has it as a plain fill.
func TestLayersAreDrawnInTheirColours(t *testing.T) {
	block, upperHalf := goGlyph(t, '█'), goGlyph(t, '▀')
	layers := packed([]uint16{block, 0, 2}, []uint16{block, 0, upperHalf, 1})
	fill := packed(uint32(1), block, uint32(10), byte(2), []uint16{0, 0x4000})
	palette := packed([]uint16{0, 2, 1, 2}, uint32(14), uint16(0), []byte{0, 0, 255, 255, 255, 0, 0, 255})
	for version, table := range [][]byte{
		packed([]uint16{0, 1}, []uint32{14, 20}, uint16(2), layers),
		packed([]uint16{1, 1}, []uint32{34, 40}, uint16(2), []uint32{48, 0, 0, 0, 0}, layers, fill),
	} {
		setter := setterWith(t, emojiFont(t, "🐍", map[string][]byte{"COLR": table, "CPAL": palette}), t.TempDir())
		picture, pixels := onlyPicture(t, setter, "🐍")
		for quarters, want := range map[int]color.RGBA{1: {0, 0, 255, 255}, 3: {255, 0, 0, 255}} {
			seen := color.RGBAModel.Convert(pixels.At(pixels.Bounds().Dx()/2, pixels.Bounds().Dy()*quarters/4))
			testkit.Equal(t, "the colour", seen, color.Color(want))
		}
		blockWidth := setter.Set("█", false).Width
		if math.Abs(picture.Width-blockWidth) > 0.01 {
			t.Errorf("in version %d the picture is %v wide, and the block %v", version, picture.Width, blockWidth)
		}
	}
}
