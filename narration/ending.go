package narration

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
)

// Ending tells how a game ended, with the winner on the last line, or nothing if it has not.
func Ending(game *snakes.Game) []string {
	switch game.State() {
	case snakes.Stalemate:
		return []string{"Stalemate: every player is stuck, so nobody can reach the last cell"}
	case snakes.Abandoned:
		return []string{"The game is abandoned: every player has left"}
	case snakes.Finished:
		return append(placings(game), game.Ranking()[0].Name+" won the game")
	default:
		return nil
	}
}

func placings(game *snakes.Game) []string {
	if !game.Rules().Variant().PlayOn {
		return nil
	}
	var places []string
	for i, player := range game.Ranking() {
		places = append(places, ordinal(i+1)+" "+player.Name)
	}
	lines, stuck := []string{"Order of finishing: " + strings.Join(places, ", ")}, 0
	for _, player := range game.Players() {
		if player.Stuck {
			stuck++
		}
	}
	if stuck > 1 {
		lines = append(lines, fmt.Sprintf("The other %d players are stuck", stuck))
	}
	return lines
}
