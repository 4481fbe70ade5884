package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
)

// overlay lays a prompt, or the news of a win, over the middle of the board.
func (m *model) overlay(lines []string, width int) {
	box := m.box(width, len(lines))
	top := max(0, len(lines)-len(box)) / 2
	for i, line := range box[:min(len(box), len(lines))] {
		left := (width - ansi.StringWidth(line)) / 2
		under := lines[top+i]
		before := fit(ansi.Truncate(under, left, ""), left)
		after := ansi.TruncateLeft(under, left+ansi.StringWidth(line), "")
		lines[top+i] = before + line + after
	}
}

// box returns nil if there is nothing to lay over the board.
func (m *model) box(width, height int) []string {
	const (
		widestPrompt = 60
		widestReview = 76
		widestWin    = 36
		margins      = 2
		frameColumns = 4 // border and padding
		frameLines   = 2
	)
	var text []string
	var widest int
	frame := bold.Border(lipgloss.DoubleBorder()).Padding(0, 1).Align(lipgloss.Center)
	switch {
	case m.prompt != nil:
		text = m.prompt.text()
		widest = widestPrompt
	case m.moving != nil:
		return nil
	case m.review != nil:
		text = []string{"★ " + m.Match.Wanted().Line + " ★", "", strings.Join(m.review, "\n\n")}
		widest = widestReview
		frame = frame.BorderForeground(gold)
	case m.Match.State() == snakes.Finished:
		const stars = "★  ✦  ★  ✦  ★  ✦  ★"
		text = []string{stars, "", m.Match.Wanted().Line, "", stars}
		widest = widestWin
		frame = frame.BorderForeground(gold).Foreground(gold)
	default:
		return nil
	}
	width = min(width-margins, widest)
	wrapped := wrap(strings.Join(text, "\n"), width-frameColumns, "")
	room := height - frameLines
	if len(wrapped) > room {
		wrapped = wrapped[:room]
		if m.prompt == nil && m.review != nil {
			wrapped[room-1] = m.say("terminal.rest_in_help")
		}
	}
	return strings.Split(frame.Width(width).Render(strings.Join(wrapped, "\n")), "\n")
}
