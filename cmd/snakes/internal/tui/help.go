package tui

import (
	"fmt"

	"github.com/snakes/snakes/narration"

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
	text, keys := m.helpText(), keysInHelp
	if room := m.height - 1; len(text) > room {
		text, keys = text[min(m.helpTop, len(text)-room):][:room], keysInLongHelp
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
		section(sayReview, m.review...)
	}
	section(sayKeys, keysHelp...)
	if m.Match.Rules().Variant().HasChoices() {
		section(sayChoices, choiceKeysHelp...)
	}
	section(sayRules, append(narration.Rules(m.Match.Rules()), fmt.Sprintf(saySeed, m.Match.Game().Seed()))...)
	section(sayOnTheBoard, marksKey...)
	var others []string
	for cell := 1; cell < min(m.board.Size(), mostCells) && len(others) < mostEntities; cell++ {
		switch entity := m.board.Entity(cell); entity.(type) {
		case snakes.Portal, snakes.Custom:
			others = append(others, narration.Entity(entity, m.board.Size()))
		}
	}
	if others != nil {
		section(sayOthers, others...)
	}
	return lines
}
