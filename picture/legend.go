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
	add := func(mark snakes.Entity, paragraph string, width float64) {
		lines, _ := b.wrap(paragraph, width, legendStyle)
		legend = append(legend, legendLine{mark: mark, lines: lines})
	}
	for _, ofAKind := range byKind(b.entities) {
		add(ofAKind[0], b.tellKind(ofAKind), b.printWidth()-markWidth)
	}
	add(nil, cmp.Or(b.layout.Words.Rules, b.tellRules()), b.printWidth())
	if b.best != nil {
		add(nil, b.paragraphOf(b.best.key), b.printWidth())
	}
	return legend
}

// byKind groups the entities that are not jumps, in the order in which their kinds first come.
func byKind(entities []snakes.Entity) (groups [][]snakes.Entity) {
	places := map[string]int{}
	for _, entity := range entities {
		if isJump(entity) {
			continue
		}
		place, isKnown := places[entity.Kind()]
		if !isKnown {
			place = len(groups)
			places[entity.Kind()] = place
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], entity)
	}
	return groups
}

// tellKind names a kind, and gives each different effect with its cells.
func (b *boardScene) tellKind(entities []snakes.Entity) string {
	const longestName = 200
	var effects []string
	cells := map[string][]int{} // by effect
	for _, entity := range entities {
		effect := b.narrator().Effects(entity, b.board.Size())
		if cells[effect] == nil {
			effects = append(effects, effect)
		}
		cells[effect] = append(cells[effect], entity.Cell())
	}
	var parts []string
	for _, effect := range effects {
		parts = append(parts, b.say("sheet.legend_on", say.Or(cells[effect]), effect))
	}
	name := []rune(strings.TrimSpace(b.narrator().Kind(entities[0])))
	heading := initial(string(name)) + string(name[1:min(len(name), longestName)])
	return b.say("sheet.legend", heading, strings.Join(parts, b.language.Say("list.semicolon")))
}

func (b *boardScene) tellRules() string {
	rules := b.narrator().Rules(b.rules)
	if slices.ContainsFunc(b.entities, isJump) {
		rules = slices.Insert(rules, 1, b.say("rule.jumps"))
	}
	if len(b.cards) > 0 {
		rules = append(rules, b.say("rule.cards"))
	}
	return b.paragraphOf(rules)
}

func (l legendLine) height() float64 {
	return legendStyle.heightOf(l.lines) + legendGap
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
		column := box{x: margin, y: y, w: b.printWidth()}
		if line.mark != nil {
			b.mark(line.mark, b.inReadingOrder(box{x: margin + 7, y: y + 5.5}).at(0, 0), 6.3)
			column.x += markWidth
			column.w -= markWidth
		}
		b.writeParagraph(line.lines, b.inReadingOrder(column).at(0, 0), column.w, legendStyle)
		y += line.height()
	}
}
