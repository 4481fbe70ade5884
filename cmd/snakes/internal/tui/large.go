package tui

import (
	"math"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
)

// A canvas is the whole board for a large terminal, with lines between its cells and its
// jumps drawn from end to end. A cell's size includes its top and left lines.
type canvas struct {
	board                 *snakes.Board
	cellWidth, cellHeight int
	spots                 [][]spot
}

type spot struct {
	text  string
	style *lipgloss.Style
}

// largeCell returns zeros if the terminal is too small.
func (m *model) largeCell() (width, height int) {
	const (
		panel       = 30
		leastWidth  = 8
		leastHeight = 3
		mostHeight  = 6
		mostAspect  = 3 // columns to a line
	)
	width = (m.width - panel - otherColumns) / columnsOf(m.board)
	height = min((m.height-otherLines-1)/m.board.Rows(), mostHeight)
	textWidth := 2 * m.cellWidth() // a number and a mark, side by side
	if width < max(leastWidth, textWidth) || height < leastHeight {
		return 0, 0
	}
	return min(width, mostAspect*mostHeight, max(mostAspect*height, textWidth)), height
}

func (m *model) largeBoardLines(tokens map[int][]int) []string {
	const ladderSway, snakeSway = 0, 1.6 // columns to either side
	c := canvas{board: m.board}
	c.cellWidth, c.cellHeight = m.largeCell()
	c.drawGrid()
	for cell := 1; cell < m.board.Size(); cell++ {
		switch jump := m.board.Entity(cell).(type) {
		case snakes.Ladder:
			c.drawJump(jump.Bottom, jump.Top, ladderSway, "╫╫", &ladderStyle)
		case snakes.Snake:
			c.drawJump(jump.Head, jump.Tail, snakeSway, "▒▒", &snakeStyle)
			x, y := c.middle(jump.Head)
			c.write(x-1, y, "(oo)", &snakeStyle)
		}
	}
	for cell := 1; cell <= m.board.Size(); cell++ {
		x, y := c.corner(cell)
		mark, style := m.mark(cell)
		if cell == m.board.Size() {
			mark, style = m.endMark(), bold
		}
		mark = ansi.Truncate(strings.Map(narrow, mark), m.cellWidth(), "")
		c.write(x, y, strconv.Itoa(cell), &plain)
		c.write(x+c.cellWidth-1-ansi.StringWidth(mark), y, mark, &style)
		c.drawTokens(m, x, y+c.cellHeight-2, tokens[cell])
	}
	return c.lines()
}

// endMark is a flag where the word would not keep to one column a character.
func (m *model) endMark() string {
	word := m.say("terminal.end")
	if strings.Map(narrow, word) != word {
		return "⚑"
	}
	return word
}

// narrow keeps the name of a custom entity to one column a character.
func narrow(r rune) rune {
	if ansi.StringWidth(string(r)) != 1 {
		return -1
	}
	return r
}

// A gridLine is the characters of one line of the empty board.
type gridLine struct{ left, inside, between, right string }

func (c *canvas) drawGrid() {
	rows, columns := c.board.Rows(), columnsOf(c.board)
	for y := range rows*c.cellHeight + 1 {
		line := gridLine{left: "│", inside: " ", between: "│", right: "│"}
		switch {
		case y == 0:
			line = gridLine{left: "╭", inside: "─", between: "┬", right: "╮"}
		case y == rows*c.cellHeight:
			line = gridLine{left: "╰", inside: "─", between: "┴", right: "╯"}
		case y%c.cellHeight == 0:
			line = gridLine{left: "├", inside: "─", between: "┼", right: "┤"}
		}
		cell := strings.Repeat(line.inside, c.cellWidth-1)
		c.spots = append(c.spots, make([]spot, columns*c.cellWidth+1))
		c.write(0, y, line.left+strings.Repeat(cell+line.between, columns-1)+cell+line.right, &faint)
	}
}

// corner returns the first place inside a cell.
func (c *canvas) corner(cell int) (x, y int) {
	row, column := c.board.Locate(cell)
	return column*c.cellWidth + 1, (c.board.Rows()-1-row)*c.cellHeight + 1
}

func (c *canvas) middle(cell int) (x, y int) {
	x, y = c.corner(cell)
	return x + c.cellWidth/2 - 1, y + (c.cellHeight-1)/2
}

func (c *canvas) drawJump(from, to int, sway float64, stroke string, style *lipgloss.Style) {
	x, y := c.middle(from)
	endX, endY := c.middle(to)
	steps := max(abs(endX-x), abs(endY-y))
	bends := float64(abs(endY-y) / c.cellHeight)
	for step := range steps + 1 {
		share := float64(step) / float64(steps)
		across := share*float64(endX-x) + sway*math.Sin(math.Pi*bends*share)
		down := share * float64(endY-y)
		c.write(x+int(math.Round(across)), y+int(math.Round(down)), stroke, style)
	}
}

func (c *canvas) drawTokens(m *model, x, y int, seats []int) {
	const widthWithMargins = 3
	room := c.cellWidth - 1
	margin := ""
	if widthWithMargins*len(seats) <= room {
		margin = " "
	}
	for i, seat := range seats[:min(len(seats), room)] {
		symbol := margin + m.players[seat].Symbol + margin
		if i == room-1 && len(seats) > room {
			symbol = "+"
		}
		c.write(x+i*(1+2*len(margin)), y, symbol, new(tokenStyle(m.players[seat].Colour)))
	}
}

func (c *canvas) write(x, y int, text string, style *lipgloss.Style) {
	row := c.spots[y]
	for i, r := range []rune(text) {
		if 0 <= x+i && x+i < len(row) {
			row[x+i] = spot{text: string(r), style: style}
		}
	}
}

func (c *canvas) lines() (lines []string) {
	for _, row := range c.spots {
		var line, run strings.Builder
		for i, s := range row {
			run.WriteString(s.text)
			endsRun := i == len(row)-1 || row[i+1].style != s.style
			if endsRun {
				line.WriteString(s.style.Render(run.String()))
				run.Reset()
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
