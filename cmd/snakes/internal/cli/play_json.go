package cli

import (
	"encoding/json"
	"slices"

	"github.com/snakes/snakes"
)

type playerJSON struct {
	Name     string `json:"name"`
	Position int    `json:"position"`
	Left     bool   `json:"left,omitempty"`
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
	Faces     []int      `json:"faces,omitempty"`
	Asked     int        `json:"asked,omitempty"`
	Answer    string     `json:"answer,omitempty"`
	Ruled     bool       `json:"ruled,omitempty"`
	Dice      snakes.Way `json:"dice,omitempty"`
	Declined  bool       `json:"declined,omitempty"`
}

type actionJSON struct {
	Kind        snakes.ActionKind `json:"kind"`
	AfterTurn   int               `json:"after_turn"`
	BeforeStart bool              `json:"before_start,omitempty"`
	Player      string            `json:"player,omitempty"`
	Placements  []playerJSON      `json:"placements,omitempty"`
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
	ranking := []string{}
	for _, player := range game.Ranking() {
		ranking = append(ranking, player.Name)
	}
	players := []playerJSON{}
	for _, player := range game.Players() {
		players = append(players, playerJSON{Name: player.Name, Position: player.Position, Left: player.Left})
	}
	a.printf("{\n  \"state\": %q,\n  \"winner\": %s,\n  \"ranking\": %s,\n  \"players\": %s,\n  \"seed\": %d,\n  \"turns\": [",
		game.State(), inline(orNull(winner.Name)), inline(ranking), inline(players), game.Seed())
	separator := ""
	actions := []actionJSON{}
	for event := range game.Events() {
		switch event := event.(type) {
		case snakes.Action:
			actions = append(actions, newActionJSON(event))
		case snakes.Turn:
			line := separator + "\n    " + string(inline(newTurnJSON(event)))
			if _, err := a.out.WriteString(line); err != nil {
				return
			}
			separator = ","
		}
	}
	a.printf("\n  ],\n  \"actions\": %s\n}\n", inline(actions))
}

func newActionJSON(action snakes.Action) actionJSON {
	return actionJSON{
		Kind:        action.Kind,
		AfterTurn:   action.AfterTurn,
		BeforeStart: action.State == snakes.NotStarted,
		Player:      action.Player,
		Placements: convert(action.Placements, func(p snakes.Placement) playerJSON {
			return playerJSON{Name: p.Player, Position: p.Position}
		}),
	}
}

func newTurnJSON(turn snakes.Turn) turnJSON {
	entry := turnJSON{
		Player:    turn.Player,
		Roll:      turn.Roll,
		From:      turn.From,
		To:        turn.To,
		Round:     turn.Round,
		Movement:  turn.Movement.String(),
		ExtraTurn: turn.ExtraTurn,
		Miss:      turn.Miss,
		Captured:  turn.Captured,
		Asked:     turn.Asked,
		Ruled:     turn.Movement == snakes.Ruled,
		Dice:      turn.Dice,
		Declined:  turn.Ladder == snakes.Stay,
	}
	for step := range turn.Steps() {
		entry.Steps = append(entry.Steps, stepJSON{Kind: step.Kind, Cell: step.Cell, To: step.To})
	}
	faces := slices.Collect(turn.Faces())
	if len(faces) > 1 {
		entry.Faces = faces
	}
	if turn.Asked != 0 {
		entry.Answer = turn.Answer.String()
	}
	return entry
}
