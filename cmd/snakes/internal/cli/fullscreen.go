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

// playFullScreen saves after every turn, once there is an output. The players may name one.
func (a *app) playFullScreen(ctx context.Context, game *snakes.Game, out *output, inputs []string, maxTurns int) error {
	var notes []string
	var saveErr error // of the last save to out
	save := func(path string) (note string, err error) {
		target := out
		if out == nil || path != out.path {
			if target, err = a.newSaveFile(path, inputs); err != nil {
				return "", err
			}
		}
		if note, err = saveGame(target, game); err == nil || target == out {
			out, saveErr = target, err
		}
		if note != "" {
			notes = append(notes, note)
		}
		return note, err
	}
	config := tui.Config{Game: game, Save: save, MaxTurns: maxTurns}
	var err error
	if out != nil {
		config.Path = out.path
		if config.Notice, err = save(out.path); err != nil {
			return err
		}
	}
	if err = tui.Run(ctx, config, a.stdin, a.stdout); saveErr != nil {
		_, _ = save(out.path)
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
		a.printf("The game was not saved. The same rolls come again with --seed %d.\n", game.Seed())
	}
	return err
}
