package tui

import (
	"slices"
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

// focus returns the seat to keep in view: the last to move, or before any turn the first.
func (m *model) focus() int {
	if m.moving != nil {
		return m.moving.turn.Seat
	}
	for _, told := range slices.Backward(m.recent) {
		turn, isTurn := told.Event.(snakes.Turn)
		if isTurn && !told.Undone {
			return turn.Seat
		}
	}
	return 0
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

// boardLines draws each row as two lines: numbers above, tokens and entities below.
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
	// A token never stands beside a number, which it would seem to be part of.
	mark, style := m.mark(cell)
	if len(seats) > 0 {
		mark = ""
	}
	mark = ansi.Truncate(mark, width, "")
	tokens := m.crowd(seats, width)
	gap := width - ansi.StringWidth(mark) - ansi.StringWidth(tokens)
	return fit(strconv.Itoa(cell), width), style.Underline(true).Render(mark) + floor.Render(fit("", gap)) + tokens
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
	if m.board.Picture(cell) != "" {
		return "▣", plain
	}
	if m.board.Label(cell) != "" {
		return "≡", plain
	}
	return "", plain
}
