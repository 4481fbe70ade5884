package words

import (
	"fmt"
	"strings"

	"github.com/snakes/snakes"
)

// PlayerNames names players who are only counted.
func PlayerNames(count int) []string {
	names := make([]string, count)
	for seat := range names {
		names[seat] = fmt.Sprintf("Player %d", seat+1)
	}
	return names
}

// TidyPlayers has the engine trim and judge names that are not yet in a game. It
// allows one name alone, since an analysis takes one player.
func TidyPlayers(names []string) ([]string, error) {
	seats := names
	if len(names) == 1 {
		seats = []string{names[0], "not " + strings.TrimSpace(names[0])}
	}
	board, _ := snakes.NewBoard(snakes.Layout{Size: 2})
	rules, _ := snakes.NewRules(board, snakes.Variant{})
	game, err := snakes.NewGame(rules, seats)
	if err != nil {
		return nil, err
	}
	tidy := make([]string, len(names))
	for seat, player := range game.Players()[:len(names)] {
		tidy[seat] = player.Name
	}
	return tidy, nil
}
