package snakes

import (
	"strings"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/words"
)

// A Player is a copy of what a game knows of one player (R2).
type Player struct {
	Name     string
	Position int  // a cell, or 0 off the board
	Miss     int  // turns still to miss
	Stuck    bool // no rolls of the player's own can reach the last cell
	Left     bool // the player has left the game
}

// TidyNames returns a trimmed copy of the names, if they can share a game. [NewGame]
// does the same, so this is for names that are not yet in one.
func TidyNames(names []string) ([]string, error) {
	if len(names) > MaxPlayers {
		return nil, refusal.New(ErrLimit, "%d players are past the limit of %s: use fewer", len(names), words.Number(MaxPlayers))
	}
	tidy := make([]string, len(names))
	taken := make(map[string]bool, len(names))
	for seat, name := range names {
		name = strings.TrimSpace(name)
		switch {
		case name == "":
			return nil, refusal.New(ErrPlayers, "player %d has an empty name: give one", seat+1)
		case !words.IsPlain(name):
			return nil, refusal.New(ErrPlayers, "the name %q holds a control character: remove it", name)
		case taken[name]:
			return nil, refusal.New(ErrPlayers, "two players are named %q: rename one of them", name)
		}
		tidy[seat] = name
		taken[name] = true
	}
	return tidy, nil
}
