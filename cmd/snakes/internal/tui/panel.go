package tui

import (
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes/host"
)

// panelLines draws what stands beside the board: players, dice and the last turns.
func (m *model) panelLines(width, height int) []string {
	lines := append(m.playerLines(width, max(2, height/3)), "")
	offers := m.offerLines(width)
	if len(lines)+len(offers) > height { // the choice comes first
		lines = nil
	}
	lines = slices.Concat(lines, offers, m.diceLines(width, height), []string{""})
	for i, told := range slices.Backward(m.recent) {
		next := wrap(told.Line, width, " ")
		switch {
		case i == len(m.recent)-1:
			lines = append(lines, next...)
		case len(lines)+len(next) > height:
			return lines
		default:
			lines = append(lines, styled(next, faint.Render)...)
		}
	}
	return lines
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
	wanted := m.Match.Wanted()
	return slices.IndexFunc(m.players, func(p host.Player) bool { return p.Seat == wanted.Seat })
}

func (m *model) playerLines(width, most int) []string {
	const (
		indent     = "   " // as wide as a pointer, a token and a space
		widestName = 24
	)
	cell, toWin := m.say("terminal.cell"), m.say("terminal.to_win")
	cellWidth := max(m.cellWidth(), ansi.StringWidth(cell)) + 1
	oddsWidth := max(len(">99.9%"), ansi.StringWidth(toWin)) + 1
	nameWidth := min(width-len(indent)-cellWidth-oddsWidth, widestName)
	row := func(name, position, odds string) string {
		return fit(name, nameWidth) + fitRight(position, cellWidth) + fitRight(odds, oddsWidth)
	}
	lines := []string{faint.Render(indent + row(m.say("terminal.player"), cell, toWin))}
	onTurn := m.onTurn()
	first := max(0, min(onTurn-most/2, len(m.players)-most))
	for seat := first; seat < min(first+most, len(m.players)); seat++ {
		player := m.players[seat]
		pointer, style := " ", plain
		if seat == onTurn {
			pointer, style = ">", bold
		}
		text := row(player.Name, strconv.Itoa(player.Position), m.odds.shown.Text(seat))
		lines = append(lines, pointer+m.token(seat)+" "+style.Render(text))
		switch {
		case player.Place > 0:
			lines = append(lines, faint.Render(indent+player.Where))
		case player.Status != "":
			lines = append(lines, faint.Render(indent+player.Status))
		}
	}
	hidden := len(m.players) - most
	if hidden > 0 {
		lines = append(lines, faint.Render(indent+m.say("terminal.more_players", hidden)))
	}
	return lines
}
