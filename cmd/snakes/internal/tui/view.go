package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/snakes/snakes/narration"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
)

const (
	otherLines     = 4 // title, start, status and keys
	narrowestPanel = 22
	widestPanel    = 60
	smallestWidth  = 40
	smallestHeight = 10
)

func (m *model) View() tea.View {
	var lines []string
	switch {
	case m.width < smallestWidth || m.height < smallestHeight:
		lines = wrap(fmt.Sprintf("Make the window at least %d×%d, or press q.", smallestWidth, smallestHeight), max(m.width, 1), "")
	case m.help:
		lines = m.helpLines()
	default:
		lines = m.gameLines()
	}
	lines = lines[:min(len(lines), max(m.height, 1))]
	for i, line := range lines {
		lines[i] = fit(line, m.width)
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	return view
}

func (m *model) gameLines() []string {
	tokens, width := m.tokensByCell(), m.boardWidth()
	title := cmp.Or(m.board.Name(), "Snakes and Ladders")
	if v := m.view; v.rows*v.columns < m.board.Size() {
		title += fmt.Sprintf(" (rows %d–%d of %d)", v.row+1, v.row+v.rows, m.board.Rows())
	}
	left := append([]string{bold.Underline(true).Render(fit(title, width))}, m.boardLines(tokens)...)
	if waiting := tokens[0]; len(waiting) > 0 {
		left = append(left, " start "+m.crowd(waiting, max(1, width-len(" start "))))
	}
	height := min(m.height-2, max(2*m.view.rows+2, 22))
	right := m.panelLines(min(m.width-width-1, widestPanel), height)

	lines := make([]string, height)
	for i := range lines {
		if lines[i] = fit("", width+1); i < len(left) {
			lines[i] = fit(left[i], width) + " "
		}
		if i < len(right) {
			lines[i] += right[i]
		}
	}
	return append(lines, bold.Render(m.status()), faint.Render(m.keys()))
}

func (m *model) status() string {
	switch current, playing := m.Game.Current(); {
	case m.Notice != "":
		return strings.Map(printable, m.Notice)
	case m.moving != nil:
		return fmt.Sprintf("%s rolled %d", m.moving.turn.Player, m.moving.turn.Roll)
	case playing && m.autoLeft > 0:
		return current.Name + " to roll (playing by itself)"
	case playing:
		return current.Name + " to roll"
	}
	ending := narration.Ending(m.Game)
	slices.Reverse(ending) // the winner first, in case the line is cut
	return strings.Join(ending, ". ")
}

func (m *model) keys() string {
	switch {
	case m.autoLeft > 0:
		return "a stop · u undo · ? help · q leave"
	case m.moving == nil && m.Game.State() != snakes.InProgress:
		return "n another game · u undo · ? help · q leave"
	}
	return "space roll · u undo · a auto · ? help · q leave"
}

// printable keeps a notice, which may quote a path, from steering the terminal.
func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}
