package cli

import (
	"context"
	"errors"
	"os"

	"github.com/snakes/snakes/narration"

	"golang.org/x/term"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/cmd/snakes/internal/tui"
	"github.com/snakes/snakes/internal/words"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// playFullScreen saves after every turn, unless the output is nil.
func (a *app) playFullScreen(ctx context.Context, game *snakes.Game, out *output, maxTurns int) error {
	var notes []string
	var saveErr error
	save := func() (note string, _ error) {
		if out == nil {
			return "", nil
		}
		if note, saveErr = saveGame(out, game); note != "" {
			notes = append(notes, note)
		}
		return note, saveErr
	}
	notice, err := save()
	if err != nil {
		return err
	}
	err = tui.Run(ctx, tui.Config{Game: game, Save: save, MaxTurns: maxTurns, Notice: notice}, a.stdin, a.stdout)
	if saveErr != nil {
		_, _ = save()
	}
	for _, note := range notes {
		a.notef("%s", note)
	}
	if saveErr != nil {
		return errors.Join(errors.New("the last turns are not saved"), saveErr)
	}
	for _, line := range narration.Ending(game) {
		a.printf("%s\n", line)
	}
	switch {
	case game.State() != snakes.InProgress:
	case out != nil:
		a.printf("%s\n", words.Safe(howToResume(out.path)))
	default:
		a.printf("The game was not saved. To resume a game later, begin it with --save FILE and\n"+
			"go on with --resume FILE. The same rolls come again with --seed %d.\n", game.Seed())
	}
	return err
}
