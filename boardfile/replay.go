package boardfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
)

// This file plays the events of a save again.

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
	if err := s.checkChosen(len(dice)); err != nil {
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
		if err := s.replayTurn(game, dice); err != nil {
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

// takeGiven returns what a turn was given, and uses that up.
func (s *saved) takeGiven(number int32, dice []snakes.Way) snakes.Given {
	given := snakes.Given{Ladder: snakes.Climb}
	if dice != nil {
		given.Dice = dice[s.Chosen[number-1]-1]
	}
	if takeTurn(&s.Declined, number) {
		given.Ladder = snakes.Stay
	}
	if len(s.Given) > 0 && s.Given[0][0] <= number {
		if s.Given[0][1] == number {
			s.Given = s.Given[1:]
		}
		given.Roll = int(s.Rolls[number-1])
		given.Faces = s.Faces[number]
		delete(s.Faces, number)
	}
	if takeTurn(&s.Right, number) {
		given.Answer = snakes.Right
	} else if takeTurn(&s.Wrong, number) {
		given.Answer = snakes.Wrong
	}
	if len(s.Rulings) > 0 && s.Rulings[0].Turn == int(number) {
		ruling := s.Rulings[0]
		given.Ruling = &snakes.Effect{To: ruling.To, ExtraTurn: ruling.ExtraTurn, Miss: ruling.Miss}
		s.Rulings = s.Rulings[1:]
	}
	return given
}

// takeTurn reports whether a list of turns begins with a number, and if so takes that off.
func takeTurn(turns *[]int32, number int32) bool {
	if len(*turns) == 0 || (*turns)[0] != number {
		return false
	}
	*turns = (*turns)[1:]
	return true
}

func (s *saved) replayTurn(game *snakes.Game, dice []snakes.Way) error {
	number := int32(game.Turns() + 1)
	roll := int(s.Rolls[number-1])
	given := s.takeGiven(number, dice)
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
	const enoughToShow = 40
	names, positions := namesAndPositions(game)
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
		stated := s.Positions[:min(len(s.Positions), enoughToShow)]
		return fmt.Errorf("its positions are %.80s, but its rolls lead to %.80s", fmt.Sprint(stated), fmt.Sprint(positions))
	case game.State().String() != s.State:
		return fmt.Errorf("its state is %.40q, but its rolls lead to %v", s.State, game.State())
	}
	return nil
}
