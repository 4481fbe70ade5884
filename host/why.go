package host

import (
	"maps"
	"math"
	"slices"

	"github.com/snakes/snakes"
)

// tellWhy gives the plainest thing that speaks for the better way, in a game that stands before
// the choice. It looks one roll ahead, so it is always true but need not be the whole reason.
func (m *Match) tellWhy(game *snakes.Game, s slip) string {
	switch s.best.Way {
	case "", snakes.Climb:
		return ""
	case snakes.Stay:
		return m.tellWhyStay(game.Rules(), s.choice.Ladder)
	}
	name := m.nameOf(s.best.Way)
	best, isKnown := prospectOf(game, s.best.Way)
	taken, isTakenKnown := prospectOf(game, s.taken.Way)
	if !isKnown || !isTakenKnown {
		return m.language.Say("why.long_run", name)
	}

	further := best.walk - taken.walk
	cell, gain := best.greatestGainOver(taken)
	ladder, isLadder := game.Rules().Board().Entity(cell).(snakes.Ladder)
	_, isSnake := game.Rules().Board().Entity(cell).(snakes.Snake)
	isForLadder := isLadder && gain > further && exceeds(best.landings[cell], taken.landings[cell])
	isForSnake := isSnake && gain > further && exceeds(taken.landings[cell], best.landings[cell])
	switch {
	case best.finish > 0 && taken.finish == 0:
		return m.language.Say("why.only_finish", name)
	case exceeds(best.finish, taken.finish):
		return m.language.Say("why.finish", name)
	case isForLadder && taken.landings[cell] == 0:
		return m.language.Say("why.only_ladder", name, cell, ladder.Top)
	case isForLadder:
		return m.language.Say("why.ladder", name, cell, ladder.Top)
	case isForSnake && best.landings[cell] == 0:
		return m.language.Say("why.no_snake", name, cell)
	case isForSnake:
		return m.language.Say("why.snake", name, cell)
	case exceeds(best.walk, taken.walk):
		return m.language.Say("why.further", name)
	default:
		return m.language.Say("why.long_run", name)
	}
}

// exceeds is false of sums that differ only by their rounding.
func exceeds(one, other float64) bool { return one > other+1e-9*math.Abs(other) }

// tellWhyStay names the highest ladder that a climb goes past, unless every roll would pass it too.
func (m *Match) tellWhyStay(rules *snakes.Rules, climbed snakes.Ladder) string {
	board := rules.Board()
	lowest := slices.MinFunc(rules.Variant().AllDice(), func(a, b snakes.Dice) int { return a.Min() - b.Min() })
	highest := climbed
	for cell := climbed.Bottom + lowest.Min(); cell <= climbed.Top; cell++ {
		ladder, isLadder := board.Entity(cell).(snakes.Ladder)
		if isLadder && ladder.Top > highest.Top {
			highest = ladder
		}
	}
	if highest == climbed {
		return ""
	}
	return m.language.Say("why.stay", highest.Bottom, highest.Top)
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
			cell = landed
			gain = difference
		}
	}
	return cell, gain
}
