package typeset

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// This file lists the installed fonts. The library's own scan gives up on all of them at the first file that it cannot open.

// A catalogue is the fonts in some folders.
type catalogue struct {
	fonts  []*listedFont
	closed []string // the files and folders that could not be opened
	seen   map[string]bool
}

// A listedFont is what is needed to choose a font, without its outlines.
type listedFont struct {
	id         font.FontID
	family     string // in small letters, with no spaces
	aspect     font.Aspect
	hasColour  bool
	characters font.Cmap
	letters    func() map[language.Script]int // how many it has of each script
}

// installed is not called for text that the built-in font covers.
var installed = sync.OnceValue(func() *catalogue {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // with none, the character is reported as lacking
	return catalogueOf(folders...)
})

func catalogueOf(folders ...string) *catalogue {
	c := &catalogue{seen: map[string]bool{}}
	for _, folder := range folders {
		c.add(folder)
	}
	return c
}

// having lists the fonts that have a character, in an order that does not depend on how they were found.
func (c *catalogue) having(r rune) (fonts []*listedFont) {
	for _, listed := range c.fonts {
		if listed.has(r) {
			fonts = append(fonts, listed)
		}
	}
	slices.SortFunc(fonts, func(a, b *listedFont) int {
		return cmp.Or(cmp.Compare(a.family, b.family), cmp.Compare(a.id.File, b.id.File), cmp.Compare(a.id.Index, b.id.Index))
	})
	return fonts
}

func (l *listedFont) has(r rune) bool {
	defer survive(new(error))
	_, found := l.characters.Lookup(r)
	return found
}

// add takes a file, or a folder with all that is in it.
func (c *catalogue) add(path string) {
	err := c.tryToAdd(path)
	if err != nil {
		c.closed = append(c.closed, path)
	}
}

func (c *catalogue) tryToAdd(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil || c.seen[path] {
		return err
	}
	c.seen[path] = true
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.Mode().IsRegular():
		return c.addFile(path)
	case !info.IsDir():
		return nil
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		c.add(filepath.Join(path, entry.Name()))
	}
	return err
}

// addFile passes over a file that is no font, as these folders hold others too.
func (c *catalogue) addFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read from
	defer survive(new(error))
	loaders, _ := opentype.NewLoaders(file)
	for index, loader := range loaders {
		characters, err := charactersOf(loader)
		if err != nil {
			continue
		}
		description, _ := font.Describe(loader, nil)
		c.fonts = append(c.fonts, &listedFont{
			id:         font.FontID{File: path, Index: uint16(index)},
			family:     font.NormalizeFamily(description.Family),
			aspect:     description.Aspect,
			hasColour:  hasColour(loader),
			characters: characters,
			letters:    sync.OnceValue(func() map[language.Script]int { return countLetters(characters) }),
		})
	}
	return nil
}

func hasColour(loader *opentype.Loader) bool {
	hasTable := func(name string) bool { return loader.HasTable(opentype.MustNewTag(name)) }
	return hasTable("CBDT") || hasTable("sbix") || hasTable("COLR")
}

func charactersOf(loader *opentype.Loader) (font.Cmap, error) {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	characters, _, err := font.ProcessCmap(table, tables.FPNone)
	return characters, err
}

func countLetters(characters font.Cmap) map[language.Script]int {
	letters := map[language.Script]int{}
	all := characters.Iter()
	for count := 0; count <= unicode.MaxRune && all.Next(); count++ { // a damaged table may go on for ever
		r, _ := all.Char()
		letters[language.LookupScript(r)]++
	}
	return letters
}
