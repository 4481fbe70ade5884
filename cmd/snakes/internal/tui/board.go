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
func (m *model) cellWidth() int {
	const narrowest = 4
	return max(narrowest, len(strconv.Itoa(m.board.Size()))+1)
}

// columnsOf is fewer than the board's own if its cells do not fill one row.
func columnsOf(board *snakes.Board) int { return min(board.Columns(), board.Size()) }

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
	const linesInRow = 2
	rows, columns := m.board.Rows(), columnsOf(m.board)
	v := &m.view
	v.rows = max(1, min(rows, (m.height-otherLines)/linesInRow))
	v.columns = max(1, min(columns, (m.width-narrowestPanel-otherColumns)/(m.cellWidth()+1)))
	row, column := m.board.Locate(max(m.players[m.focus()].Position, 1))
	v.row = scroll(v.row, row, v.rows, rows)
	v.column = scroll(v.column, column, v.columns, columns)
}

// scroll moves the first of the rows or columns shown, so that the one in focus is clear of both edges.
func scroll(first, focus, shown, all int) int {
	const widestMargin = 2
	margin := min(widestMargin, (shown-1)/2)
	first = max(first, focus+margin+1-shown)
	first = min(first, focus-margin, all-shown)
	return max(first, 0)
}

// tokensByCell lists the seats on each cell, the one in focus first.
func (m *model) tokensByCell() map[int][]int {
	seats := map[int][]int{}
	for i := range m.players {
		seat := (m.focus() + i) % len(m.players)
		player := m.players[seat]
		if !player.Left {
			seats[player.Position] = append(seats[player.Position], seat)
		}
	}
	return seats
}

// boardLines draws each row as two lines: numbers above, tokens and entities below.
func (m *model) boardLines(tokens map[int][]int) (lines []string) {
	v := m.view
	wall := faint.Render("│")
	for row := v.row + v.rows - 1; row >= v.row; row-- {
		upper, lower := wall, wall
		for column := v.column; column < v.column+v.columns; column++ {
			cell := m.board.CellAt(row, column)
			top, bottom := m.cellLines(cell, tokens[cell])
			upper += top + wall
			lower += bottom + wall
		}
		lines = append(lines, upper, lower)
	}
	return lines
}

func (m *model) cellLines(cell int, seats []int) (top, bottom string) {
	width := m.cellWidth()
	floor := faint.Underline(true)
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
		standsForTheRest := i == room-1 && len(seats) > room
		if standsForTheRest && i > 0 {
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
	_, hasQuestion := m.board.Question(cell)
	if hasQuestion {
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
