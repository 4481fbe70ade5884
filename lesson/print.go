package lesson

import (
	"context"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

// Draw returns the lesson's pages as [picture.ClassSet] does: one PDF, or else a file for each.
// The questions are on cards if the order says so, or if one would be too small to read on its cell.
func (d *Document) Draw(ctx context.Context, options picture.Options) ([][]byte, error) {
	var tables []*snakes.Rules
	for table, file := range d.Boards() {
		rules, err := snakes.NewRules(file.Board, file.Variant)
		if err != nil {
			return nil, say.New("lesson.at_table", table+1, err)
		}
		tables = append(tables, rules)
	}
	options, _ = d.Printing(ctx, options, narration.English)
	return picture.ClassSet(ctx, tables, d.Order().Players, options)
}

// Printing returns the options with which [Document.Draw] draws, for one who draws a board
// alone. If they have cards that were not ordered, it says why in a sentence, in the teacher's language.
// If the context ends, it may miss questions that need cards.
func (d *Document) Printing(ctx context.Context, options picture.Options, teacher narration.Language) (_ picture.Options, note string) {
	options.Questions = d.Order().Questions
	options.Cards = options.Cards || d.Order().Cards
	if options.Cards {
		return options, ""
	}
	var tables []*snakes.Rules
	for _, file := range d.Boards() {
		rules, _ := file.Rules() // one that cannot be played is not printed either
		tables = append(tables, rules)
	}
	var numbers []int
	for _, question := range picture.TooLong(ctx, tables, options) {
		numbers = append(numbers, 1+slices.Index(options.Questions, question))
	}
	if numbers == nil {
		return options, ""
	}
	options.Cards = true
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	switch {
	case len(numbers) == 1:
		return options, teacher.Say("lesson.card_for_one", numbers[0], defaults.SmallestQuestion)
	case len(numbers) <= mostNamed:
		return options, teacher.Say("lesson.cards_for_some", say.And(numbers), defaults.SmallestQuestion)
	default:
		return options, teacher.Say("lesson.cards_for_many", len(numbers), defaults.SmallestQuestion)
	}
}

// Dealing tells the teacher how a bank was dealt, or nothing if every board has every question.
func (d *Document) Dealing(teacher narration.Language) string {
	all := len(d.Order().Questions)
	fewest, most := all, 0
	for _, file := range d.Boards() {
		held := len(questionsOn(file))
		fewest = min(fewest, held)
		most = max(most, held)
	}
	if fewest == all {
		return ""
	}
	share := strconv.Itoa(most)
	if fewest < most {
		share = teacher.Say("list.span", fewest, most)
	}
	return teacher.Say("lesson.dealt", share, all) + teacher.Say("list.space") + tellLeftOver(teacher, d.LeftOver())
}

func tellLeftOver(teacher narration.Language, numbers []int) string {
	switch {
	case len(numbers) == 0:
		return teacher.Say("lesson.none_left")
	case len(numbers) == 1:
		return teacher.Say("lesson.one_left", numbers[0])
	case len(numbers) <= mostNamed:
		return teacher.Say("lesson.some_left", len(numbers), say.And(numbers))
	default:
		return teacher.Say("lesson.many_left", len(numbers))
	}
}
