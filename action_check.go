package snakes

import (
	"slices"

	"github.com/snakes/snakes/internal/field"
	"github.com/snakes/snakes/internal/refusal"
)

// check returns the rules to go on with, whose table has every position that the action leads to.
func (g *Game) check(action Action) (*Rules, error) {
	err := g.checkTime(action.Kind)
	if err != nil {
		return nil, err
	}
	switch action.Kind {
	case Joined:
		return g.checkJoin(action)
	case Left:
		return g.rules, g.mustBeIn(action.Player)
	case Passed:
		return g.rules.including(g.roller().cell)
	default:
		return g.checkPlace(action.Placements)
	}
}

func (g *Game) checkTime(kind ActionKind) error {
	setsUp := !g.started && (kind == Joined || kind == Placed)
	switch {
	case g.rules == nil:
		return ErrNotMade
	case setsUp:
		return nil
	default:
		return g.mustBeInProgress()
	}
}

func (g *Game) checkJoin(join Action) (*Rules, error) {
	if join.isReturn() {
		return g.rules.including(join.Placements[0].Position)
	}
	seat := g.seatOf(join.Player)
	switch {
	case seat == field.Nobody:
		_, err := TidyNames(slices.Concat(g.names, []string{join.Player}))
		return g.rules, err
	case g.field.Tokens[seat].In():
		return nil, refusal.New(ErrPlayers, "%s has a seat and has not left: give a new player another name", join.Player)
	default:
		return nil, refusal.New(ErrPlayers, "%s has finished: give a new player another name", join.Player)
	}
}

func (g *Game) mustBeIn(name string) error {
	seat := g.seatOf(name)
	switch {
	case seat == field.Nobody:
		return refusal.New(ErrNotIn, "no player is named %.40q: give a name as it is spelt in the game", name)
	case g.field.HasLeft(seat):
		return refusal.New(ErrNotIn, "%s has left: name a player who is still in", name)
	case !g.field.Tokens[seat].In():
		return refusal.New(ErrNotIn, "%s has finished: name a player who is still in", name)
	default:
		return nil
	}
}

func (g *Game) checkPlace(placements []Placement) (*Rules, error) {
	if len(placements) == 0 {
		return nil, refusal.New(ErrPosition, "there is no token to place: name at least one")
	}
	positions := []int{g.roller().cell} // whose run of sixes ends
	placed := map[int]bool{}            // by seat
	for _, placement := range placements {
		name := placement.Player
		position := placement.Position
		err := g.mustBeIn(name)
		switch {
		case err != nil:
			return nil, err
		case placed[g.seatOf(name)]:
			return nil, refusal.New(ErrPosition, "%s is placed twice: give one position", name)
		case position < 0 || position >= g.rules.last:
			return nil, refusal.New(ErrPosition, "%s cannot be put on %d: use a position from 0 to %d", name, position, g.rules.last-1)
		}
		placed[g.seatOf(name)] = true
		positions = append(positions, position)
	}
	rules, err := g.rules.including(positions...)
	if err != nil {
		return nil, err
	}
	return rules, g.mustNotShare(placements)
}

// mustNotShare refuses placements that leave two tokens where one would capture the other.
func (g *Game) mustNotShare(placements []Placement) error {
	trial := g.field.Clone()
	for _, placement := range placements {
		trial.Tokens[g.seatOf(placement.Player)].Cell = placement.Position
	}
	for _, placement := range placements {
		other := trial.Meets(g.seatOf(placement.Player), placement.Position)
		if other != field.Nobody {
			return refusal.New(ErrPosition, "under capture, %s and %s cannot share cell %d: move one of them",
				placement.Player, g.names[other], placement.Position)
		}
	}
	return nil
}
