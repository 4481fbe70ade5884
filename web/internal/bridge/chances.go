package bridge

import (
	"context"

	"github.com/snakes/snakes/host"
)

type chances struct {
	BySeat   []string
	Estimate bool
}

func (b *Bridge) estimate(r inGame) (chances, error) {
	match, err := b.matchOf(r.Save)
	if err != nil {
		return chances{}, err
	}
	return inWords(match.Chances()), nil
}

func (b *Bridge) exact(r inGame) (chances, error) {
	match, err := b.matchOf(r.Save)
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
