package tui

import (
	"strings"

	"github.com/snakes/snakes"
)

func (m *model) pressInHelp(key string) {
	switch key {
	case "down", "j":
		m.helpTop = min(m.helpTop+1, m.helpOverflow(m.helpText()))
	case "up", "k":
		m.helpTop = max(m.helpTop-1, 0)
	default:
		m.help = false
	}
}

// helpOverflow counts the lines that do not fit above the line of keys.
func (m *model) helpOverflow(text []string) int { return max(0, len(text)-(m.height-1)) }

func (m *model) helpLines() []string {
	text := m.helpText()
	overflow := m.helpOverflow(text)
	if overflow == 0 {
		return append(text, faint.Render(m.say("keys.in_help")))
	}
	top := min(m.helpTop, overflow)
	shown := text[top : top+len(text)-overflow]
	return append(shown, faint.Render(m.say("keys.in_long_help")))
}

func (m *model) helpText() (lines []string) {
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
	rules := m.Match.Language().Rules(m.Match.Rules())
	section(m.say("terminal.rules"), append(rules, m.say("terminal.seed", m.Match.Game().Seed()))...)
	section(m.say("terminal.on_the_board"), strings.Split(m.say("keys.marks"), "\n")...)
	others := m.otherEntities()
	if others != nil {
		section(m.say("terminal.others"), others...)
	}
	return lines
}

// otherEntities puts into words those whose marks do not say what they do.
func (m *model) otherEntities() (others []string) {
	const mostEntities, mostCells = 100, 10_000
	for cell := 1; cell < min(m.board.Size(), mostCells) && len(others) < mostEntities; cell++ {
		entity := m.board.Entity(cell)
		switch entity.(type) {
		case snakes.Portal, snakes.Custom:
			others = append(others, m.Match.Language().Entity(entity, m.board.Size()))
		}
	}
	return others
}
