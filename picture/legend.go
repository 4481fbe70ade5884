package picture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes/narration"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// A legendLine is a paragraph under the board, with the mark that it explains.
type legendLine struct {
	mark  snakes.Entity // nil for the rules
	lines []string
}

var legendStyle = style{size: 10, colour: ink}

const (
	markWidth = 20.0
	legendGap = 4.0
)

func initial(text string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return strings.ToUpper(string(first))
}

// makeLegend gives a paragraph to each kind of entity, and one to the rules.
func (b *boardScene) makeLegend() (legend []legendLine) {
	const longestKind = 200
	var kinds []snakes.Entity
	effects := map[string][]string{} // by kind, each different effect
	cells := map[[2]string][]string{}
	for _, entity := range b.entities {
		if isJump(entity) {
			continue
		}
		kind, effect := entity.Kind(), narration.Effects(entity, b.board.Size())
		if effects[kind] == nil {
			kinds = append(kinds, entity)
		}
		key := [2]string{kind, effect}
		if cells[key] == nil {
			effects[kind] = append(effects[kind], effect)
		}
		cells[key] = append(cells[key], strconv.Itoa(entity.Cell()))
	}

	width := b.page.x - 2*margin
	for _, entity := range kinds {
		kind := entity.Kind()
		var parts []string
		for _, effect := range effects[kind] {
			parts = append(parts, "on "+words.List(cells[[2]string{kind, effect}], "or")+", "+effect)
		}
		name := []rune(strings.TrimSpace(kind))
		lines, _ := b.wrap(initial(kind)+string(name[1:min(len(name), longestKind)])+": "+strings.Join(parts, "; ")+".", width-markWidth, legendStyle)
		legend = append(legend, legendLine{entity, lines})
	}
	rules := narration.Rules(b.rules)
	if slices.ContainsFunc(b.entities, isJump) {
		rules = slices.Insert(rules, 1, "Climb up the ladders and slide down the snakes.")
	}
	if len(b.cards) > 0 {
		rules = append(rules, "Where a cell shows a card, its question is on the card with that number.")
	}
	lines, _ := b.wrap(cmp.Or(b.layout.Words.Rules, strings.Join(rules, " ")), width, legendStyle)
	legend = append(legend, legendLine{lines: lines})
	if b.best != nil {
		lines, _ = b.wrap(strings.Join(b.best.key, " "), width, legendStyle)
		legend = append(legend, legendLine{lines: lines})
	}
	return legend
}

func (l legendLine) height() float64 {
	return float64(len(l.lines))*leading*legendStyle.size + legendGap
}

func (b *boardScene) legendHeight() (height float64) {
	for _, line := range b.legend {
		height += line.height()
	}
	if b.withHeat {
		height += heatKeyHeight
	}
	return height
}

func (b *boardScene) drawLegend(y float64) {
	y += legendGap
	if b.withHeat {
		b.drawHeatKey(y)
		y += heatKeyHeight
	}
	for _, line := range b.legend {
		x := margin
		if line.mark != nil {
			b.mark(line.mark, point{x + 7, y + 5.5}, 6.3)
			x += markWidth
		}
		b.writeParagraph(line.lines, point{x, y}, b.page.x-margin-x, legendStyle)
		y += line.height()
	}
}
