package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
)

// pips draws each face of a die, its three rows parted by bars.
var pips = []string{1: "     |  ●  |     ", 2: "    ●|     |●    ", 3: "    ●|  ●  |●    ", 4: "●   ●|     |●   ●", 5: "●   ●|  ●  |●   ●", 6: "●   ●|●   ●|●   ●"}

// diceLines draws the last roll: with pips where there is room, and otherwise in figures.
func (m *model) diceLines(width, height int) []string {
	const mostFaces, dieWidth, leastHeight = 4, 10, 18
	turn, played := m.shownTurn()
	if !played {
		return []string{"Dice: " + m.rules.Variant().Dice.String()}
	}
	faces := slices.Collect(turn.Faces())
	if len(faces) == 0 || len(faces) > mostFaces {
		faces = []int{turn.Roll}
	}
	if slices.Max(faces) >= len(pips) || slices.Min(faces) < 1 || dieWidth*len(faces) > width || height < leastHeight {
		line := ""
		for _, face := range faces {
			line += "[" + strconv.Itoa(face) + "]"
		}
		if len(faces) > 1 {
			line += " = " + strconv.Itoa(turn.Roll)
		}
		return []string{"Dice: " + bold.Render(line)}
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

// needs tells the rolls that could take the player to roll to the last cell, if they are few.
func needs(game *snakes.Game) string {
	const mostRolls, mostOutcomes = 4, 5000
	var rolls []string
	seen := 0
	for turn := range game.Outcomes() {
		if roll := strconv.Itoa(turn.Roll); turn.Place > 0 && !slices.Contains(rolls, roll) {
			rolls = append(rolls, roll)
		}
		if seen++; seen > mostOutcomes || len(rolls) > mostRolls {
			return ""
		}
	}
	if rolls == nil {
		return ""
	}
	text, last := "needs a ", len(rolls)-1
	if rolls[0][0] == '8' || rolls[0] == "11" || rolls[0] == "18" {
		text = "needs an "
	}
	if last > 0 {
		text += strings.Join(rolls[:last], ", ") + " or "
	}
	return text + rolls[last]
}
