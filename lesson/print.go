package lesson

import (
	"context"
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/picture"
)

// Draw returns the lesson's pages as [picture.ClassSet] does: one PDF, or else a file for each.
// The questions are on cards if the order says so, or if one would be too small to read on its cell.
func (d *Document) Draw(ctx context.Context, options picture.Options) ([][]byte, error) {
	var tables []*snakes.Rules
	for table, file := range d.Boards() {
		rules, err := snakes.NewRules(file.Board, file.Variant)
		if err != nil {
			return nil, fmt.Errorf("table %d: %w", table+1, err)
		}
		tables = append(tables, rules)
	}
	options, _ = d.Printing(options)
	return picture.ClassSet(ctx, tables, d.Order().Players, options)
}

// Printing returns the options with which [Document.Draw] draws, for one who draws a board
// alone. If they have cards that were not ordered, it says why in a sentence.
func (d *Document) Printing(options picture.Options) (_ picture.Options, note string) {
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
	for _, question := range picture.TooLong(tables, options) {
		numbers = append(numbers, 1+slices.Index(options.Questions, question))
	}
	if numbers == nil {
		return options, ""
	}
	options.Cards = true
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	culprits := numbered(numbers)
	if len(numbers) > mostNamed {
		culprits = words.Number(len(numbers)) + " of them"
	}
	return options, fmt.Sprintf("The questions go on cards, as %s would be too small to read on the board (under %d points).", culprits, picture.SmallestQuestion)
}

// Dealing says in a sentence how a bank was dealt, or nothing if every board has every question.
func (d *Document) Dealing() string {
	fewest, most := len(d.Order().Questions), 0
	for _, file := range d.Boards() {
		different := map[snakes.Question]bool{}
		for _, question := range file.Board.Layout().Questions {
			different[question] = true
		}
		fewest, most = min(fewest, len(different)), max(most, len(different))
	}
	if fewest == len(d.Order().Questions) {
		return ""
	}
	held := words.Number(most)
	if fewest < most {
		held = fmt.Sprintf("%d to %d", fewest, most)
	}
	return fmt.Sprintf("Each board has %s of the %s; %s.", held, words.Count(len(d.Order().Questions), "question"), leftOver(d.LeftOver()))
}

func leftOver(numbers []int) string {
	switch {
	case len(numbers) == 0:
		return "between them they have all, so none is left over"
	case len(numbers) == 1:
		return "1 is left over (" + numbered(numbers) + ")"
	case len(numbers) <= mostNamed:
		return fmt.Sprintf("%d are left over (%s)", len(numbers), numbered(numbers))
	default:
		return words.Number(len(numbers)) + " are left over"
	}
}
