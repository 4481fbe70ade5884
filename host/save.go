package host

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
)

// Write writes the match as a saved game, with its seats and any roll that waits. Seats
// that are as [Named] would make them are left out, and need no newer format.
func (m *Match) Write(w io.Writer) error { return m.saved().Write(w) }

// Save is [Match.Write] to a file, whole or not at all. It replaces an earlier saved game, but no other file.
func (m *Match) Save(path string) error { return m.saved().Save(path) }

func (m *Match) saved() boardfile.Saved {
	saved := boardfile.Saved{Game: m.game, Rules: m.rules, Seed: m.seed}
	for i, usual := range m.usualSeats() {
		if m.seats[i] != usual {
			saved.Seats = append(saved.Seats, boardfile.Seat(m.seats[i]))
		}
	}
	if m.waiting != nil {
		given := m.waiting.given
		saved.Waiting = &boardfile.Waiting{
			Dice:         given.Dice,
			Roll:         given.Roll,
			Faces:        given.Faces,
			Right:        given.Answer == snakes.Right,
			ActionsSince: m.waiting.actionsSince,
		}
	}
	return saved
}

// Load is [Read] from a file.
func Load(path string, options ...snakes.Option) (*Match, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read from
	return Read(file, path, options...)
}

// Read opens a saved game of any format, as [boardfile.ReadGame] does. Listeners and a rule
// of the host's own are not saved, so give them again.
func Read(r io.Reader, name string, options ...snakes.Option) (*Match, error) {
	options = withOwnOptions(options)
	saved, err := boardfile.ReadSaved(r, name, options...)
	if err != nil {
		return nil, err
	}
	m := newMatch(saved.Rules, saved.Seed, options)
	m.game = saved.Game
	m.seats, err = m.restoreSeats(m.usualSeats(), saved.Seats)
	if err != nil {
		fault := boardfile.Fault{Err: fmt.Errorf("the saved game's seats are damaged (%w): use a copy, or mend it", err)}
		return nil, &boardfile.Error{File: name, Faults: []boardfile.Fault{fault}}
	}
	if saved.Waiting != nil && !m.Wanted().Seat.Computer {
		m.waitAgain(*saved.Waiting)
	}
	return m, nil
}

func (m *Match) waitAgain(saved boardfile.Waiting) {
	m.waiting = m.waitingAt(saved.Given())
	if m.waiting != nil { // as it is, unless a source of rolls now stands in for the seed
		m.waiting.actionsSince = saved.ActionsSince
	}
}

// usualSeats returns the seats that the players would have if nobody had chosen any: those
// who began are seated together, and the others as they joined.
func (m *Match) usualSeats() []Seat {
	var names []string
	for _, player := range m.game.Players() {
		names = append(names, player.Name)
	}
	seats := Named(names...)
	for i, name := range names {
		if levelIn(name) != "" && !m.rules.Variant().HasChoices() { // in an older release's save, that is a person
			seats[i] = Seat{Name: name}
		}
	}
	giveColours(seats)
	for count := len(m.opening().Players()); count <= len(seats); count++ {
		giveSymbols(seats[:count])
	}
	return seats
}

// restoreSeats puts saved seats in place of the usual ones. A program that knows nothing of seats
// may have added a player since, whose usual colour or symbol is then taken.
func (m *Match) restoreSeats(usual []Seat, saved []boardfile.Seat) ([]Seat, error) {
	seats := slices.Clone(usual)
	for i := range seats {
		for _, own := range saved {
			if own.Name == usual[i].Name {
				seats[i] = Seat(own)
				break
			}
			if own.Colour == usual[i].Colour {
				seats[i].Colour = ""
			}
			if own.Symbol == usual[i].Symbol {
				seats[i].Symbol = ""
			}
		}
	}
	return m.seatBeside(nil, seats)
}
