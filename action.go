package snakes

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/field"
)

// An Action is something that a host did to a game between turns.
type Action struct {
	Kind       ActionKind
	Player     string      // who left, joined or passed
	Placements []Placement // for Placed; for Joined, only that of a player who has come back

	AfterTurn int   // the turns played until then
	State     State // of the game afterwards; NotStarted for an action that sets the game up
}

// An ActionKind names an action.
type ActionKind string

// The kinds of [Action].
const (
	Left   ActionKind = "leave"
	Joined ActionKind = "join"
	Passed ActionKind = "pass"
	Placed ActionKind = "place"
)

// A Placement puts a player's token on a position.
type Placement struct {
	Player   string
	Position int
}

// Leave takes a player out of a game in progress. They keep their seat, name and
// position, but take no more turns and are never ranked.
func (g *Game) Leave(name string) (Action, error) {
	return orZero(g).do(Action{Kind: Left, Player: strings.TrimSpace(name)})
}

// Join gives a new player the last seat, on the start position, before the start or in
// progress. Their first turn is in the present round.
//
// Under the name of a player who has left, that player comes back: to their own seat and
// position, owing no turns, to play when the dice next reach them. If under capture another
// token has taken that position, they come back on the start.
func (g *Game) Join(name string) (Action, error) {
	g = orZero(g)
	action := Action{Kind: Joined, Player: strings.TrimSpace(name)}
	seat := g.seatOf(name)
	if seat != field.Nobody && g.field.HasLeft(seat) {
		action.Placements = []Placement{{Player: action.Player, Position: g.field.PlaceOnReturn(seat)}}
	}
	return g.do(action)
}

// Pass gives up the current player's turn, and hands the dice on.
func (g *Game) Pass() (Action, error) {
	current, _ := g.Current()
	return orZero(g).do(Action{Kind: Passed, Player: current.Name})
}

// Place puts tokens on any positions from 0 to the last cell but one, all in one step.
// No entity acts, nothing is asked and nobody is captured. It ends the current player's
// run of sixes. Before the start, it gives head starts.
//
// Place comes between turns. To change what a roll does, use [Given.Ruling].
func (g *Game) Place(placements ...Placement) (Action, error) {
	return orZero(g).do(Action{Kind: Placed, Placements: placements})
}

// do checks an action, and then takes it. Its error is an [*ActionError].
func (g *Game) do(action Action) (Action, error) {
	rules, err := g.check(action)
	if err != nil {
		return Action{}, &ActionError{Kind: action.Kind, Err: err}
	}
	g.rules = rules
	g.act(action)
	action.AfterTurn = g.turns
	action.State = g.State()
	g.rememberAction(action)
	return action, nil
}

func (g *Game) act(action Action) {
	switch action.Kind {
	case Joined:
		g.seat(action)
	case Left:
		seat := g.seatOf(action.Player)
		if seat == g.field.Seat {
			g.run = run{}
		}
		g.field.Leave(seat)
	case Passed:
		g.endRun()
		g.field.Pass()
	case Placed:
		g.endRun()
		g.put(action.Placements)
		g.field.Judge()
	}
}

// seat gives a player who joins a new seat, or their own again.
func (g *Game) seat(join Action) {
	if join.isReturn() {
		g.put(join.Placements)
		g.field.Return(g.seatOf(join.Player))
		return
	}
	g.names = append(g.names, join.Player)
	g.field.Join()
}

func (g *Game) put(placements []Placement) {
	for _, placement := range placements {
		stuck := g.rules.stuck(token{cell: placement.Position})
		g.field.Put(g.seatOf(placement.Player), placement.Position, stuck)
	}
}

// endRun may leave the roller stuck, if only a third six could have saved them.
func (g *Game) endRun() {
	g.run = run{}
	g.field.Tokens[g.field.Seat].Stuck = g.rules.stuck(g.roller())
}

// seatOf returns field.Nobody for a name that has no seat.
func (g *Game) seatOf(name string) int { return slices.Index(g.names, strings.TrimSpace(name)) }

func (a Action) isReturn() bool { return a.Kind == Joined && len(a.Placements) > 0 }

func (a Action) clone() Action {
	a.Placements = slices.Clone(a.Placements)
	return a
}
