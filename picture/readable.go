package picture

import (
	"context"
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
)

// TooLong lists, once each, the questions that [ClassSet] would draw below 9 points, or with a word
// broken. They want [Options.Cards]. It passes over a table that is nil, or cannot be drawn at all,
// and stops with those found so far if the context ends.
func TooLong(ctx context.Context, tables []*snakes.Rules, options Options) (questions []snakes.Question) {
	blank, err := newScene(options)
	if err != nil {
		return nil
	}
	isListed := map[snakes.Question]bool{}
	for _, rules := range tables {
		b, err := planBoard(new(*blank), rules, options)
		if err != nil {
			continue
		}
		b.planJumps()
		for _, cell := range slices.Sorted(maps.Keys(b.layout.Questions)) {
			if ctx != nil && ctx.Err() != nil {
				return questions
			}
			question := b.layout.Questions[cell]
			if !isListed[question] && !b.isReadable(cell) && b.fonts.Err == nil {
				isListed[question] = true
				questions = append(questions, question)
			}
		}
	}
	return questions
}

func (b *boardScene) isReadable(number int) bool {
	if b.caption(number) == "" {
		return true
	}
	st := b.captionStyle(number)
	st.size = defaults.SmallestQuestion
	_, fits := b.largestIn(b.rooms(number), b.caption(number), defaults.SmallestQuestion, st)
	return fits
}
