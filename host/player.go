package host

import (
	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// A Player is a seat, and how it stands in the game.
type Player struct {
	Seat
	Position int  // a cell, or 0 off the board
	Left     bool // their token is not shown
	Place    int  // 1 for the winner, 2 for the next to finish, and so on; otherwise 0

	Where  string // to show beside the name: "at the start", "on 12" or "finished 2nd"
	Status string // likewise: "misses 2 turns", "is stuck" or "has left"; empty for most players
}

// Players returns the players in the order of their seats, those who have left too.
func (m *Match) Players() []Player {
	places := map[string]int{}
	for i, player := range m.game.Ranking() {
		places[player.Name] = i + 1
	}
	var players []Player
	for seat, inGame := range m.game.Players() {
		place := places[inGame.Name]
		players = append(players, Player{
			Seat:     m.seats[seat],
			Position: inGame.Position,
			Left:     inGame.Left,
			Place:    place,
			Where:    m.tellWhere(inGame, place),
			Status:   m.language.Status(inGame),
		})
	}
	return players
}

func (m *Match) tellWhere(player snakes.Player, place int) string {
	switch {
	case place > 0:
		return m.language.Say("status.finished", say.Language(m.language).Ordinal(place))
	case player.Position == 0:
		return m.language.Say("status.at_start")
	default:
		return m.language.Say("status.on_cell", player.Position)
	}
}
