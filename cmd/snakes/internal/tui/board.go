package tui

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
)

// A viewport is the part of the board that is on the screen. Rows count from the bottom.
type viewport struct{ row, column, rows, columns int }

// cellWidth has room for a mark and the highest number.
func (m *model) cellWidth() int { return max(4, len(strconv.Itoa(m.board.Size()))+1) }

// shownTurn returns the turn that is being animated, or else the last, if there is one.
func (m *model) shownTurn() (snakes.Turn, bool) {
	switch {
	case m.moving != nil:
		return m.moving.turn, true
	case m.last != nil:
		return *m.last, true
	}
	return snakes.Turn{}, false
}

// focus returns the seat to keep in view, which before any turn is the first.
func (m *model) focus() int {
	turn, _ := m.shownTurn()
	return min(turn.Seat, len(m.players)-1)
}

// follow sizes the viewport, and scrolls it no more than it must.
func (m *model) follow() {
	columns := min(m.board.Columns(), m.board.Size())
	rows := m.board.Rows()
	v := &m.view
	v.rows = max(1, min(rows, (m.height-otherLines)/2))
	v.columns = max(1, min(columns, (m.width-narrowestPanel-2)/(m.cellWidth()+1)))
	row, column := m.board.Locate(max(m.players[m.focus()].Position, 1))
	scroll := func(first, at, shown, all int) int {
		margin := min(2, (shown-1)/2)
		return max(0, min(max(first, at+margin+1-shown), at-margin, all-shown))
	}
	v.row, v.column = scroll(v.row, row, v.rows, rows), scroll(v.column, column, v.columns, columns)
}

// tokensByCell lists the seats on each cell, the one in focus first.
func (m *model) tokensByCell() map[int][]int {
	seats := map[int][]int{}
	for i := range m.players {
		seat := (m.focus() + i) % len(m.players)
		if player := m.players[seat]; !player.Left {
			seats[player.Position] = append(seats[player.Position], seat)
		}
	}
	return seats
}

// boardLines draws each row as two lines: numbers above, entities below.
func (m *model) boardLines(tokens map[int][]int) (lines []string) {
	v, wall := m.view, faint.Render("│")
	for row := v.row + v.rows - 1; row >= v.row; row-- {
		upper, lower := wall, wall
		for column := v.column; column < v.column+v.columns; column++ {
			cell := m.board.CellAt(row, column)
			top, bottom := m.cellLines(cell, tokens[cell])
			upper, lower = upper+top+wall, lower+bottom+wall
		}
		lines = append(lines, upper, lower)
	}
	return lines
}

func (m *model) cellLines(cell int, seats []int) (top, bottom string) {
	width, floor := m.cellWidth(), faint.Underline(true)
	if cell == 0 {
		return fit("", width), floor.Render(fit("", width))
	}
	top = strconv.Itoa(cell)
	mark, style := m.mark(cell)
	room := width - len(top)
	if len(seats) > room && mark == "" { // a crowd moves down, where there is more room
		bottom = m.crowd(seats, width)
	} else {
		tokens := m.crowd(seats, room)
		top, bottom = fit(top, width-ansi.StringWidth(tokens))+tokens, style.Underline(true).Render(ansi.Truncate(mark, width, ""))
	}
	return fit(top, width), bottom + floor.Render(fit("", width-ansi.StringWidth(bottom)))
}

// crowd shows tokens in so many columns, with a + for those left over.
func (m *model) crowd(seats []int, room int) string {
	var text strings.Builder
	for i, seat := range seats[:min(len(seats), room)] {
		if i == room-1 && len(seats) > room && i > 0 {
			text.WriteString(bold.Reverse(true).Render("+"))
		} else {
			text.WriteString(m.token(seat))
		}
	}
	return text.String()
}

var marksKey = []string{"▲45 a ladder to 45    ▼7 a snake to 7    @3 a portal to 3", "★ roll again    ×2 miss 2 turns    ◆ something else    ≡ a label    ? a question"}

func (m *model) mark(cell int) (string, lipgloss.Style) {
	switch e := m.board.Entity(cell).(type) {
	case snakes.Ladder:
		return "▲" + strconv.Itoa(e.Top), ladderStyle
	case snakes.Snake:
		return "▼" + strconv.Itoa(e.Tail), snakeStyle
	case snakes.PowerUp:
		return "★", otherStyle
	case snakes.Skip:
		return "×" + strconv.Itoa(e.Miss), otherStyle
	case snakes.Portal:
		if len(e.Ends) == 1 {
			return "@" + strconv.Itoa(e.Ends[0]), otherStyle
		}
		return "@?", otherStyle
	case snakes.Custom:
		return "◆" + e.Name, otherStyle
	}
	if _, asked := m.board.Question(cell); asked {
		return "?", otherStyle
	}
	if m.board.Label(cell) != "" {
		return "≡", plain
	}
	return "", plain
}
