package simulation

import "github.com/snakes/snakes/internal/field"

// Tokens are in step while each seat in turn has one fresh roll. Their positions and a moment then tell the whole game.

// A moment is how far a game has come.
type moment struct {
	seat, round int
	turns       int64
}

// after returns the moment so many quiet turns later.
func (m moment) after(turns, players int) moment {
	seats := m.seat + turns
	return moment{seat: seats % players, round: m.round + seats/players, turns: m.turns + int64(turns)}
}

func (g *fieldGame) moment() moment {
	return moment{seat: g.field.Seat, round: g.field.Round, turns: g.turns}
}

func (g *fieldGame) isInStep() bool {
	for seat, token := range g.field.Tokens {
		if token.Stuck || g.field.ToMiss(seat) > 0 {
			return false
		}
	}
	return !g.goesAgain
}

// resume sets up a game that is in step. It asks for each token's position by its place in the order of rolling.
func (g *fieldGame) resume(now moment, position func(place int) int) {
	f := &g.field
	f.Ranking = f.Ranking[:0]
	f.End = field.NotOver
	f.Seat = now.seat
	f.Round = now.round
	for seat := range f.Tokens {
		rounds, place := waitOf(f, seat)
		f.Tokens[seat] = field.Token{Cell: position(place), Due: f.Round + rounds}
	}
	g.next = g.fresh[position(0)]
	g.goesAgain = false
	g.turns = now.turns
}

// waitOf returns the rounds and the turns that come before a seat rolls, in a game that is in step.
func waitOf(f *field.Field, seat int) (rounds, turns int) {
	if seat < f.Seat {
		rounds = 1
	}
	return rounds, rounds*len(f.Tokens) + seat - f.Seat
}
