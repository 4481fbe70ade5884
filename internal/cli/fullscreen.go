package cli

import (
	"context"
	"errors"
	"os"

	"golang.org/x/term"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/tui"
	"github.com/snakes/snakes/internal/words"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// playFullScreen saves to the path after every turn, unless it is empty.
func (a *app) playFullScreen(ctx context.Context, game *snakes.Game, path string, maxTurns int) error {
	var saveErr error
	save := func() error {
		if path != "" {
			saveErr = boardfile.SaveGame(path, game)
		}
		return saveErr
	}
	if err := save(); err != nil {
		return err
	}
	err := tui.Run(ctx, tui.Config{Game: game, Save: save, MaxTurns: maxTurns}, a.stdin, a.stdout)
	if saveErr != nil && save() != nil {
		return errors.Join(errors.New("the last turns are not saved"), saveErr)
	}
	for _, line := range words.Ending(game) {
		a.printf("%s\n", line)
	}
	switch {
	case game.State() != snakes.InProgress:
	case path != "":
		a.printf("%s\n", words.Safe(howToResume(path)))
	default:
		a.printf("The game was not saved. To resume a game later, begin it with --save FILE and\n"+
			"go on with --resume FILE. The same rolls come again with --seed %d.\n", game.Seed())
	}
	return err
}
