package quiz

import "strings"

// Word processors wrap right-to-left text in marks, which the engine refuses and the pictures do not need.
var tidier = strings.NewReplacer(
	"\u202a", "", "\u202b", "", "\u202c", "", "\u2066", "", "\u2067", "", "\u2068", "", "\u2069", "", "\ufeff", "",
	"\t", " ", "\u00a0", " ", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n",
)

// Tidy leaves only plain spaces and line breaks in text, and none around it.
func Tidy(typed string) string { return strings.TrimSpace(tidier.Replace(typed)) }

// SingleSpaced leaves single spaces between the words of a text, and none around it.
func SingleSpaced(typed string) string { return strings.Join(strings.Fields(typed), " ") }

// OneLine is text that is tidy and single-spaced.
func OneLine(typed string) string { return SingleSpaced(Tidy(typed)) }
