package quiz

import (
	"strings"

	"github.com/snakes/snakes/internal/lazy"
)

var ordinalEnding = lazy.Compile(`^(?:st|nd|rd|th|er|re|ème)$`)

// InSmall writes a superscript or a subscript in plain text, so that x² does not become x2.
func InSmall(content string, isRaised bool) string {
	const plain = "0123456789+-()"
	small := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾")
	sign := "^"
	if !isRaised {
		small = []rune("₀₁₂₃₄₅₆₇₈₉₊₋₍₎")
		sign = "_"
	}
	core := strings.TrimSpace(content)
	shown := strings.ReplaceAll(core, "−", "-")
	switch {
	case strings.Trim(shown, plain) == "":
		shown = strings.Map(func(r rune) rune { return small[strings.IndexRune(plain, r)] }, shown)
	case ordinalEnding.MatchString(shown):
	case len(shown) == 1:
		shown = sign + shown
	default:
		shown = sign + "(" + shown + ")"
	}
	return strings.Replace(content, core, shown, 1)
}
