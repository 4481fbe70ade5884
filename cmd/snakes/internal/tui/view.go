package tui

import (
	"cmp"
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
		lines = wrap(m.say("terminal.too_small", smallestWidth, smallestHeight), max(m.width, 1), "")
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
	tokens, title := m.tokensByCell(), cmp.Or(m.Match.Language().BoardName(m.board), m.say("game.title"))
	var board []string
	if large, _ := m.largeCell(); large > 0 {
		board = m.largeBoardLines(tokens)
	} else if board = m.boardLines(tokens); m.view.rows*m.view.columns < m.board.Size() {
		title = m.say("terminal.rows", title, m.view.row+1, m.view.row+m.view.rows, m.board.Rows())
	}
	width := ansi.StringWidth(board[0])
	left := append([]string{bold.Underline(true).Render(fit(title, width))}, board...)
	if waiting := tokens[0]; len(waiting) > 0 {
		left = append(left, " "+m.say("terminal.start")+" "+m.crowd(waiting, max(1, width-ansi.StringWidth(m.say("terminal.start"))-2)))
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
		wrapped[len(lines)-3] = m.say("terminal.rest_in_help")
	}
	box := strings.Split(frame.Bold(true).Render(strings.Join(wrapped[:min(len(wrapped), len(lines)-2)], "\n")), "\n")
	left := (width - frame.GetWidth()) / 2
	for i, line := range box[:min(len(box), len(lines))] {
		under := &lines[max(0, len(lines)-len(box))/2+i]
		*under = fit(ansi.Truncate(*under, left, ""), left) + line + ansi.TruncateLeft(*under, left+ansi.StringWidth(line), "")
	}
}

func (m *model) status() string {
	wanted, stop := m.Match.Wanted(), m.say("list.stop")
	switch {
	case m.prompt != nil:
		return ""
	case m.Notice != "":
		return strings.Map(printable, m.Notice)
	case m.moving != nil:
		return m.say("turn.rolled", m.moving.turn.Player, m.moving.turn.Roll)
	case m.whyBest() != "":
		return m.whyBest()
	case m.autoLeft > 0:
		return m.say("terminal.playing_itself", wanted.Line)
	case m.isPaused() && wanted.Seat.Computer:
		return m.say("terminal.paused", wanted.Line)
	case m.Match.State() == snakes.InProgress:
		return strings.TrimSuffix(wanted.Line+stop+m.needs, stop)
	}
	ending := m.Match.Ending()
	slices.Reverse(ending) // the winner first, in case the line is cut
	return strings.Join(ending, stop)
}

func (m *model) keys() string {
	switch {
	case m.prompt != nil:
		return m.prompt.keys
	case m.autoLeft > 0:
		return m.say("keys.in_auto")
	case m.moving == nil && m.Match.State() != snakes.InProgress:
		return m.say("keys.at_end")
	case m.isChoosingDice():
		return m.say("keys.to_choose_dice", len(m.offers))
	case m.offers != nil:
		return m.say("keys.at_ladder")
	case m.Unnamed:
		return m.say("keys.while_unnamed")
	}
	return m.say("keys.in_play")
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
