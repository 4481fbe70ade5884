package bridge

import (
	"io"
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

func (b *Bridge) matchOf(save string) (*host.Match, error) {
	return b.readMatch(strings.NewReader(save), "the saved game")
}

// readMatch has the game told in the page's language, whatever its board's.
func (b *Bridge) readMatch(r io.Reader, name string) (*host.Match, error) {
	match, err := host.Read(r, name)
	if err != nil {
		return nil, err
	}
	match.SetLanguage(b.language)
	return match, nil
}

// change makes one call to the match, and adds what that tells to its view.
func (b *Bridge) change(save string, call func(*host.Match) error) (*view, error) {
	match, err := b.matchOf(save)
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
	if err != nil {
		return nil, err
	}
	turn, isTurn := told.Event.(snakes.Turn)
	switch {
	case told.Undone:
		v.Undone = told.Line
	case isTurn:
		v.Move = moveOf(turn)
	}
	return v, nil
}

func (b *Bridge) roll(r byPlayer) (*view, error) {
	return b.change(r.Save, func(match *host.Match) error { return match.Roll(r.Player) })
}

func (b *Bridge) rollReal(r struct {
	byPlayer
	Faces []int
}) (*view, error) {
	return b.change(r.Save, func(match *host.Match) error { return blame("face", match.RollReal(r.Player, r.Faces...)) })
}

func (b *Bridge) answer(r struct {
	byPlayer
	Right bool
}) (*view, error) {
	return b.change(r.Save, func(match *host.Match) error { return match.Answer(r.Player, r.Right) })
}

// choose has faces only for real dice.
func (b *Bridge) choose(r struct {
	byPlayer
	Way   string
	Faces []int
}) (*view, error) {
	return b.change(r.Save, func(match *host.Match) error {
		return blame("face", match.Choose(r.Player, snakes.Way(r.Way), r.Faces...))
	})
}

func (b *Bridge) playComputer(r inGame) (*view, error) {
	return b.change(r.Save, (*host.Match).PlayComputer)
}

func (b *Bridge) undo(r inGame) (*view, error) { return b.change(r.Save, (*host.Match).Undo) }

func (b *Bridge) join(r struct {
	inGame
	Seat host.Seat
}) (*view, error) {
	return b.change(r.Save, func(match *host.Match) error { return blame("player", match.Join(r.Seat)) })
}

func (b *Bridge) leave(r byPlayer) (*view, error) {
	return b.change(r.Save, func(match *host.Match) error { return match.Leave(r.Player) })
}
