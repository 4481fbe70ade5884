package bridge

import (
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/narration"
)

// A storedGame is what the page keeps in the browser.
type storedGame struct {
	Save  string
	Seats []storedSeat `json:",omitempty"` // the first page kept them beside the save
}

type storedSeat struct {
	Colour   string `json:"colour"` // by its English name
	Computer bool   `json:"computer"`
}

func (b *Bridge) reopen(stored storedGame) (*view, error) {
	save, err := stored.withSeats()
	if err != nil {
		return nil, err
	}
	match, err := b.matchOf(save)
	if err != nil {
		return nil, err
	}
	return started(match)
}

// withSeats moves the first page's seats into the save. That page let two players have one
// colour, and now the later gets a free one.
func (s storedGame) withSeats() (string, error) {
	if len(s.Seats) == 0 {
		return s.Save, nil
	}
	saved, err := boardfile.ReadSaved(strings.NewReader(s.Save), "the saved game")
	if err != nil {
		return "", err
	}
	free := host.Colours(narration.English)
	players := saved.Game.Players()
	for i, old := range s.Seats[:min(len(s.Seats), len(players))] {
		seat := boardfile.Seat{Name: players[i].Name, Computer: old.Computer}
		colour := slices.IndexFunc(free, func(look host.Look) bool { return look.Name == old.Colour })
		if colour >= 0 {
			seat.Colour = free[colour].Value
			free = slices.Delete(free, colour, colour+1)
		}
		saved.Seats = append(saved.Seats, seat)
	}
	var save strings.Builder
	err = saved.Write(&save)
	return save.String(), err
}
