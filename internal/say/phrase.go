package say

import (
	"errors"
	"fmt"
	"strings"
)

// A Text is words whose language is not known yet.
type Text interface {
	In(Language) string
}

// A Phrase is a sentence of the catalogue and its values. It is also an error, which reads in English.
type Phrase struct {
	key    string
	values []any
	reason error
}

// New takes what [Language.Say] does.
func New(key string, values ...any) *Phrase { return &Phrase{key: key, values: values} }

// Refuse is [New] for an error that matches a reason.
func Refuse(reason error, key string, values ...any) error {
	return &Phrase{key: key, values: values, reason: reason}
}

// AlsoMatching gives an error a further reason, and leaves its words as they are.
func AlsoMatching(reason, err error) error { return matching{error: err, reason: reason} }

type matching struct {
	error
	reason error
}

func (m matching) Unwrap() []error { return []error{m.error, m.reason} }

// In puts the phrase into a language.
func (p *Phrase) In(l Language) string { return l.Say(p.key, p.values...) }

// Error gives the English.
func (p *Phrase) Error() string { return p.In(English) }

// Unwrap returns the reason, and any of the values that are errors.
func (p *Phrase) Unwrap() error {
	causes := []error{p.reason}
	for _, value := range p.values {
		cause, _ := value.(error)
		causes = append(causes, cause)
	}
	return errors.Join(causes...)
}

// A list is items, and the key of the sentence that adds the last to the others.
type list[Item any] struct {
	items []Item
	last  string
}

// And lists items that all hold: "1, 2 and 3".
func And[Item any](items []Item) Text { return list[Item]{items: items, last: "list.and"} }

// Or lists items of which one holds: "1, 2 or 3".
func Or[Item any](items []Item) Text { return list[Item]{items: items, last: "list.or"} }

// Commas lists items with no word before the last: "1, 2, 3".
func Commas[Item any](items []Item) Text { return list[Item]{items: items} }

func (all list[Item]) In(l Language) string {
	var texts []string
	for _, item := range all.items {
		texts = append(texts, fmt.Sprint(l.spell(item)))
	}
	comma := l.Say("list.comma")
	if len(texts) < 2 || all.last == "" {
		return strings.Join(texts, comma)
	}
	last := len(texts) - 1
	return l.Say(all.last, strings.Join(texts[:last], comma), texts[last])
}
