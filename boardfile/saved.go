package boardfile

import (
	"errors"
	"fmt"

	"github.com/snakes/snakes"
)

// Saved is all that a saved game holds. Package host reads and writes it for you.
type Saved struct {
	Game *snakes.Game // nil for a lobby that nobody has joined

	// Rules and Seed are written only where there is no Game to give them.
	Rules *snakes.Rules
	Seed  uint64

	Seats   []Seat   // those that are not as they would be by default
	Waiting *Waiting // nil unless a turn waits at a question or a ladder
}

// Waiting is the roll of a turn that waits at a question or an optional ladder. It has no Roll or Faces if the seed rolled.
type Waiting struct {
	Dice  snakes.Way `json:"dice,omitempty"` // if they were chosen
	Roll  int        `json:"roll,omitempty"`
	Faces []int      `json:"faces,omitempty"`
	Right bool       `json:"right,omitempty"` // the question is answered, and its ladder now waits

	// ActionsSince counts the game's last actions that came after the roll.
	ActionsSince int `json:"actions_since,omitempty"`
}

// Given returns what the turn has been given so far.
func (w Waiting) Given() snakes.Given {
	given := snakes.Given{Dice: w.Dice, Roll: w.Roll, Faces: w.Faces}
	if w.Right {
		given.Answer = snakes.Right
	}
	return given
}

// A Seat is what a host keeps of a player. A colour or symbol that is left out is the first that is free.
type Seat struct {
	Name     string `json:"player"`
	Computer bool   `json:"computer"`
	Easy     bool   `json:"easy,omitempty"`
	Colour   string `json:"colour,omitempty"`
	Symbol   string `json:"symbol,omitempty"`
	Animal   string `json:"animal,omitempty"`
}

// check sees that the seats and the roll that waits belong to the game.
func (s Saved) check() error {
	unseated := map[string]bool{}
	for _, player := range s.Game.Players() {
		unseated[player.Name] = true
	}
	for _, seat := range s.Seats {
		if !unseated[seat.Name] {
			return fmt.Errorf("%.40q has two seats, or has a seat and is no player", seat.Name)
		}
		unseated[seat.Name] = false
	}
	if s.Waiting == nil {
		return nil
	}
	err := s.Waiting.checkWaits(s.Game)
	if err != nil {
		return err
	}
	if s.Waiting.ActionsSince < 0 || s.Waiting.ActionsSince > actionsSinceLastTurn(s.Game) {
		return fmt.Errorf("actions_since is %d, which does not fit its actions", s.Waiting.ActionsSince)
	}
	return nil
}

func (w Waiting) checkWaits(game *snakes.Game) error {
	sameLuck := game.Fork(game.Seed())
	turn, err := sameLuck.PlayWith(w.Given())
	atQuestion := turn.Asked != 0 && !w.Right
	atLadder := turn.Ladder != "" && w.Right == (turn.Asked != 0)
	switch {
	case err != nil, !atQuestion && !atLadder:
		return errors.New("a question or a ladder is said to wait, but that roll leads to none")
	case turn.Dice != w.Dice:
		return errors.New("a roll is said to wait, but not which dice were chosen")
	}
	return nil
}

func actionsSinceLastTurn(game *snakes.Game) (count int) {
	for event := range game.Events() {
		action, isAction := event.(snakes.Action)
		if isAction && action.AfterTurn == game.Turns() && action.State != snakes.NotStarted {
			count++
		}
	}
	return count
}
