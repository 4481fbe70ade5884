package host

import (
	"fmt"
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// tellWhy gives the plainest thing that speaks for the better way, in a game that stands before
// the choice. It looks one roll ahead, so it is always true but need not be the whole reason.
func tellWhy(game *snakes.Game, s slip) string {
	switch s.best.Way {
	case "", snakes.Climb:
		return ""
	case snakes.Stay:
		return tellWhyStay(game.Rules().Board(), s.choice.Ladder)
	}
	name := nameOf(s.best.Way)
	best, isKnown := prospectOf(game, s.best.Way)
	taken, isTakenKnown := prospectOf(game, s.taken.Way)
	if !isKnown || !isTakenKnown {
		return fmt.Sprintf(say.WhyUnsaid, name)
	}

	further := best.walk - taken.walk
	cell, gain := best.greatestGainOver(taken)
	ladder, isLadder := game.Rules().Board().Entity(cell).(snakes.Ladder)
	_, isSnake := game.Rules().Board().Entity(cell).(snakes.Snake)
	isForLadder := isLadder && gain > further && best.landings[cell] > taken.landings[cell]
	isForSnake := isSnake && gain > further && best.landings[cell] < taken.landings[cell]
	switch {
	case best.finish > 0 && taken.finish == 0:
		return fmt.Sprintf(say.WhyOnlyFinish, name)
	case best.finish > taken.finish:
		return fmt.Sprintf(say.WhyFinish, name)
	case isForLadder && taken.landings[cell] == 0:
		return fmt.Sprintf(say.WhyOnlyLadder, name, cell, ladder.Top)
	case isForLadder:
		return fmt.Sprintf(say.WhyLadder, name, cell, ladder.Top)
	case isForSnake && best.landings[cell] == 0:
		return fmt.Sprintf(say.WhyNoSnake, name, cell)
	case isForSnake:
		return fmt.Sprintf(say.WhySnake, name, cell)
	case further > 0:
		return fmt.Sprintf(say.WhyFurther, name)
	default:
		return fmt.Sprintf(say.WhyUnsaid, name)
	}
}

// tellWhyStay names the highest ladder that a climb goes past.
func tellWhyStay(board *snakes.Board, climbed snakes.Ladder) string {
	highest := climbed
	for cell := climbed.Bottom + 1; cell <= climbed.Top; cell++ {
		ladder, isLadder := board.Entity(cell).(snakes.Ladder)
		if isLadder && ladder.Top > highest.Top {
			highest = ladder
		}
	}
	if highest == climbed {
		return ""
	}
	return fmt.Sprintf(say.WhyStay, highest.Bottom, highest.Top)
}

// A prospect is what one roll of some dice brings, on average.
type prospect struct {
	finish   float64         // the chance
	walk     float64         // the cells that the roll itself gains
	landings map[int]float64 // by cell, the chance
	jumps    map[int]float64 // by the cell landed on, the cells that its entity gains
}

// prospectOf reports false if the outcomes are too many to go through.
func prospectOf(game *snakes.Game, dice snakes.Way) (prospect, bool) {
	p := prospect{landings: map[int]float64{}, jumps: map[int]float64{}}
	outcomes := 0
	for turn, chance := range game.OutcomesWith(dice, "") {
		outcomes++
		if outcomes > mostOutcomes {
			return p, false
		}
		if turn.Place > 0 {
			p.finish += chance
		}
		if turn.Landed != 0 {
			p.landings[turn.Landed] += chance
			p.walk += chance * float64(turn.Landed-turn.From)
			p.jumps[turn.Landed] += chance * float64(turn.To-turn.Landed)
		}
	}
	return p, true
}

// greatestGainOver returns the cell whose entity does most for this prospect beside another, or 0.
func (p prospect) greatestGainOver(other prospect) (cell int, gain float64) {
	for _, landed := range slices.Concat(slices.Sorted(maps.Keys(p.jumps)), slices.Sorted(maps.Keys(other.jumps))) {
		difference := p.jumps[landed] - other.jumps[landed]
		if difference > gain {
			cell, gain = landed, difference
		}
	}
	return cell, gain
}
