package tui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
)

// The colours are middle tones, on the terminal's own background, so they suit light
// and dark alike. Nothing is told by colour alone.
var (
	plain        = lipgloss.NewStyle()
	bold         = plain.Bold(true)
	faint        = plain.Faint(true)
	ladderStyle  = bold.Foreground(lipgloss.Color("28"))
	snakeStyle   = bold.Foreground(lipgloss.Color("196"))
	otherStyle   = bold.Foreground(lipgloss.Color("129"))
	tokenColours = []string{"26", "130", "127", "30", "160", "60"}
)

// symbolsFor gives each token its player's initial, or if those clash, a letter by seat.
func symbolsFor(players []snakes.Player) (symbols []string) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	for _, player := range players {
		first, _ := utf8.DecodeRuneInString(player.Name)
		if initial := string(unicode.ToUpper(first)); unicode.IsLetter(first) && ansi.StringWidth(initial) == 1 && !slices.Contains(symbols, initial) {
			symbols = append(symbols, initial)
		}
	}
	if len(symbols) < len(players) {
		symbols = strings.Split(strings.Repeat(letters, len(players)/len(letters)+1), "")
	}
	return symbols
}

func (m *model) token(seat int) string {
	// Reversed, so that it stands out without colour too.
	const white = "231"
	return bold.Reverse(true).Foreground(lipgloss.Color(tokenColours[seat%len(tokenColours)])).Background(lipgloss.Color(white)).Render(m.symbols[seat])
}

// fit cuts or pads text to exactly so many columns.
func fit(text string, width int) string {
	text = ansi.Truncate(text, width, "…")
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

// wrap breaks text into lines, and indents all but the first.
func wrap(text string, width int, indent string) []string {
	const longest = 4000 // columns; more than a screen holds
	lines := strings.Split(ansi.Wrap(ansi.Truncate(text, longest, "…"), width-len(indent), ""), "\n")
	for i := 1; i < len(lines); i++ {
		lines[i] = indent + lines[i]
	}
	return lines
}
