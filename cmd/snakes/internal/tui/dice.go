package tui

import (
	"slices"
	"strconv"
	"strings"
)

// pips draws each face of a die, its three rows parted by bars.
var pips = []string{
	1: "     |  ●  |     ",
	2: "    ●|     |●    ",
	3: "    ●|  ●  |●    ",
	4: "●   ●|     |●   ●",
	5: "●   ●|  ●  |●   ●",
	6: "●   ●|●   ●|●   ●",
}

// diceLines draws the last roll: with pips where there is room, and otherwise in figures.
func (m *model) diceLines(width, height int) []string {
	const (
		mostFaces   = 4
		dieWidth    = 10
		leastHeight = 18
	)
	if m.roll == 0 {
		variant := m.Match.Rules().Variant()
		if variant.ChooseDice != nil {
			return nil
		}
		return []string{m.say("terminal.dice", variant.Dice)}
	}
	faces := m.faces
	if len(faces) == 0 || len(faces) > mostFaces {
		faces = []int{m.roll}
	}
	havePips := slices.Min(faces) >= 1 && slices.Max(faces) < len(pips)
	haveRoom := dieWidth*len(faces) <= width && height >= leastHeight
	if havePips && haveRoom {
		return inPips(faces)
	}
	return []string{m.say("terminal.dice", bold.Render(inFigures(faces, m.roll)))}
}

func inFigures(faces []int, roll int) (line string) {
	for _, face := range faces {
		line += "[" + strconv.Itoa(face) + "]"
	}
	if len(faces) > 1 {
		line += " = " + strconv.Itoa(roll)
	}
	return line
}

func inPips(faces []int) []string {
	var rows [3]string
	for _, face := range faces {
		for i, row := range strings.Split(pips[face], "|") {
			rows[i] += "│ " + row + " │ "
		}
	}
	top := strings.Repeat("╭───────╮ ", len(faces))
	bottom := strings.Repeat("╰───────╯ ", len(faces))
	return []string{top, rows[0], rows[1], rows[2], bottom}
}
