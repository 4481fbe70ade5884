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
	text, keys := m.helpText(), "any key back to the game · q quit"
	if room := m.height - 1; len(text) > room {
		text, keys = text[min(m.helpTop, len(text)-room):][:room], "↑↓ scroll · other keys back to the game · q quit"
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
	section("Keys", "space, enter  roll, or finish a move at once", "a number      play a roll made on real dice", "u             undo a turn",
		"s             save, now and after every turn", "j, l          a player joins, or leaves", "a             play on by itself, or stop",
		"n             another game, once this one is over", "q             quit; ctrl-c does not ask first, and ctrl-z suspends")
	section("Rules", append(narration.Rules(m.rules), fmt.Sprintf("The seed is %d.", m.Game.Seed()))...)
	section("On the board", marksKey...)
	var others []string
	for cell := 1; cell < min(m.board.Size(), mostCells) && len(others) < mostEntities; cell++ {
		switch entity := m.board.Entity(cell); entity.(type) {
		case snakes.Portal, snakes.Custom:
			others = append(others, narration.Entity(entity, m.board.Size()))
		}
	}
	if others != nil {
		section("Portals and others", others...)
	}
	return lines
}
