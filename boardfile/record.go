package boardfile

import (
	"encoding/json"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
)

// saved is a saved game. docs/saved-games.md gives the format.
type saved struct {
	Kind      string          `json:"kind"`
	Format    int             `json:"format"`
	State     string          `json:"state"`
	Turns     *int            `json:"turns"`
	Seed      *uint64         `json:"seed"`
	Board     json.RawMessage `json:"board"`
	Players   []string        `json:"players"`
	Positions []int32         `json:"positions"`
	Given     [][2]int32      `json:"given"`
	Rolls     []int32         `json:"rolls"`

	// From format 2.
	Faces   map[int32][]int `json:"faces"`
	Right   []int32         `json:"right"`
	Wrong   []int32         `json:"wrong"`
	Actions []savedAction   `json:"actions"`

	// From format 3, which also has joins by players who had left, and a lobby with no players.
	Rulings  []savedRuling `json:"rulings"`
	Seats    []Seat        `json:"seats"`
	Waiting  *Waiting      `json:"waiting"`
	Chosen   []int32       `json:"chosen"` // for each turn, the dice's place in choose_dice, from 1
	Declined []int32       `json:"declined"`
}

type savedRuling struct {
	Turn      int  `json:"turn"`
	To        int  `json:"to"`
	ExtraTurn bool `json:"extra_turn,omitempty"`
	Miss      int  `json:"miss,omitempty"`
}

type savedAction struct {
	Kind        snakes.ActionKind `json:"kind"`
	AfterTurn   int               `json:"after_turn"`
	BeforeStart bool              `json:"before_start,omitempty"`
	Player      string            `json:"player,omitempty"`
	Placements  []savedPlacement  `json:"placements,omitempty"`
}

type savedPlacement struct {
	Player   string `json:"player"`
	Position int    `json:"position"`
}

func namesAndPositions(game *snakes.Game) (names []string, positions []int32) {
	for _, player := range game.Players() {
		names = append(names, player.Name)
		positions = append(positions, int32(player.Position))
	}
	return names, positions
}

// record notes a game's players and events.
func (s *saved) record(game *snakes.Game) {
	s.Players, s.Positions = namesAndPositions(game)
	dice := houserule.DiceWays(game.Rules().Variant())
	for event := range game.Events() {
		switch event := event.(type) {
		case snakes.Turn:
			s.recordTurn(event)
			s.recordChoices(event, dice)
		case snakes.Action:
			s.Actions = append(s.Actions, newSavedAction(event))
		}
	}
}

func newSavedAction(action snakes.Action) savedAction {
	saved := savedAction{
		Kind:        action.Kind,
		AfterTurn:   action.AfterTurn,
		BeforeStart: action.State == snakes.NotStarted,
		Player:      action.Player,
	}
	for _, placement := range action.Placements {
		saved.Placements = append(saved.Placements, savedPlacement(placement))
	}
	return saved
}

// isReturn is true of a join by a player who had left.
func (a savedAction) isReturn() bool { return a.Kind == snakes.Joined && len(a.Placements) > 0 }

func (s *saved) recordTurn(turn snakes.Turn) {
	number := int32(turn.Number)
	s.Rolls = append(s.Rolls, int32(turn.Roll))
	switch turn.Answer {
	case snakes.Right:
		s.Right = append(s.Right, number)
	case snakes.Wrong:
		s.Wrong = append(s.Wrong, number)
	case snakes.NoAnswer:
	}
	if turn.Movement == snakes.Ruled {
		s.Rulings = append(s.Rulings, savedRuling{Turn: turn.Number, To: turn.To, ExtraTurn: turn.ExtraTurn, Miss: turn.Miss})
	}
	if !turn.Given {
		return
	}
	last := len(s.Given) - 1
	if last >= 0 && s.Given[last][1] == number-1 {
		s.Given[last][1]++
	} else {
		s.Given = append(s.Given, [2]int32{number, number})
	}
	faces := slices.Collect(turn.Faces())
	if faces != nil {
		if s.Faces == nil {
			s.Faces = map[int32][]int{}
		}
		s.Faces[number] = faces
	}
}

func (s *saved) recordChoices(turn snakes.Turn, dice []snakes.Way) {
	if turn.Dice != "" {
		s.Chosen = append(s.Chosen, int32(slices.Index(dice, turn.Dice)+1))
	}
	if turn.Ladder == snakes.Stay {
		s.Declined = append(s.Declined, int32(turn.Number))
	}
}

// needsFormat2 reports whether there is anything here that format 1 lacks.
func (s *saved) needsFormat2() bool {
	return len(s.Players) < 2 || len(s.Faces)+len(s.Right)+len(s.Wrong)+len(s.Actions) > 0
}

// needsFormat3 reports whether there is anything here that format 2 lacks.
func (s *saved) needsFormat3() bool {
	return len(s.Rulings) > 0 || len(s.Seats) > 0 || s.Waiting != nil || slices.ContainsFunc(s.Actions, savedAction.isReturn)
}
