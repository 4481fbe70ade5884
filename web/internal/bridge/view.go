package bridge

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/narration"
)

// A view is all that the page shows of a game.
type view struct {
	Save     string
	Board    json.RawMessage
	Players  []player
	Current  int // a seat, or -1 once the game is over
	Winner   int
	CanUndo  bool
	Rules    []string
	Log      []string // the newest first
	Ending   []string
	Move     *move                 `json:",omitempty"`
	Question *snakes.QuestionError `json:",omitempty"`
}

type player struct {
	snakes.Player
	Symbol, Status string
}

// A move is a turn to animate.
type move struct {
	Seat, Roll  int
	Faces, Path []int
	Steps       []snakes.Step
}

func moveOf(turn snakes.Turn) *move {
	return &move{turn.Seat, turn.Roll, slices.AppendSeq([]int{}, turn.Faces()), slices.AppendSeq([]int{}, turn.Path()), slices.AppendSeq([]snakes.Step{}, turn.Steps())}
}

func viewOf(game *snakes.Game) (*view, error) {
	const lastEvents = 12
	rules, players := game.Rules(), game.Players()
	seatOf := func(p snakes.Player, _ bool) int {
		return slices.IndexFunc(players, func(other snakes.Player) bool { return other.Name == p.Name })
	}
	v := &view{
		Board:   asJSON(&boardfile.File{Board: rules.Board(), Variant: rules.Variant()}),
		Current: seatOf(game.Current()), Winner: seatOf(game.Winner()), CanUndo: game.Clone().UndoEvent() == nil,
		Rules: narration.Rules(rules), Log: []string{}, Ending: append([]string{}, narration.Ending(game)...),
	}
	for seat, symbol := range narration.Symbols(players) {
		v.Players = append(v.Players, player{players[seat], symbol, narration.Status(players[seat])})
	}
	events := slices.Collect(game.Events())
	for _, event := range slices.Backward(events[max(0, len(events)-lastEvents):]) {
		line := narration.Event(event, rules)
		if turn, ok := event.(snakes.Turn); ok && rules.Board().Label(turn.To) != "" && turn.Landed != 0 {
			line += ": " + rules.Board().Label(turn.To)
		}
		v.Log = append(v.Log, line)
	}
	var save strings.Builder
	err := boardfile.WriteGame(&save, game)
	v.Save = save.String()
	return v, err
}
