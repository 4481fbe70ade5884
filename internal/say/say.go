// Package say is the catalogue of all that players and teachers read. Each language is one
// file in the folder languages, of whole sentences by key. docs/languages.md has the format.
package say

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// A Language is a code such as "es". One that has no file, or the empty one, is English.
type Language string

// English has the sentences that the others translate.
const English Language = "en"

// Languages lists those that have a file, by their codes.
func Languages() []Language { return slices.Sorted(maps.Keys(books)) }

// Find returns the language that serves for a tag such as "es", "pt-BR" or "zh_CN".
func Find(tag string) (Language, bool) {
	wanted, err := language.Parse(strings.TrimSpace(tag))
	if err != nil {
		return "", false
	}
	base, _, _ := wanted.Raw()
	for _, code := range []Language{Language(wanted.String()), Language(base.String())} {
		if books[code] != nil {
			return code, true
		}
	}
	return "", false
}

func (l Language) book() *book {
	if books[l] != nil {
		return books[l]()
	}
	found, isFound := Find(string(l))
	if !isFound {
		found = English
	}
	return books[found]()
}

// Say returns the sentence that has a key, or else the key. The values come in the order in which
// the English first names them. The one for {count} picks the plural. Any other int is written
// plainly, as a cell's number is, and a [Text] or an error that is one is put into the language.
func (l Language) Say(key string, values ...any) string {
	sentence := l.book().sentence(key)
	if sentence == nil {
		return key
	}
	values = slices.Clone(values)
	for i, value := range values {
		if i != sentence.countAt {
			values[i] = l.spell(value)
		}
	}
	return sentence.printer.Sprintf(key, values...)
}

func (l Language) spell(value any) any {
	switch value := value.(type) {
	case int:
		return strconv.Itoa(value)
	case uint64:
		return strconv.FormatUint(value, 10)
	case Text:
		return value.In(l)
	default:
		return value
	}
}

// Number is a value to write with the language's marks between the thousands.
func Number(n int) any { return number.Decimal(n) }

// Decimal is a value to write with so many digits after the language's decimal mark.
func Decimal(amount float64, digits int) any { return number.Decimal(amount, number.Scale(digits)) }

// DecimalMark returns what stands before a number's tenths.
func (l Language) DecimalMark() string {
	return strings.Trim(message.NewPrinter(l.book().tag).Sprint(Decimal(0, 1)), "0")
}

// Sentences returns a copy of the language's whole file.
func (l Language) Sentences() map[string]map[string]string {
	sentences := map[string]map[string]string{}
	for key := range English.book().entries {
		sentences[key] = maps.Clone(l.book().sentence(key).forms)
	}
	return sentences
}

// Ordinal writes a place in a race: 1st, 2nd, 3rd and so on.
func (l Language) Ordinal(place int) string {
	b := l.book()
	form := plural.Ordinal.MatchPlural(b.tag, place, 0, 0, 0, 0)
	name := map[plural.Form]string{plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}[form]
	forms := b.sentence("number.ordinal").forms
	text, isGiven := forms[name]
	if !isGiven {
		text = forms["other"]
	}
	return strings.ReplaceAll(text, "{place}", strconv.Itoa(place))
}
