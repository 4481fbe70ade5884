package tui

import (
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// The colours are middle tones, on the terminal's own background, so they suit light
// and dark alike. Nothing is told by colour alone.
var (
	plain       = lipgloss.NewStyle()
	bold        = plain.Bold(true)
	faint       = plain.Faint(true)
	ladderStyle = bold.Foreground(lipgloss.Color("28"))
	snakeStyle  = bold.Foreground(lipgloss.Color("196"))
	otherStyle  = bold.Foreground(lipgloss.Color("129"))
	gold        = lipgloss.Color("172")
)

func (m *model) token(seat int) string {
	return tokenStyle(m.players[seat].Colour).Render(m.players[seat].Symbol)
}

// tokenStyle is reversed, so that it stands out without colour too.
func tokenStyle(colour string) lipgloss.Style {
	const white = "231"
	return bold.Reverse(true).Foreground(lipgloss.Color(colour)).Background(lipgloss.Color(white))
}

// fit cuts or pads text to exactly so many columns.
func fit(text string, width int) string {
	text = ansi.Truncate(text, width, "…")
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

// fitRight pads text on its left, up to so many columns.
func fitRight(text string, width int) string {
	return strings.Repeat(" ", max(0, width-ansi.StringWidth(text))) + text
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

// printable keeps text from steering the terminal. It leaves the joiners that Persian and emoji need.
func printable(r rune) rune {
	switch {
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
		return ' '
	}
	return r
}
