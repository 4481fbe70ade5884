package say

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// A sentence is ready to be given its values.
type sentence struct {
	forms   pluralForms
	names   []string // of the placeholders, in the order of the values
	countAt int      // the place of {count} among them, or -1
	printer *message.Printer
}

func newSentence(tag language.Tag, key string, forms pluralForms, names []string) (*sentence, error) {
	builder := catalog.NewBuilder()
	err := builder.Set(tag, key, messageOf(forms, names))
	if err != nil {
		return nil, err
	}
	printer := message.NewPrinter(tag, message.Catalog(builder))
	return &sentence{forms: forms, names: names, countAt: slices.Index(names, "{count}"), printer: printer}, nil
}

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
