package host

import (
	"context"
	"errors"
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

func (r request) game(options ...snakes.Option) (*snakes.Game, error) {
	game, err := boardfile.ReadGame(strings.NewReader(r.Save), "the saved game", options...)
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

// roll stops at a question for a person. The page then sends the same request, with the answer.
func roll(game *snakes.Game, r request) (_ any, err error) {
	if current, _ := game.Current(); !slices.Contains(r.Computers, current.Name) {
		if game, err = r.game(snakes.WithQuestions()); err != nil {
			return nil, err
		}
	}
	turn, err := game.PlayWith(snakes.Given{Roll: r.Roll})
	asked, isQuestion := errors.AsType[*snakes.QuestionError](err)
	if isQuestion && r.Right != nil {
		turn, err = game.Answer(asked, *r.Right)
	}
	if err != nil && (!isQuestion || r.Right != nil) {
		return nil, err
	}
	v, err := viewOf(game)
	if isQuestion && r.Right == nil {
		v.Question = asked
	} else {
		v.Move = moveOf(turn)
	}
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

func (h *Host) odds(r request) (any, error) {
	game, err := r.game()
	if err != nil {
		return nil, err
	}
	return h.tracker.WinChances(context.Background(), game)
}
