package bridge

import (
	"context"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
)

func newGame(r request) (any, error) {
	file, rules, err := rulesOf(r.Board)
	if err != nil {
		return nil, err
	}
	game, err := snakes.NewGame(rules, r.Players, snakes.WithSeed(r.Seed), snakes.WithSolo())
	if err != nil {
		return nil, err
	}
	if players := game.Players(); len(file.Positions) == len(players) {
		var headStarts []snakes.Placement
		for seat, position := range file.Positions {
			headStarts = append(headStarts, snakes.Placement{Player: players[seat].Name, Position: position})
		}
		if _, err := game.Place(headStarts...); err != nil {
			return nil, err
		}
	}
	if err := game.Start(); err != nil {
		return nil, err
	}
	return viewOf(game)
}

func (r request) game() (*snakes.Game, error) {
	game, err := boardfile.ReadGame(strings.NewReader(r.Save), "the saved game")
	if err == nil && game.State() == snakes.NotStarted {
		err = game.Start()
	}
	return game, err
}

// play makes one change to a saved game.
func play(r request) (any, error) {
	game, err := r.game()
	if err != nil {
		return nil, err
	}
	switch r.Op {
	case "roll":
		return roll(game, r)
	case "undo":
		err = undo(game, r.Computers)
	case "join":
		_, err = game.Join(r.Name)
	case "leave":
		_, err = game.Leave(r.Name)
	}
	if err != nil {
		return nil, err
	}
	return viewOf(game)
}

// roll looks ahead on a copy of the game, and stops at a question for a person. The page
// then sends the same request, with the answer.
func roll(game *snakes.Game, r request) (any, error) {
	given := snakes.Given{Roll: r.Roll}
	ahead, err := game.Clone().PlayWith(given)
	switch {
	case err != nil:
		return nil, err
	case ahead.Asked == 0, slices.Contains(r.Computers, ahead.Player):
	case r.Right == nil:
		question, _ := game.Rules().Board().Question(ahead.Asked)
		v, err := viewOf(game)
		v.Question = &snakes.QuestionError{Player: ahead.Player, Roll: ahead.Roll, Cell: ahead.Asked, Question: question}
		return v, err
	case *r.Right:
		given.Answer = snakes.Right
	default:
		given.Answer = snakes.Wrong
	}
	turn, err := game.PlayWith(given)
	if err != nil {
		return nil, err
	}
	v, err := viewOf(game)
	v.Move = moveOf(turn)
	return v, err
}

// undo goes back past the computers' turns, which would only be played again.
func undo(game *snakes.Game, computers []string) error {
	for i, event := range slices.Backward(slices.Collect(game.Events())) {
		if err := game.UndoEvent(); err != nil {
			return err
		}
		if turn, ok := event.(snakes.Turn); !ok || !slices.Contains(computers, turn.Player) || i == 0 || game.Turns() == 0 {
			return nil
		}
	}
	return game.UndoEvent() // for its error
}

func (h *Bridge) odds(r request) (any, error) {
	game, err := r.game()
	if err != nil {
		return nil, err
	}
	return h.tracker.WinChances(context.Background(), game)
}
