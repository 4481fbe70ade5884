package say

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"
)

//go:embed languages/*.yaml
var files embed.FS

// A book is one language's file. Each sentence is read when it is first wanted, as to read
// them all would hold the page up for half a second.
type book struct {
	code      Language
	tag       language.Tag
	entries   map[string]string // by key, its lines of the file
	sentences sync.Map          // those that have been read, by key
}

// books opens each file when it is first wanted.
var books = map[Language]func() *book{}

func init() {
	paths, _ := fs.Glob(files, "languages/*.yaml") // the pattern is well formed
	for _, path := range paths {
		code := Language(strings.TrimSuffix(strings.TrimPrefix(path, "languages/"), ".yaml"))
		books[code] = sync.OnceValue(func() *book {
			text, _ := files.ReadFile(path) // it was listed
			return newBook(code, string(text))
		})
	}
}

func newBook(code Language, text string) *book {
	// The dice and the cells have these digits, so every other number has them too.
	b := &book{code: code, tag: language.Make(string(code) + "-u-nu-latn"), entries: map[string]string{}}
	key := ""
	for line := range strings.Lines(text) {
		startsWithKey := 'a' <= line[0] && line[0] <= 'z'
		if startsWithKey {
			key, _, _ = strings.Cut(line, ":")
		}
		if key != "" {
			b.entries[key] += line
		}
	}
	return b
}

// sentence returns nil for a key that English lacks. It panics at an entry that is broken,
// which the tests do not let in.
func (b *book) sentence(key string) *sentence {
	known, isKnown := b.sentences.Load(key)
	if isKnown {
		return known.(*sentence)
	}
	if English.book().entries[key] == "" {
		return nil
	}
	read, err := b.read(key)
	if err != nil {
		panic(fmt.Errorf("%s in the catalogue's file %s.yaml: %w", key, b.code, err))
	}
	b.sentences.Store(key, read)
	return read
}

// read leaves a sentence in English where the file lacks it.
func (b *book) read(key string) (*sentence, error) {
	var entry map[string]pluralForms
	err := yaml.Unmarshal([]byte(b.entries[key]), &entry)
	if err != nil {
		return nil, err
	}
	forms := entry[key]
	if b.code == English {
		return newSentence(b.tag, key, forms, placeholdersIn(forms["other"]))
	}
	english := English.book().sentence(key)
	if forms == nil {
		forms = pluralForms{"other": english.forms["other"]} // English plurals may not be this language's
	}
	return newSentence(b.tag, key, forms, english.names)
}
