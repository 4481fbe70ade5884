package host

import (
	"context"
	"errors"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/narration"
)

// Chances are each seat's chance to win. What they lack of 1 is the chance of a stalemate.
// They know nothing of rulings to come, and count on best play from everyone.
type Chances struct {
	BySeat   []float64
	Estimate bool // they come from playing the game out many times, and are not exact

	language narration.Language
}

// Text writes a seat's chance for players: "34.2%", or for an estimate "≈34%". An exact
// chance is never rounded to 0 or 100.
func (c Chances) Text(seat int) string {
	if seat < 0 || seat >= len(c.BySeat) {
		return ""
	}
	if c.Estimate {
		return "≈" + percent(c.language, c.BySeat[seat], 0)
	}
	return tellChance(c.language, c.BySeat[seat])
}

func percent(language narration.Language, chance float64, digits int) string {
	return language.Say("number.percent", say.Decimal(100*chance, digits))
}

func tellChance(language narration.Language, chance float64) string {
	const rounding = 1e-9 // of the solver
	switch {
	case 0 < chance && chance < 0.001:
		return "<" + percent(language, 0.001, 1)
	case 0.999 < chance && chance < 1-rounding:
		return ">" + percent(language, 0.999, 1)
	default:
		return percent(language, chance, 1)
	}
}

// The turns that an estimate may play.
const (
	quickTurns   = 150_000
	patientTurns = 1_000_000
)

// Chances returns the chances at once, on any board and for any number of players. Until
// someone has won or the game is over, they are an estimate.
func (m *Match) Chances() Chances {
	_, isWon := m.game.Winner()
	isSettled := isWon || m.State() == snakes.Stalemate || m.State() == snakes.Abandoned
	if isSettled || m.game == nil {
		bySeat, _ := analysis.WinChances(context.Background(), m.game) // there is nothing to work out
		return Chances{BySeat: bySeat, language: m.language}
	}
	chances, _ := estimate(context.Background(), m.game, quickTurns, m.language) // which only a context stops
	return chances
}

// ExactChances returns the work of finding the exact chances of this moment. It may take
// seconds, so run it in the background: the match may go on meanwhile, and the context cancels it.
// Where they are out of reach, as for four players under capture, it gives a closer estimate.
//
// Under capture the first call solves every position, and later ones with the same tracker look
// theirs up. So let a call finish, and then ask for the moment that the game has come to.
// A nil tracker keeps nothing.
func (m *Match) ExactChances(tracker *analysis.Tracker) func(context.Context) (Chances, error) {
	if tracker == nil {
		tracker = &analysis.Tracker{}
	}
	if m.game == nil {
		return func(context.Context) (Chances, error) { return Chances{}, nil }
	}
	game := m.game.Fork(0)
	language := m.language
	return func(ctx context.Context) (Chances, error) {
		bySeat, err := tracker.WinChances(ctx, game)
		if errors.Is(err, analysis.ErrOutOfReach) {
			return estimate(ctx, game, patientTurns, language)
		}
		return Chances{BySeat: bySeat, language: language}, err
	}
}
