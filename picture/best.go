package picture

import (
	"context"
	"fmt"
	"image/color"
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/say"
)

// bestPlay is what a board shows of it.
type bestPlay struct {
	tags     map[int]diceTag // by position
	declined []int           // the bottoms of ladders
	key      []string        // sentences for the legend
}

// A diceTag marks the cells from which to roll some dice.
type diceTag struct {
	text   string
	colour color.RGBA
}

var tagColours = [snakes.MaxDiceToChoose]color.RGBA{rgb(0xffc94a), rgb(0x9fd0ff), rgb(0xffa9c6), rgb(0xa6e6a0), rgb(0xd5bcff), white}

func (s *scene) findBestPlay(rules *snakes.Rules) (*bestPlay, error) {
	plan, err := analysis.BestPlay(context.Background(), rules) // the rules have done the long work
	switch {
	case err != nil:
		return nil, err
	case plan == nil:
		return nil, fmt.Errorf("%w: these rules leave no choice, so there is no best play to draw; set choose_dice or optional_ladders", ErrOptions)
	}
	tags, meanings := s.tagsOf(rules.Variant().ChooseDice)
	best := &bestPlay{tags: map[int]diceTag{}, declined: plan.Declines}
	for _, cell := range plan.Cells {
		if cell.Dice != "" && !cell.Stuck {
			best.tags[cell.Cell] = tags[cell.Dice]
		}
	}
	if meanings != nil {
		best.key = append(best.key, s.say("sheet.best_tags", say.And(meanings)))
	}
	if rules.Variant().OptionalLadders {
		best.key = append(best.key, s.tellDeclined(best.declined))
	}
	if rules.Variant().ThreeSixes != snakes.ThreeSixesOff {
		best.key = append(best.key, s.say("sheet.best_after_top"))
	}
	return best, nil
}

// tagsOf gives a letter to dice whose notation is too long for a cell.
func (s *scene) tagsOf(allDice []snakes.Dice) (tags map[snakes.Way]diceTag, meanings []string) {
	const longest = 5
	tags = map[snakes.Way]diceTag{}
	for i, dice := range allDice {
		tag := diceTag{text: dice.String(), colour: tagColours[i]}
		if len(tag.text) > longest {
			tag.text = string(rune('A' + i))
		}
		tags[snakes.Way(dice.String())] = tag
		meanings = append(meanings, s.say("sheet.best_tag", tag.text, s.narrator().DiceName(dice)))
	}
	return tags, meanings
}

func (s *scene) tellDeclined(bottoms []int) string {
	if bottoms == nil {
		return s.say("sheet.best_climbs")
	}
	return s.say("sheet.best_declines", say.Or(bottoms))
}

// tagHeight is the room that a cell's words must leave at its foot.
func (b *boardScene) tagHeight(position int) float64 {
	if b.best == nil || b.best.tags[position].text == "" {
		return 0
	}
	return min(max(0.25*b.unit, 7), 18)
}

func (b *boardScene) drawBestPlay() {
	if b.best == nil {
		return
	}
	for _, position := range slices.Sorted(maps.Keys(b.best.tags)) {
		b.drawTag(position, b.best.tags[position])
	}
	for _, bottom := range b.best.declined {
		ladder := b.board.Entity(bottom).(snakes.Ladder)
		b.cross(b.anchor(ladder.Bottom, ladder.Top), 0.2*b.jumpUnit)
	}
}

func (b *boardScene) drawTag(position int, tag diceTag) {
	cell := b.cell(position)
	height := b.tagHeight(position)
	st := style{size: 0.8 * height, bold: true, colour: ink, align: alignCentre}
	plate := box{x: cell.x + b.gap(), y: cell.y + cell.h - b.gap() - height, w: b.width(tag.text, st) + 0.5*st.size, h: height}
	if position == 0 {
		pad := b.startPad()
		plate.x = pad.x + pad.w + 6
		plate.y = pad.y + (pad.h-height)/2
	}
	b.rounded(ink, plate, 0.3*height)
	b.rounded(tag.colour, plate.grown(-0.04*height), 0.26*height)
	b.write(tag.text, plate.centre(), st)
}

func (s *scene) cross(at point, radius float64) {
	s.disc(tongueRed, at, radius)
	s.disc(white, at, 0.84*radius)
	for _, arm := range []point{{0.45, 0.45}, {0.45, -0.45}} {
		s.line(tongueRed, at.minus(arm.times(radius)), at.plus(arm.times(radius)), 0.26*radius)
	}
}
