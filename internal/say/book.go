package say

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

//go:embed languages/*.yaml
var files embed.FS

// pluralForms are one sentence in each of a language's plural forms. Most have only "other".
type pluralForms map[string]string

// formNames has the order in which forms are tried.
var formNames = []string{"zero", "one", "two", "few", "many", "other"}

// UnmarshalYAML takes plain text for a sentence with one form.
func (f *pluralForms) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*f = pluralForms{"other": node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(f))
}

// A book is one language's file, ready for use.
type book struct {
	tag       language.Tag
	sentences map[string]pluralForms
	countAt   map[string]int // by key, the place of {count} among the values, or -1
	printer   *message.Printer
}

// books reads each file when it is first wanted.
var books = map[Language]func() *book{}

func init() {
	paths, _ := fs.Glob(files, "languages/*.yaml") // the pattern is well formed
	for _, path := range paths {
		code := Language(strings.TrimSuffix(strings.TrimPrefix(path, "languages/"), ".yaml"))
		books[code] = sync.OnceValue(func() *book { return mustRead(code) })
	}
}

// mustRead panics at a file that is broken, which the tests do not let in.
func mustRead(code Language) *book {
	text, _ := files.ReadFile("languages/" + string(code) + ".yaml") // it was listed
	b, err := read(code, text)
	if err != nil {
		panic(fmt.Errorf("the catalogue's file %s.yaml: %w", code, err))
	}
	return b
}

// read leaves a sentence in English where the file lacks it.
func read(code Language, text []byte) (*book, error) {
	var own map[string]pluralForms
	err := yaml.Unmarshal(text, &own)
	if err != nil {
		return nil, err
	}
	english := own
	if code != English {
		english = English.book().sentences
	}
	// The dice and the cells have these digits, so every other number has them too.
	tag := language.Make(string(code) + "-u-nu-latn")
	b := &book{tag: tag, sentences: maps.Clone(english), countAt: map[string]int{}}
	maps.Copy(b.sentences, own)

	builder := catalog.NewBuilder()
	for key, forms := range b.sentences {
		names := placeholdersIn(english[key]["other"])
		b.countAt[key] = slices.Index(names, "{count}")
		if own[key] == nil {
			forms = pluralForms{"other": forms["other"]} // English plurals may not be this language's
		}
		err = builder.Set(tag, key, messageOf(forms, names))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
	}
	b.printer = message.NewPrinter(tag, message.Catalog(builder))
	return b, nil
}

var placeholder = regexp.MustCompile(`\{[a-z_]+\}`)

// placeholdersIn lists each once, in the order of the text.
func placeholdersIn(text string) (names []string) {
	for _, name := range placeholder.FindAllString(text, -1) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func messageOf(forms pluralForms, names []string) catalog.Message {
	replacements := []string{"%", "%%"}
	for i, name := range names {
		replacements = append(replacements, name, fmt.Sprintf("%%[%d]v", i+1))
	}
	format := strings.NewReplacer(replacements...).Replace
	count := slices.Index(names, "{count}")
	if count < 0 {
		return catalog.String(format(forms["other"]))
	}
	var cases []any
	for _, form := range formNames {
		text, isGiven := forms[form]
		if isGiven {
			cases = append(cases, form, format(text))
		}
	}
	return plural.Selectf(count+1, "", cases...)
}
