package narration

import (
	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// Ending tells how a game ended, with the winner on the last line, or nothing if it has not.
func (l Language) Ending(game *snakes.Game) []string {
	switch game.State() {
	case snakes.Stalemate:
		return []string{l.Say("end.stalemate")}
	case snakes.Abandoned:
		return []string{l.Say("end.abandoned")}
	case snakes.Finished:
		return append(l.placings(game), l.Say("end.won", game.Ranking()[0].Name))
	default:
		return nil
	}
}

func (l Language) placings(game *snakes.Game) []string {
	if !game.Rules().Variant().PlayOn {
		return nil
	}
	var places []string
	for i, player := range game.Ranking() {
		places = append(places, l.Say("end.place", l.ordinal(i+1), player.Name))
	}
	lines := []string{l.Say("end.order", say.Commas(places))}
	stuck := 0
	for _, player := range game.Players() {
		if player.Stuck {
			stuck++
		}
	}
	if stuck > 1 {
		lines = append(lines, l.Say("end.others_stuck", stuck))
	}
	return lines
}
