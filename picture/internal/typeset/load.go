package typeset

import (
	"bytes"
	"errors"
	"os"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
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
	return parsed
}
