package host

import (
	"fmt"
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// tellWhy gives the plainest thing that speaks for the better way, or nothing. It looks one
// roll ahead, so it is always true but need not be the whole reason.
func (m *Match) tellWhy(s slip) string {
	switch s.best.Way {
	case snakes.Climb:
		return ""
	case snakes.Stay:
		return m.tellWhyStay(s.choice.Ladder)
	}
	past := m.game.Clone()
	_ = past.Undo(past.Turns() - s.turn.Number + 1) // the history has that turn
	best, isKnown := prospectOf(past, s.best.Way)
	taken, isTakenKnown := prospectOf(past, s.taken.Way)
	if !isKnown || !isTakenKnown {
		return ""
	}

	cell, gain := best.greatestGainOver(taken)
	_, isLadder := m.rules.Board().Entity(cell).(snakes.Ladder)
	_, isSnake := m.rules.Board().Entity(cell).(snakes.Snake)
	further := best.walk - taken.walk
	switch {
	case best.finish > taken.finish:
		return fmt.Sprintf(say.WhyFinish, nameOf(s.best.Way))
	case isLadder && gain > further:
		return fmt.Sprintf(say.WhyLadder, nameOf(s.best.Way), cell)
	case isSnake && gain > further:
		return fmt.Sprintf(say.WhySnake, nameOf(s.best.Way), cell)
	case further > 0:
		return fmt.Sprintf(say.WhyFurther, nameOf(s.best.Way))
	default:
		return ""
	}
}

// tellWhyStay names the highest ladder that a climb goes past.
func (m *Match) tellWhyStay(climbed snakes.Ladder) string {
	board := m.rules.Board()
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
	finish float64         // the chance
	walk   float64         // the cells that the roll itself gains
	jumps  map[int]float64 // by the cell landed on, the cells that its entity gains
}

// prospectOf reports false if the outcomes are too many to go through.
func prospectOf(game *snakes.Game, dice snakes.Way) (prospect, bool) {
	p := prospect{jumps: map[int]float64{}}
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
