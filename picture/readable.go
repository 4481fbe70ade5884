package picture

import (
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/defaults"
)

// TooLong lists the questions that [ClassSet] would draw below 9 points, or with a word
// broken. They want [Options.Cards]. It passes over a table that is nil, or cannot be drawn at all.
func TooLong(tables []*snakes.Rules, options Options) (questions []snakes.Question) {
	blank, err := newScene(options)
	if err != nil {
		return nil
	}
	for _, rules := range tables {
		b, err := planBoard(new(*blank), rules, options)
		if err != nil {
			continue
		}
		b.planJumps()
		for _, cell := range slices.Sorted(maps.Keys(b.layout.Questions)) {
			if !b.isReadable(cell) && b.fonts.Err == nil {
				questions = append(questions, b.layout.Questions[cell])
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
