package boardfile

import (
	"encoding/json"
	"errors"
	"fmt"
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
	Asked    *Asked        `json:"asked"`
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

// record notes a game's events.
func (s *saved) record(game *snakes.Game) {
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
	saved := savedAction{Kind: action.Kind, AfterTurn: action.AfterTurn, BeforeStart: action.State == snakes.NotStarted, Player: action.Player}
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
	if last := len(s.Given) - 1; last >= 0 && s.Given[last][1] == number-1 {
		s.Given[last][1]++
	} else {
		s.Given = append(s.Given, [2]int32{number, number})
	}
	if faces := slices.Collect(turn.Faces()); faces != nil {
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

// needsFormat2 reports whether there is anything here that the first release would refuse or ignore.
func (s *saved) needsFormat2() bool {
	return len(s.Players) < 2 || len(s.Faces)+len(s.Right)+len(s.Wrong)+len(s.Actions) > 0
}

// needsFormat3 reports whether there is anything here that the second release would refuse.
func (s *saved) needsFormat3() bool {
	return len(s.Rulings) > 0 || len(s.Seats) > 0 || s.Asked != nil || slices.ContainsFunc(s.Actions, savedAction.isReturn)
}

func (s *saved) isEmptyLobby() bool {
	return s.Format >= 3 && len(s.Players) == 0 && s.State == snakes.NotStarted.String()
}

// firstPlayers returns those who had a seat before anyone joined.
func (s *saved) firstPlayers() []string {
	count := len(s.Players)
	for _, action := range s.Actions {
		if action.Kind == snakes.Joined && !action.isReturn() {
			count--
		}
	}
	return s.Players[:max(count, 0)]
}

// replay plays the events again, and uses them up. It checks that they lead to where the save says.
func (s *saved) replay(game *snakes.Game) error {
	if *s.Turns != len(s.Rolls) {
		return fmt.Errorf("it has %d turns but %d rolls", *s.Turns, len(s.Rolls))
	}
	dice := houserule.DiceWays(game.Rules().Variant())
	err := s.checkChosen(len(dice))
	if err != nil {
		return err
	}
	if err := s.replayActions(game); err != nil {
		return err
	}
	if s.State != snakes.NotStarted.String() {
		_ = game.Start() // a new game always starts
	}
	for range s.Rolls {
		if err := s.replayActions(game); err != nil {
			return err
		}
		err = s.replayTurn(game, dice)
		if err != nil {
			return err
		}
	}
	if err := s.replayActions(game); err != nil {
		return err
	}
	return s.compare(game)
}

func (s *saved) replayActions(game *snakes.Game) error {
	for ; len(s.Actions) > 0; s.Actions = s.Actions[1:] {
		action := s.Actions[0]
		if action.AfterTurn != game.Turns() || action.BeforeStart != (game.State() == snakes.NotStarted) {
			break
		}
		done, err := action.take(game)
		switch {
		case err != nil:
			return fmt.Errorf("after turn %d, %w", action.AfterTurn, err)
		case done.Player != action.Player:
			return fmt.Errorf("after turn %d, it is not %.40q who can %s", action.AfterTurn, action.Player, action.Kind)
		case action.Kind == snakes.Joined && !slices.Equal(newSavedAction(done).Placements, action.Placements):
			return fmt.Errorf("after turn %d, %.40q does not join where it says", action.AfterTurn, action.Player)
		}
	}
	return nil
}

func (a savedAction) take(game *snakes.Game) (snakes.Action, error) {
	switch a.Kind {
	case snakes.Left:
		return game.Leave(a.Player)
	case snakes.Joined:
		return game.Join(a.Player)
	case snakes.Passed:
		return game.Pass()
	case snakes.Placed:
		var placements []snakes.Placement
		for _, placement := range a.Placements {
			placements = append(placements, snakes.Placement(placement))
		}
		return game.Place(placements...)
	}
	return snakes.Action{}, fmt.Errorf("the action %.40q is not known", a.Kind)
}

func (s *saved) checkChosen(dice int) error {
	isUnknown := func(place int32) bool { return place < 1 || int(place) > dice }
	switch {
	case dice > 0 && len(s.Chosen) != len(s.Rolls):
		return fmt.Errorf("it has %d turns but %d choices of dice", len(s.Rolls), len(s.Chosen))
	case slices.ContainsFunc(s.Chosen, isUnknown):
		return errors.New("chosen names dice that choose_dice does not list")
	}
	return nil
}

// takeChoices returns those of a turn, and uses them up.
func (s *saved) takeChoices(number int32, dice []snakes.Way) snakes.Given {
	given := snakes.Given{Ladder: snakes.Climb}
	if dice != nil {
		given.Dice = dice[s.Chosen[number-1]-1]
	}
	if len(s.Declined) > 0 && s.Declined[0] == number {
		given.Ladder = snakes.Stay
		s.Declined = s.Declined[1:]
	}
	return given
}

func (s *saved) replayTurn(game *snakes.Game, dice []snakes.Way) error {
	number, roll := int32(game.Turns()+1), int(s.Rolls[game.Turns()])
	given := s.takeChoices(number, dice)
	if len(s.Given) > 0 && s.Given[0][0] <= number {
		if s.Given[0][1] == number {
			s.Given = s.Given[1:]
		}
		given.Roll, given.Faces = roll, s.Faces[number]
		delete(s.Faces, number)
	}
	if len(s.Right) > 0 && s.Right[0] == number {
		given.Answer, s.Right = snakes.Right, s.Right[1:]
	} else if len(s.Wrong) > 0 && s.Wrong[0] == number {
		given.Answer, s.Wrong = snakes.Wrong, s.Wrong[1:]
	}
	if len(s.Rulings) > 0 && s.Rulings[0].Turn == int(number) {
		ruling := s.Rulings[0]
		given.Ruling = &snakes.Effect{To: ruling.To, ExtraTurn: ruling.ExtraTurn, Miss: ruling.Miss}
		s.Rulings = s.Rulings[1:]
	}
	turn, err := game.PlayWith(given)
	switch {
	case errors.Is(err, snakes.ErrGameOver), errors.Is(err, snakes.ErrNotStarted):
		return fmt.Errorf("turn %d is played while the game is %v", number, game.State())
	case err != nil:
		return fmt.Errorf("on turn %d, %w", number, err)
	case turn.Roll != roll:
		return fmt.Errorf("turn %d has the roll %d, but the seed gives %d", number, roll, turn.Roll)
	case turn.Answer != given.Answer:
		return fmt.Errorf("turn %d has an answer and no question, or a question and no answer", number)
	case given.Ladder == snakes.Stay && turn.Ladder != snakes.Stay:
		return fmt.Errorf("turn %d declines a ladder, but none is offered", number)
	}
	return nil
}

func (s *saved) compare(game *snakes.Game) error {
	var positions []int32
	var names []string
	for _, player := range game.Players() {
		positions, names = append(positions, int32(player.Position)), append(names, player.Name)
	}
	tidy, _ := snakes.TidyNames(s.Players)
	switch {
	case len(s.Given) > 0:
		return fmt.Errorf("given names the turns %v, which do not fit its rolls", s.Given[0])
	case len(s.Faces)+len(s.Right)+len(s.Wrong)+len(s.Actions)+len(s.Rulings) > 0:
		return errors.New("it has faces, answers, actions or rulings that do not fit its turns")
	case len(s.Declined) > 0:
		return fmt.Errorf("declined names turn %d, which does not fit its turns", s.Declined[0])
	case !slices.Equal(names, tidy):
		return errors.New("its players are not those who began or joined")
	case !slices.Equal(positions, s.Positions):
		return fmt.Errorf("its positions are %.80s, but its rolls lead to %.80s", fmt.Sprint(s.Positions[:min(len(s.Positions), 40)]), fmt.Sprint(positions))
	case game.State().String() != s.State:
		return fmt.Errorf("its state is %.40q, but its rolls lead to %v", s.State, game.State())
	}
	return nil
}
