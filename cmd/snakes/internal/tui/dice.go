package tui

import (
	"slices"
	"strconv"
	"strings"
)

// pips draws each face of a die, its three rows parted by bars.
var pips = []string{1: "     |  ●  |     ", 2: "    ●|     |●    ", 3: "    ●|  ●  |●    ", 4: "●   ●|     |●   ●", 5: "●   ●|  ●  |●   ●", 6: "●   ●|●   ●|●   ●"}

// diceLines draws the last roll: with pips where there is room, and otherwise in figures.
func (m *model) diceLines(width, height int) []string {
	const mostFaces, dieWidth, leastHeight = 4, 10, 18
	if m.roll == 0 && m.Match.Rules().Variant().ChooseDice != nil {
		return nil
	}
	if m.roll == 0 {
		return []string{m.say("terminal.dice", m.Match.Rules().Variant().Dice)}
	}
	faces := m.faces
	if len(faces) == 0 || len(faces) > mostFaces {
		faces = []int{m.roll}
	}
	if slices.Max(faces) >= len(pips) || slices.Min(faces) < 1 || dieWidth*len(faces) > width || height < leastHeight {
		line := ""
		for _, face := range faces {
			line += "[" + strconv.Itoa(face) + "]"
		}
		if len(faces) > 1 {
			line += " = " + strconv.Itoa(m.roll)
		}
		return []string{m.say("terminal.dice", bold.Render(line))}
	}
	lines := make([]string, 5)
	for _, face := range faces {
		lines[0], lines[4] = lines[0]+"╭───────╮ ", lines[4]+"╰───────╯ "
		for i, row := range strings.Split(pips[face], "|") {
			lines[1+i] += "│ " + row + " │ "
		}
	}
	return lines
}
