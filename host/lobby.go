package host

import (
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/luck"
)

// Rematch returns the lobby of another game, with fresh luck, and leaves this match as it is.
// Those who have not left keep their seats and head starts; if all have left, all do. The
// language, the listeners and the rule of [Match.SetRuling] carry over. Call [Match.Start] on it to play again.
func (m *Match) Rematch() (*Match, error) {
	var staying []Seat
	for _, player := range m.Players() {
		if !player.Left || m.State() == snakes.Abandoned {
			staying = append(staying, player.Seat)
		}
	}
	next := &Match{
		rules:     m.rules,
		seed:      luck.FreshSeed(),
		options:   m.options,
		language:  m.language,
		listeners: slices.Clone(m.listeners),
		ruling:    m.ruling,
	}
	err := next.setUp(staying, m.headStarts())
	if err != nil {
		return nil, err
	}
	return next, nil
}

// setUp makes the lobby's game anew, so that its history holds only the head starts that count.
func (m *Match) setUp(seats []Seat, headStarts map[string]int) error {
	if len(seats) == 0 {
		m.game = nil
		m.seats = nil
		return nil
	}
	var names []string
	var placements []snakes.Placement
	for _, seat := range seats {
		names = append(names, seat.Name)
		position, isPlaced := headStarts[seat.Name]
		if isPlaced && position != m.rules.Variant().Start {
			placements = append(placements, snakes.Placement{Player: seat.Name, Position: position})
		}
	}
	game, err := snakes.NewGame(m.rules, names, append(slices.Clone(m.options), snakes.WithSeed(m.seed))...)
	if err == nil && placements != nil {
		_, err = game.Place(placements...)
	}
	if err != nil {
		return err
	}
	m.game = game
	m.seats = seats
	return nil
}

// headStarts returns where the players stood at the start, by name.
func (m *Match) headStarts() map[string]int {
	positions := map[string]int{}
	for _, player := range m.opening().Players() {
		positions[player.Name] = player.Position
	}
	return positions
}

// opening returns the game as it was before the start.
func (m *Match) opening() *snakes.Game {
	opening := m.game.Fork(0)
	opening.Reset(0)
	return opening
}
