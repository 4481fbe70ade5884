package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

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
		lines = wrap(fmt.Sprintf(sayTooSmall, smallestWidth, smallestHeight), max(m.width, 1), "")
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
	tokens, title := m.tokensByCell(), cmp.Or(m.board.Name(), sayTitle)
	var board []string
	if large, _ := m.largeCell(); large > 0 {
		board = m.largeBoardLines(tokens)
	} else if board = m.boardLines(tokens); m.view.rows*m.view.columns < m.board.Size() {
		title = fmt.Sprintf(sayRows, title, m.view.row+1, m.view.row+m.view.rows, m.board.Rows())
	}
	width := ansi.StringWidth(board[0])
	left := append([]string{bold.Underline(true).Render(fit(title, width))}, board...)
	if waiting := tokens[0]; len(waiting) > 0 {
		left = append(left, " "+sayStart+" "+m.crowd(waiting, max(1, width-ansi.StringWidth(sayStart)-2)))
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
	switch {
	case m.prompt != nil:
		text = m.prompt.text()
	case m.moving == nil && m.review != nil:
		text = []string{"★ " + m.Match.Wanted().Line + " ★", "", strings.Join(m.review, "\n\n")}
		frame = frame.Width(min(width-2, 76)).BorderForeground(gold)
	case m.moving == nil && m.Match.State() == snakes.Finished:
		stars := "★  ✦  ★  ✦  ★  ✦  ★"
		text = []string{stars, "", m.Match.Wanted().Line, "", stars}
		frame = frame.Width(min(width-2, 36)).BorderForeground(gold).Foreground(gold)
	default:
		return
	}
	wrapped := wrap(strings.Join(text, "\n"), frame.GetWidth()-4, "")
	if m.prompt == nil && m.review != nil && len(wrapped) > len(lines)-2 {
		wrapped[len(lines)-3] = sayRestInHelp
	}
	box := strings.Split(frame.Bold(true).Render(strings.Join(wrapped[:min(len(wrapped), len(lines)-2)], "\n")), "\n")
	left := (width - frame.GetWidth()) / 2
	for i, line := range box[:min(len(box), len(lines))] {
		under := &lines[max(0, len(lines)-len(box))/2+i]
		*under = fit(ansi.Truncate(*under, left, ""), left) + line + ansi.TruncateLeft(*under, left+ansi.StringWidth(line), "")
	}
}

func (m *model) status() string {
	wanted := m.Match.Wanted()
	switch {
	case m.prompt != nil:
		return ""
	case m.Notice != "":
		return strings.Map(printable, m.Notice)
	case m.moving != nil:
		return fmt.Sprintf(sayRolled, m.moving.turn.Player, m.moving.turn.Roll)
	case m.whyBest() != "":
		return m.whyBest()
	case m.autoLeft > 0:
		return fmt.Sprintf(sayPlayingItself, wanted.Line)
	case m.isPaused() && wanted.Seat.Computer:
		return fmt.Sprintf(sayPaused, wanted.Line)
	case m.Match.State() == snakes.InProgress:
		return strings.TrimSuffix(wanted.Line+". "+m.needs, ". ")
	}
	ending := m.Match.Ending()
	slices.Reverse(ending) // the winner first, in case the line is cut
	return strings.Join(ending, ". ")
}

func (m *model) keys() string {
	switch {
	case m.prompt != nil:
		return m.prompt.keys
	case m.autoLeft > 0:
		return keysInAuto
	case m.moving == nil && m.Match.State() != snakes.InProgress:
		return keysAtEnd
	case m.isChoosingDice():
		return fmt.Sprintf(keysToChooseDice, len(m.offers))
	case m.offers != nil:
		return keysAtLadder
	case m.Unnamed:
		return keysWhileUnnamed
	}
	return keysInPlay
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
