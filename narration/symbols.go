package narration

import (
	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/seating"
)

// Symbols gives each seat one narrow character of its own to mark its token. That is the player's
// initial, or the digit in a name such as "Player 2"; or if it is taken, another letter of
// the name or any free one. One may change when a player joins.
//
// Deprecated: Use the Symbol of a host.Seat, which never changes.
func Symbols(players []snakes.Player) []string {
	var names []string
	for _, player := range players {
		names = append(names, player.Name)
	}
	return seating.Symbols(names, nil)
}
