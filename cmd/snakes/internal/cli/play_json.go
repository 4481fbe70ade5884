package cli

import (
	"encoding/json"

	"github.com/snakes/snakes"
)

type playerJSON struct {
	Name     string `json:"name"`
	Position int    `json:"position"`
}

type turnJSON struct {
	Player    string     `json:"player"`
	Roll      int        `json:"roll"`
	From      int        `json:"from"`
	To        int        `json:"to"`
	Round     int        `json:"round"`
	Movement  string     `json:"movement"`
	Steps     []stepJSON `json:"steps,omitempty"`
	ExtraTurn bool       `json:"extra_turn,omitempty"`
	Miss      int        `json:"miss,omitempty"`
	Captured  string     `json:"captured,omitempty"`
}

type stepJSON struct {
	Kind string `json:"kind"`
	Cell int    `json:"cell"`
	To   int    `json:"to"`
}

// printGame writes a turn at a time, as a game may have millions.
func (a *app) printGame(game *snakes.Game) {
	inline := func(value any) []byte {
		text, _ := json.Marshal(value) // names and numbers always encode
		return text
	}
	winner, _ := game.Winner()
	ranking, players := []string{}, []playerJSON{}
	for _, player := range game.Ranking() {
		ranking = append(ranking, player.Name)
	}
	for _, player := range game.Players() {
		players = append(players, playerJSON{player.Name, player.Position})
	}
	a.printf("{\n  \"state\": %q,\n  \"winner\": %s,\n  \"ranking\": %s,\n  \"players\": %s,\n  \"seed\": %d,\n  \"turns\": [",
		game.State(), inline(orNull(winner.Name)), inline(ranking), inline(players), game.Seed())
	separator := ""
	for turn := range game.History() {
		entry := turnJSON{turn.Player, turn.Roll, turn.From, turn.To, turn.Round, turn.Movement.String(), nil, turn.ExtraTurn, turn.Miss, turn.Captured}
		for step := range turn.Steps() {
			entry.Steps = append(entry.Steps, stepJSON{step.Kind, step.Cell, step.To})
		}
		if _, err := a.out.WriteString(separator + "\n    " + string(inline(entry))); err != nil {
			return
		}
		separator = ","
	}
	a.printf("\n  ]\n}\n")
}
