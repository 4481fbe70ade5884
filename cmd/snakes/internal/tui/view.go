package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
)

const (
	otherLines     = 4 // title, start, status and keys
	otherColumns   = 2 // the board's left wall, and the gap before the panel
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
	const (
		linesBelow     = 2 // status and keys
		lowestPanel    = 22
		narrowestUnder = 52 // of the part that a box is laid over
	)
	tokens := m.tokensByCell()
	left := m.titledBoard(tokens)
	width := ansi.StringWidth(left[0])
	height := min(m.height-linesBelow, max(len(left)+1, lowestPanel))
	if len(tokens[0]) > 0 {
		label := " " + m.say("terminal.start") + " "
		left = append(left, label+m.crowd(tokens[0], max(1, width-ansi.StringWidth(label))))
	}
	right := m.panelLines(min(m.width-width-1, widestPanel), height)

	lines := make([]string, height)
	for i := range lines {
		lines[i] = fit(lineAt(left, i), width) + " " + lineAt(right, i)
	}
	m.overlay(lines, min(max(width, narrowestUnder), m.width))
	return append(lines, bold.Render(m.status()), faint.Render(m.keys()))
}

// titledBoard draws the large board if it fits, and otherwise as much as fits of the small one.
func (m *model) titledBoard(tokens map[int][]int) []string {
	title := cmp.Or(m.Match.Language().BoardName(m.board), m.say("game.title"))
	var board []string
	largeWidth, _ := m.largeCell()
	if largeWidth > 0 {
		board = m.largeBoardLines(tokens)
	} else {
		board = m.boardLines(tokens)
		if m.view.rows*m.view.columns < m.board.Size() {
			title = m.say("terminal.rows", title, m.view.row+1, m.view.row+m.view.rows, m.board.Rows())
		}
	}
	title = fit(title, ansi.StringWidth(board[0]))
	return append([]string{bold.Underline(true).Render(title)}, board...)
}

// lineAt is empty past the last line.
func lineAt(lines []string, i int) string {
	if i >= len(lines) {
		return ""
	}
	return lines[i]
}

func (m *model) status() string {
	wanted := m.Match.Wanted()
	stop := m.say("list.stop")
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
