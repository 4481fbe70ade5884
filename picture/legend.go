package picture

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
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
	cells := map[[2]string][]int{}
	for _, entity := range b.entities {
		if isJump(entity) {
			continue
		}
		kind, effect := entity.Kind(), b.narrator().Effects(entity, b.board.Size())
		if effects[kind] == nil {
			kinds = append(kinds, entity)
		}
		key := [2]string{kind, effect}
		if cells[key] == nil {
			effects[kind] = append(effects[kind], effect)
		}
		cells[key] = append(cells[key], entity.Cell())
	}

	width := b.page.x - 2*margin
	for _, entity := range kinds {
		kind := entity.Kind()
		var parts []string
		for _, effect := range effects[kind] {
			parts = append(parts, b.say("sheet.legend_on", say.Or(cells[[2]string{kind, effect}]), effect))
		}
		name := []rune(strings.TrimSpace(b.narrator().Kind(entity)))
		heading := initial(string(name)) + string(name[1:min(len(name), longestKind)])
		paragraph := b.say("sheet.legend", heading, strings.Join(parts, b.language.Say("list.semicolon")))
		lines, _ := b.wrap(paragraph, width-markWidth, legendStyle)
		legend = append(legend, legendLine{entity, lines})
	}
	rules := b.narrator().Rules(b.rules)
	if slices.ContainsFunc(b.entities, isJump) {
		rules = slices.Insert(rules, 1, b.say("rule.jumps"))
	}
	if len(b.cards) > 0 {
		rules = append(rules, b.say("rule.cards"))
	}
	lines, _ := b.wrap(cmp.Or(b.layout.Words.Rules, b.paragraphOf(rules)), width, legendStyle)
	legend = append(legend, legendLine{lines: lines})
	if b.best != nil {
		lines, _ = b.wrap(b.paragraphOf(b.best.key), width, legendStyle)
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
		column := box{x: margin, y: y, w: b.page.x - 2*margin}
		if line.mark != nil {
			b.mark(line.mark, b.inReadingOrder(box{x: margin + 7, y: y + 5.5}).at(0, 0), 6.3)
			column.x += markWidth
			column.w -= markWidth
		}
		b.writeParagraph(line.lines, b.inReadingOrder(column).at(0, 0), column.w, legendStyle)
		y += line.height()
	}
}
