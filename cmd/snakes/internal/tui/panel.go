package tui

import (
	"fmt"
	"slices"

	"github.com/snakes/snakes/narration"

	"github.com/snakes/snakes"
)

// panelLines draws what stands beside the board: players, dice, labels and the last turns.
func (m *model) panelLines(width, height int) []string {
	lines := m.playerLines(width, max(2, height/3))
	lines = slices.Concat(lines, []string{""}, m.diceLines(width, height), []string{""})
	if m.moving == nil && m.prompt == nil && m.last != nil {
		lines = append(lines, m.labelLines(*m.last, width)...)
	}
	var told []string
	for i, event := range slices.Backward(m.recent) {
		next := wrap(narration.Event(event, m.rules), width, " ")
		newest := i == len(m.recent)-1
		if !newest && len(lines)+len(told)+len(next) > height {
			break
		}
		if !newest {
			next = styled(next, faint.Render)
		}
		told = append(told, next...)
	}
	return append(lines, told...)
}

func styled(lines []string, render func(...string) string) []string {
	for i, line := range lines {
		lines[i] = render(line)
	}
	return lines
}

// onTurn returns the seat whose turn is shown, or -1.
func (m *model) onTurn() int {
	if m.moving != nil {
		return m.moving.turn.Seat
	}
	current, _ := m.Game.Current()
	return slices.IndexFunc(m.players, func(p snakes.Player) bool { return p.Name == current.Name })
}

func (m *model) playerLines(width, most int) []string {
	cellWidth, oddsWidth, heading := m.cellWidth()+1, 7, "to win"
	nameWidth := min(width-3-cellWidth-oddsWidth, 24)
	lines := []string{faint.Render(fmt.Sprintf("   %s%*s%*s", fit("player", nameWidth), cellWidth, "cell", oddsWidth, heading))}
	onTurn := m.onTurn()
	first := max(0, min(onTurn-most/2, len(m.players)-most))
	for seat := first; seat < min(first+most, len(m.players)); seat++ {
		player, pointer, style := m.players[seat], " ", plain
		if seat == onTurn {
			pointer, style = ">", bold
		}
		lines = append(lines, pointer+m.token(seat)+" "+
			style.Render(fmt.Sprintf("%s%*d%*s", fit(player.Name, nameWidth), cellWidth, player.Position, oddsWidth, m.oddsText(seat))))
		if status := narration.Status(player); status != "" {
			lines = append(lines, faint.Render("   "+status))
		}
	}
	if hidden := len(m.players) - most; hidden > 0 {
		lines = append(lines, faint.Render(fmt.Sprintf("   and %d more", hidden)))
	}
	return lines
}

func (m *model) oddsText(seat int) string {
	switch {
	case m.oddsPending:
		return "…"
	case seat >= len(m.odds):
		return "–"
	case m.odds[seat] > 0 && m.odds[seat] < 0.001:
		return "<0.1%"
	case m.odds[seat] < 1 && m.odds[seat] > 0.999:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*m.odds[seat])
}

// labelLines shows the labels of the cell where a token landed and the cell where it came to rest.
func (m *model) labelLines(turn snakes.Turn, width int) (lines []string) {
	for _, cell := range slices.Compact([]int{turn.Landed, turn.To}) {
		if label := m.board.Label(cell); label != "" && turn.Landed != 0 {
			lines = append(lines, styled(wrap(fmt.Sprintf("≡ %d: %s", cell, label), width, "  "), bold.Render)...)
			lines = append(lines, "")
		}
	}
	return lines
}
