package typeset

import (
	"bytes"
	"cmp"
	"errors"
	"os"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

var errDamaged = errors.New("the font is damaged, cut short or no font at all; give a whole .ttf, .otf or .ttc file")

// parseAll reads each font of a file.
func parseAll(data []byte) (fonts []*font.Font, err error) {
	defer survive(&err)
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	for _, loader := range loaders {
		parsed := parse(loader)
		if parsed == nil {
			return nil, errDamaged
		}
		fonts = append(fonts, parsed)
	}
	return fonts, nil
}

// load returns nil for an installed font that cannot be read.
func load(id font.FontID) *font.Font {
	data, _ := os.ReadFile(id.File)
	loaders, _ := opentype.NewLoaders(bytes.NewReader(data))
	if int(id.Index) >= len(loaders) {
		return nil
	}
	return parse(loaders[id.Index])
}

// parse returns nil for a font that is cut short. The library would do without the lost
// tables, and so without the joining of letters.
func parse(loader *opentype.Loader) *font.Font {
	signature := opentype.MustNewTag("DSIG") // which tools often drop and leave listed
	var buffer []byte
	for _, tag := range loader.Tables() {
		var err error
		buffer, err = loader.RawTableTo(tag, buffer)
		if err != nil && tag != signature {
			return nil
		}
	}
	parsed, _ := font.NewFont(loader) // nil on an error
	if parsed != nil && parsed.COLR != nil {
		parsed.COLR = flatLayers(loader)
	}
	return parsed
}

// flatLayers reads a table of colour glyphs as version 0, with which every version begins. A font
// may have an emoji both in flat layers and in gradients, and the library would give only the gradients.
func flatLayers(loader *opentype.Loader) *tables.COLR1 {
	raw, _ := loader.RawTable(opentype.MustNewTag("COLR")) // it has been read before
	copy(raw, []byte{0, 0})
	table, err := tables.ParseCOLR(raw)
	if err != nil {
		return nil
	}
	return &table
}

// survive is for code that trusts the tables of a font, which may be anyone's.
func survive(err *error) {
	if recover() != nil {
		*err = cmp.Or(*err, errDamaged)
	}
}
