package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/seating"
	"github.com/snakes/snakes/narration"
)

// A Seat is a person's or a computer's place in a match. No two have the same name, colour,
// symbol or animal, and none of these changes once it is given.
type Seat struct {
	Name     string
	Computer bool
	Easy     bool   // a computer that chooses at random. Otherwise it is hard, and uses best play or the rules' own strategy
	Colour   string // as #rrggbb; a free one if left out
	Symbol   string // one narrow letter or digit; from the name if left out
	Animal   string // one of Animals, to show in place of the symbol where there is room; may be left out
}

var computerName = lazy.Compile(`(?i)^\s*(?:(easy|hard) )?computer(?: \d+)?\s*$`)

// Named returns a seat for each name. Computer, or Computer 2 and so on, gets a computer's.
// So do Easy Computer and Hard Computer.
func Named(names ...string) []Seat {
	var seats []Seat
	for _, name := range names {
		seats = append(seats, Seat{Name: name, Computer: computerName.MatchString(name), Easy: levelIn(name) == "easy"})
	}
	return seats
}

// levelIn returns "easy" or "hard" for a computer's name that says so.
func levelIn(name string) string {
	parts := computerName.FindStringSubmatch(name)
	if parts == nil {
		return ""
	}
	return strings.ToLower(parts[1])
}

// A Look is something to offer for a token, and what players call it.
type Look struct{ Value, Name string }

// Colours returns colours to offer, in the order in which seats get them. White letters can be read on each.
func Colours(language narration.Language) []Look { return looks(seating.Colours(), language) }

// Animals returns the animals that a token can show, as emoji.
func Animals(language narration.Language) []Look { return looks(seating.Animals(), language) }

func looks(all []seating.Look, language narration.Language) []Look {
	var converted []Look
	for _, look := range all {
		converted = append(converted, Look{Value: look.Value, Name: language.Say(look.Key)})
	}
	return converted
}

// seatBeside returns the seats with some newcomers after them, checked and with nothing left out.
func (m *Match) seatBeside(seated, newcomers []Seat) ([]Seat, error) {
	if len(seated)+len(newcomers) > snakes.MaxPlayers {
		return nil, m.refuse(snakes.ErrLimit, "refusal.too_many", snakes.MaxPlayers)
	}
	seats := slices.Clone(seated)
	for i, seat := range newcomers {
		seat.Name = strings.TrimSpace(seat.Name)
		seat.Colour = strings.ToLower(seat.Colour)
		refusal := cmp.Or(m.checkSeat(seat), m.checkAgainst(seats, seat))
		if refusal != nil {
			return nil, refusal.at(i)
		}
		seats = append(seats, seat)
	}
	giveColours(seats)
	giveSymbols(seats)
	return seats, nil
}

var hexColour = lazy.Compile(`^#[0-9a-f]{6}$`)

func (m *Match) checkSeat(s Seat) *Refusal {
	_, nameErr := snakes.TidyNames([]string{s.Name})
	isAnimal := slices.ContainsFunc(seating.Animals(), func(animal seating.Look) bool { return animal.Value == s.Animal })
	switch {
	case s.Name == "":
		return m.refuse(snakes.ErrPlayers, "refusal.no_name")
	case nameErr != nil:
		return m.refuse(snakes.ErrPlayers, "refusal.odd_name")
	case s.Colour != "" && !hexColour.MatchString(s.Colour):
		return m.refuse(snakes.ErrPlayers, "refusal.odd_colour")
	case s.Symbol != "" && !seating.IsSymbol(s.Symbol):
		return m.refuse(snakes.ErrPlayers, "refusal.odd_symbol")
	case s.Animal != "" && !isAnimal:
		return m.refuse(snakes.ErrPlayers, "refusal.odd_animal")
	}
	return nil
}

func (m *Match) checkAgainst(others []Seat, s Seat) *Refusal {
	for _, other := range others {
		switch {
		case s.Name == other.Name:
			return m.refuse(snakes.ErrPlayers, "refusal.name_taken", other.Name)
		case s.Colour != "" && s.Colour == other.Colour:
			return m.refuse(snakes.ErrPlayers, "refusal.colour_taken", other.Name)
		case s.Symbol != "" && s.Symbol == other.Symbol:
			return m.refuse(snakes.ErrPlayers, "refusal.symbol_taken", other.Name)
		case s.Animal != "" && s.Animal == other.Animal:
			return m.refuse(snakes.ErrPlayers, "refusal.animal_taken", other.Name)
		}
	}
	return nil
}

// giveColours gives each seat that has none the first that is free.
func giveColours(seats []Seat) {
	taken := map[string]bool{}
	for _, seat := range seats {
		taken[seat.Colour] = true
	}
	next := 0
	for i := range seats {
		for ; seats[i].Colour == ""; next++ {
			if !taken[seating.Colour(next)] {
				seats[i].Colour = seating.Colour(next)
			}
		}
	}
}

func giveSymbols(seats []Seat) {
	var names, taken []string
	for _, seat := range seats {
		if seat.Symbol == "" {
			names = append(names, seat.Name)
		} else {
			taken = append(taken, seat.Symbol)
		}
	}
	symbols := seating.Symbols(names, taken)
	for i := range seats {
		if seats[i].Symbol == "" {
			seats[i].Symbol = symbols[0]
			symbols = symbols[1:]
		}
	}
}

// seatOf returns -1 for a name that has no seat.
func (m *Match) seatOf(name string) int {
	return slices.IndexFunc(m.seats, func(seat Seat) bool { return seat.Name == strings.TrimSpace(name) })
}
