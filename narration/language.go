package narration

import (
	"fmt"

	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// A Language tells a game. It is a code such as "es" or "pt-BR", as [snakes.Board.Language] gives.
// The empty one is English, and so is any that the catalogue lacks.
type Language string

// English is the language of this package's functions.
const English Language = "en"

// Languages lists those of the catalogue.
func Languages() []Language {
	var all []Language
	for _, code := range say.Languages() {
		all = append(all, Language(code))
	}
	return all
}

// FindLanguage returns the one of [Languages] that serves for a code such as "es", "pt-BR" or "zh_CN".
func FindLanguage(code string) (Language, error) {
	found, isFound := say.Find(code)
	if !isFound {
		return "", fmt.Errorf("the language %.40q is not known: use %s", code, words.List(Languages(), "or"))
	}
	return Language(found), nil
}

// Name returns what the language calls itself: "Español".
func (l Language) Name() string { return l.Say("language.name") }

// RightToLeft reports whether the language is read that way.
func (l Language) RightToLeft() bool { return l.Say("language.direction") == "rtl" }

// Say returns a sentence of the catalogue, for a front end's own screens. A key that the
// catalogue lacks is returned as it is. The values come in the order in which the English
// sentence first names them, and the one for {count} picks the plural.
func (l Language) Say(key string, values ...any) string { return say.Language(l).Say(key, values...) }

// Catalogue returns every sentence, for a front end that is not in Go: by its key, and then by its
// plural form, such as "one". Each has the form "other", and {placeholders} for its values.
func (l Language) Catalogue() map[string]map[string]string { return say.Language(l).Sentences() }

func (l Language) ordinal(place int) string { return say.Language(l).Ordinal(place) }

func (l Language) spell(text say.Text) string { return text.In(say.Language(l)) }
