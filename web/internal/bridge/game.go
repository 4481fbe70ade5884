package bridge

import (
	"context"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
)

// inGame is the part of a request that says which game it is about.
type inGame struct{ Save string }

// byPlayer also says who makes it.
type byPlayer struct {
	inGame
	Player string
}

func (r inGame) match() (*host.Match, error) {
	return host.Read(strings.NewReader(r.Save), "the saved game")
}

// change makes one call to the match, and adds what that tells to its view.
func (r inGame) change(call func(*host.Match) error) (*view, error) {
	match, err := r.match()
	if err != nil {
		return nil, err
	}
	var told host.Told
	match.Listen(func(latest host.Told) { told = latest })
	err = call(match)
	if err != nil {
		return nil, err
	}
	v, err := viewOf(match)
	turn, isTurn := told.Event.(snakes.Turn)
	switch {
	case err != nil:
		return nil, err
	case told.Undone:
		v.Undone = told.Line
	case isTurn:
		v.Move = moveOf(turn)
	}
	return v, nil
}

func roll(r byPlayer) (*view, error) {
	return r.change(func(match *host.Match) error { return match.Roll(r.Player) })
}

func rollReal(r struct {
	byPlayer
	Faces []int
}) (*view, error) {
	return r.change(func(match *host.Match) error { return blame("face", match.RollReal(r.Player, r.Faces...)) })
}

func answer(r struct {
	byPlayer
	Right bool
}) (*view, error) {
	return r.change(func(match *host.Match) error { return match.Answer(r.Player, r.Right) })
}

// choose has faces only for real dice.
func choose(r struct {
	byPlayer
	Way   string
	Faces []int
}) (*view, error) {
	return r.change(func(match *host.Match) error {
		return blame("face", match.Choose(r.Player, snakes.Way(r.Way), r.Faces...))
	})
}

func playComputer(r inGame) (*view, error) { return r.change((*host.Match).PlayComputer) }

func undo(r inGame) (*view, error) { return r.change((*host.Match).Undo) }

func join(r struct {
	inGame
	Seat host.Seat
}) (*view, error) {
	return r.change(func(match *host.Match) error { return blame("player", match.Join(r.Seat)) })
}

func leave(r byPlayer) (*view, error) {
	return r.change(func(match *host.Match) error { return match.Leave(r.Player) })
}

type chances struct {
	BySeat   []string
	Estimate bool
}

func estimate(r inGame) (chances, error) {
	match, err := r.match()
	if err != nil {
		return chances{}, err
	}
	return inWords(match.Chances()), nil
}

func (b *Bridge) exact(r inGame) (chances, error) {
	match, err := r.match()
	if err != nil {
		return chances{}, err
	}
	found, err := match.ExactChances(&b.tracker)(context.Background())
	return inWords(found), err
}

func inWords(found host.Chances) chances {
	told := chances{Estimate: found.Estimate}
	for seat := range found.BySeat {
		told.BySeat = append(told.BySeat, found.Text(seat))
	}
	return told
}
