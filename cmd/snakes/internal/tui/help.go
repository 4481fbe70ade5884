package tui

import (
	"strings"

	"github.com/snakes/snakes"
)

func (m *model) pressInHelp(key string) {
	switch key {
	case "down", "j":
		m.helpTop = min(m.helpTop+1, max(0, len(m.helpText())-(m.height-1)))
	case "up", "k":
		m.helpTop = max(m.helpTop-1, 0)
	default:
		m.help = false
	}
}

func (m *model) helpLines() []string {
	text, keys := m.helpText(), m.say("keys.in_help")
	if room := m.height - 1; len(text) > room {
		text, keys = text[min(m.helpTop, len(text)-room):][:room], m.say("keys.in_long_help")
	}
	return append(text, faint.Render(keys))
}

func (m *model) helpText() (lines []string) {
	const mostEntities, mostCells = 100, 10_000
	section := func(title string, paragraphs ...string) {
		lines = append(lines, bold.Render(title))
		for _, paragraph := range paragraphs {
			for _, line := range wrap(paragraph, m.width-2, "  ") {
				lines = append(lines, "  "+line)
			}
		}
		lines = append(lines, "")
	}
	if m.review != nil {
		section(m.say("terminal.review"), m.review...)
	}
	section(m.say("terminal.keys"), strings.Split(m.say("keys.help"), "\n")...)
	if m.Match.Rules().Variant().HasChoices() {
		section(m.say("terminal.choices"), strings.Split(m.say("keys.help_for_choices"), "\n")...)
	}
	section(m.say("terminal.rules"), append(m.Match.Language().Rules(m.Match.Rules()), m.say("terminal.seed", m.Match.Game().Seed()))...)
	section(m.say("terminal.on_the_board"), strings.Split(m.say("keys.marks"), "\n")...)
	var others []string
	for cell := 1; cell < min(m.board.Size(), mostCells) && len(others) < mostEntities; cell++ {
		switch entity := m.board.Entity(cell); entity.(type) {
		case snakes.Portal, snakes.Custom:
			others = append(others, m.Match.Language().Entity(entity, m.board.Size()))
		}
	}
	if others != nil {
		section(m.say("terminal.others"), others...)
	}
	return lines
}
