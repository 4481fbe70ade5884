package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/field"
)

// check returns the rules to go on with, whose table has every position that the action leads to.
func (g *Game) check(action Action) (*Rules, error) {
	if orZero(g).rules == nil {
		return nil, ErrNotMade
	}
	if err := g.mustBeInProgress(); err != nil && (g.started || action.Kind == Left || action.Kind == Passed) {
		return nil, err
	}
	switch action.Kind {
	case Joined:
		_, err := TidyNames(append(slices.Clip(g.names), action.Player))
		return g.rules, err
	case Left:
		return g.rules, g.mustBeIn(action.Player)
	case Passed:
		return g.rules.including(g.token(g.field.Seat).cell)
	default:
		return g.checkPlace(action.Placements)
	}
}

func (g *Game) mustBeIn(name string) error {
	switch seat := g.seatOf(name); {
	case seat < 0:
		return refuse(ErrNotIn, "no player is named %.40q: give a name as it is spelt in the game", name)
	case !g.field.Tokens[seat].In():
		return refuse(ErrNotIn, "%s has finished or left: name a player who is still in", name)
	}
	return nil
}

func (g *Game) checkPlace(placements []Placement) (*Rules, error) {
	if len(placements) == 0 {
		return nil, refuse(ErrPosition, "there is no token to place: name at least one")
	}
	cells, placed := []int{g.token(g.field.Seat).cell}, map[int]bool{}
	for _, p := range placements {
		switch err, last := g.mustBeIn(p.Player), g.rules.board.Size(); {
		case err != nil:
			return nil, err
		case placed[g.seatOf(p.Player)]:
			return nil, refuse(ErrPosition, "%s is placed twice: give one position", p.Player)
		case p.Position < 0 || p.Position >= last:
			return nil, refuse(ErrPosition, "%s cannot be put on %d: use a position from 0 to %d", p.Player, p.Position, last-1)
		}
		cells, placed[g.seatOf(p.Player)] = append(cells, p.Position), true
	}
	rules, err := g.rules.including(cells...)
	if err != nil {
		return nil, err
	}
	trial := g.field.Clone()
	g.put(&trial, rules, placements)
	for _, p := range placements {
		if other := trial.Meets(g.seatOf(p.Player), int32(p.Position)); other != field.Nobody {
			return nil, refuse(ErrPosition, "under capture, %s and %s cannot share cell %d: move one of them", p.Player, g.names[other], p.Position)
		}
	}
	return rules, nil
}
