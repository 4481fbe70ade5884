package typeset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/snakes/snakes/internal/testkit"
)

const privateUse = "\ue123"

func packed(values ...any) (data []byte) {
	for _, value := range values {
		data, _ = binary.Append(data, binary.BigEndian, value)
	}
	return data
}

func variableFont(t *testing.T) []byte { return fontOf(t, 'I', []rune(privateUse)...) }

// fontOf draws each of the characters, which are in order, as one letter of the Go font. Its weight
// runs from 100, the default, to 900, and the letter moves right by an eighth of an em with each 100.
func fontOf(t *testing.T, letter rune, characters ...rune) []byte {
	loader, err := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	testkit.Must(t, err)
	plain, err := font.NewFont(loader)
	testkit.Must(t, err)
	glyph, _ := plain.NominalGlyph(letter)
	maxp, err := loader.RawTable(opentype.MustNewTag("maxp"))
	testkit.Must(t, err)
	glyphs := binary.BigEndian.Uint16(maxp[4:])

	const peakAndOwnPoints, atFullWeight = 0xA000, 0x4000
	moves := packed([]byte{1, 0, 0}, byte(0x40), plain.Upem(), byte(0x80)) // one point moves, and its contour follows
	variation := slices.Concat(packed([]uint16{1, 10, uint16(len(moves)), peakAndOwnPoints, atFullWeight}), moves)
	offsets := make([]uint32, glyphs+1)
	for i := int(glyph) + 1; i < len(offsets); i++ {
		offsets[i] = uint32(len(variation))
	}
	dataStart := uint32(20 + 4*len(offsets))
	var groups []uint32
	for _, r := range characters {
		groups = append(groups, uint32(r), uint32(r), uint32(glyph))
	}
	replaced := map[string][]byte{
		"cmap": packed([]uint16{0, 1, 3, 10}, uint32(12), []uint16{12, 0}, []uint32{uint32(16 + 4*len(groups)), 0, uint32(len(characters))}, groups),
		"fvar": packed([]uint16{1, 0, 16, 2, 1, 20, 0, 8}, []byte("wght"), []uint32{100 << 16, 100 << 16, 900 << 16}, []uint16{0, 256}),
		"gvar": packed([]uint16{1, 0, 1, 0}, dataStart, []uint16{glyphs, 1}, dataStart, offsets, variation),
	}
	var all []opentype.Table
	for _, name := range []string{"OS/2", "cmap", "fvar", "glyf", "gvar", "head", "hhea", "hmtx", "loca", "maxp", "name"} {
		table := opentype.Table{Tag: opentype.MustNewTag(name), Content: replaced[name]}
		if table.Content == nil {
			table.Content, err = loader.RawTable(table.Tag)
			testkit.Must(t, err)
		}
		all = append(all, table)
	}
	return opentype.WriteTTF(all)
}

func setterWith(t *testing.T, given []byte, folder string) *Setter {
	setter, err := New(given, false)
	testkit.Must(t, err)
	setter.finder.installed = func() *catalogue { return catalogueOf(folder) }
	return setter
}

func TestAVariableFontIsDrawnAtTheWeightWanted(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(folder, "thin.ttf"), variableFont(t), 0o600))
	for how, setter := range map[string]*Setter{"given": setterWith(t, variableFont(t), t.TempDir()), "installed": setterWith(t, nil, folder)} {
		left := func(text string, bold bool) float32 {
			line := setter.Set(text, bold)
			testkit.Must(t, setter.Err)
			return line.Glyphs[0].Outline[0].Args[0].X
		}
		thinnest := left("I", false)
		testkit.Equal(t, how, []float32{left(privateUse, false) - thinnest, left(privateUse, true) - thinnest}, []float32{375, 750})
	}
}

func TestAFontThatCannotBeReadHidesNoOther(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	good := variableFont(t)
	testkit.Must(t, errors.Join(
		os.WriteFile(filepath.Join(folder, "cut.ttf"), good[:len(good)/2], 0o600),
		os.WriteFile(filepath.Join(folder, "notes.ttf"), []byte("no font"), 0o600),
		os.WriteFile(filepath.Join(elsewhere, "good.ttf"), good, 0o600),
	))
	links := errors.Join(os.Symlink("gone", filepath.Join(folder, "broken.ttf")), os.Symlink(".", filepath.Join(folder, "circle")))
	testkit.Needs(t, "links", links)

	without := setterWith(t, nil, folder)
	without.Set(privateUse, false)
	testkit.Fails(t, without.Err, nil, "U+E123", "broken.ttf cannot be opened")

	testkit.Must(t, os.Symlink(elsewhere, filepath.Join(folder, "more")))
	testkit.Equal(t, "the good font is found", setterWith(t, nil, folder).Has(privateUse), true)
}

func TestAFontThatIsCutShortIsNotUsed(t *testing.T) {
	whole := variableFont(t)
	for _, length := range []int{0, 100, len(whole) / 2, len(whole) - 10} {
		_, err := New(whole[:length], false)
		testkit.Fails(t, err, nil, "cut short")

		folder := t.TempDir()
		testkit.Must(t, os.WriteFile(filepath.Join(folder, "cut.ttf"), whole[:length], 0o600))
		testkit.Equal(t, "it is used when installed", setterWith(t, nil, folder).Has(privateUse), false)
	}
}

func TestPunctuationComesFromAFontForItsScript(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(t, errors.Join(
		os.WriteFile(filepath.Join(folder, "another script.ttf"), fontOf(t, 'I', []rune("。〇")...), 0o600),
		os.WriteFile(filepath.Join(folder, "chinese.ttf"), fontOf(t, 'W', []rune("。一丁丂七丄丅丆万丈三")...), 0o600),
	))
	glyphs := setterWith(t, nil, folder).Set("三。", false).Glyphs
	testkit.Equal(t, "the stop's width", glyphs[1].Advance, glyphs[0].Advance)
}
