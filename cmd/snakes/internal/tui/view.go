package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/snakes/snakes/narration"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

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
		lines = wrap(fmt.Sprintf("Make the window at least %d×%d, or press Ctrl-C.", smallestWidth, smallestHeight), max(m.width, 1), "")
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
	tokens, title := m.tokensByCell(), cmp.Or(m.board.Name(), "Snakes and Ladders")
	var board []string
	if large, _ := m.largeCell(); large > 0 {
		board = m.largeBoardLines(tokens)
	} else if board = m.boardLines(tokens); m.view.rows*m.view.columns < m.board.Size() {
		title += fmt.Sprintf(" (rows %d–%d of %d)", m.view.row+1, m.view.row+m.view.rows, m.board.Rows())
	}
	width := ansi.StringWidth(board[0])
	left := append([]string{bold.Underline(true).Render(fit(title, width))}, board...)
	if waiting := tokens[0]; len(waiting) > 0 {
		left = append(left, " start "+m.crowd(waiting, max(1, width-len(" start "))))
	}
	height := min(m.height-2, max(len(board)+2, 22))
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
	m.overlay(lines, min(max(width, 52), m.width))
	return append(lines, bold.Render(m.status()), faint.Render(m.keys()))
}

// overlay lays a prompt, or the news of a win, over the middle of the board.
func (m *model) overlay(lines []string, width int) {
	var text []string
	frame := plain.Border(lipgloss.DoubleBorder()).Padding(0, 1).Align(lipgloss.Center).Width(min(width-2, 60))
	if winner, won := m.Game.Winner(); m.prompt != nil {
		if text = slices.Clone(m.prompt.lines); m.prompt.enter != nil {
			text = append(text, "", "> "+m.prompt.typed+"▏")
		}
	} else if won && m.moving == nil && m.Game.State() == snakes.Finished {
		stars := "★  ✦  ★  ✦  ★  ✦  ★"
		text, frame = []string{stars, "", winner.Name + " wins!", "", stars}, frame.Width(min(width-2, 36)).BorderForeground(gold).Foreground(gold)
	} else {
		return
	}
	wrapped := wrap(strings.Join(text, "\n"), frame.GetWidth()-4, "")
	box := strings.Split(frame.Bold(true).Render(strings.Join(wrapped[:min(len(wrapped), len(lines)-2)], "\n")), "\n")
	left := (width - frame.GetWidth()) / 2
	for i, line := range box[:min(len(box), len(lines))] {
		under := &lines[max(0, len(lines)-len(box))/2+i]
		*under = fit(ansi.Truncate(*under, left, ""), left) + line + ansi.TruncateLeft(*under, left+ansi.StringWidth(line), "")
	}
}

func (m *model) status() string {
	switch current, playing := m.Game.Current(); {
	case m.prompt != nil:
		return ""
	case m.Notice != "":
		return strings.Map(printable, m.Notice)
	case m.moving != nil:
		return fmt.Sprintf("%s rolled %d", m.moving.turn.Player, m.moving.turn.Roll)
	case playing && m.autoLeft > 0:
		return current.Name + " to roll (playing by itself)"
	case playing && m.needs != "":
		return current.Name + " to roll, and " + m.needs
	case playing:
		return current.Name + " to roll"
	}
	ending := narration.Ending(m.Game)
	slices.Reverse(ending) // the winner first, in case the line is cut
	return strings.Join(ending, ". ")
}

func (m *model) keys() string {
	switch {
	case m.prompt != nil:
		return m.prompt.keys
	case m.autoLeft > 0:
		return "a stop · u undo · ? help · q quit"
	case m.moving == nil && m.Game.State() != snakes.InProgress:
		return "n another game · u undo · ? help · q quit"
	}
	return "space roll · u undo · s save · j join · l leave · a auto · ? help · q quit"
}

// printable keeps a notice, which may quote a path, from steering the terminal.
func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}
