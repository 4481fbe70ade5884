package narration

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
	"github.com/snakes/snakes/internal/words"
)

// Ending tells how a game ended, with the winner on the last line, or nothing if it has not.
func Ending(game *snakes.Game) []string {
	switch game.State() {
	case snakes.Stalemate:
		return []string{say.Stalemate}
	case snakes.Abandoned:
		return []string{say.Abandoned}
	case snakes.Finished:
		return append(placings(game), fmt.Sprintf(say.Won, game.Ranking()[0].Name))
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
		places = append(places, words.Ordinal(i+1)+" "+player.Name)
	}
	lines := []string{fmt.Sprintf(say.Order, strings.Join(places, ", "))}
	stuck := 0
	for _, player := range game.Players() {
		if player.Stuck {
			stuck++
		}
	}
	if stuck > 1 {
		lines = append(lines, fmt.Sprintf(say.OthersStuck, stuck))
	}
	return lines
}
