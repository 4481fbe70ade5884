package narration

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/snakes/snakes"
)

// Symbols gives each seat one narrow character to mark its token. That is the player's
// initial, or the digit in a name such as "Player 2"; or if it is taken, another letter of
// the name or any free one. They differ for up to 62 players.
func Symbols(players []snakes.Player) []string {
	const spare = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789abcdefghijklmnopqrstuvwxyz0"
	symbols, taken := make([]string, len(players)), map[rune]bool{}
	for _, choices := range []func(name string) string{
		firstChoice,
		func(name string) string { return strings.ToUpper(name) + spare },
	} {
		for seat, player := range players {
			for _, r := range choices(player.Name) {
				if symbols[seat] == "" && !taken[r] && isNarrow(r) {
					symbols[seat], taken[r] = string(r), true
				}
			}
		}
	}
	for seat := range symbols {
		if symbols[seat] == "" {
			symbols[seat] = string(spare[seat%len(spare)])
		}
	}
	return symbols
}

func firstChoice(name string) string {
	letters := []rune(strings.ToUpper(name))
	if n := len(letters); n > 2 && letters[n-2] == ' ' && unicode.IsDigit(letters[n-1]) {
		return string(letters[n-1])
	}
	return string(letters[:min(len(letters), 1)])
}

func isNarrow(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) && kind != width.EastAsianWide && kind != width.EastAsianFullwidth
}
