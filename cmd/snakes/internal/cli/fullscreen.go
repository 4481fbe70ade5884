package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/cmd/snakes/internal/tui"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/words"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// openMatch returns what the full screen is to play.
func (a *app) openMatch(cmd *cobra.Command, args []string, f *playFlags) (config tui.Config, err error) {
	if changed(cmd, "resume") {
		f.resume.seed = f.seed
		config.Match, err = a.resumeMatch(cmd, args, &f.resume)
		return config, err
	}
	s, err := a.load(cmd, args)
	if err != nil {
		return config, err
	}
	config.Unnamed = s.file.Players == nil && s.file.Positions == nil
	config.AskNames = len(args) == 0 && cmd.Flags().NFlag() == 0
	pickSeed(cmd, &f.seed)
	s.players = a.inPlayersWords(s.players, s.rules.Board())
	config.Match, err = s.newMatch(a.solo, f.seed)
	return config, err
}

// playFullScreen saves after every turn, once there is an output. The players may name one.
func (a *app) playFullScreen(cmd *cobra.Command, args []string, f *playFlags) error {
	config, err := a.openMatch(cmd, args, f)
	if err != nil {
		return err
	}
	config.Match.SetLanguage(a.languageOf(config.Match.Rules().Board()))
	out, err := a.saveOutput(cmd, args, f, true)
	if err != nil {
		return err
	}
	if config.Match.State() == snakes.NotStarted {
		_ = config.Match.Start() // it has players
	}
	var notes []string
	var saveErr error // of the last save to out
	config.MaxTurns = f.maxTurns
	config.Save = func(match *host.Match, path string) (note string, err error) {
		target := out
		if out == nil || path != out.path {
			if target, err = a.newSaveFile(path, boardFiles(args)); err != nil {
				return "", err
			}
		}
		if note, err = saveGame(target, match.Write); err == nil || target == out {
			out, saveErr = target, err
		}
		if note != "" {
			notes = append(notes, note)
		}
		return note, err
	}
	if out != nil {
		config.Path = out.path
		if config.Notice, err = config.Save(config.Match, out.path); err != nil {
			return err
		}
	}
	match, err := tui.Run(cmd.Context(), config, a.stdin, a.stdout)
	if saveErr != nil {
		_, _ = config.Save(match, out.path)
	}
	for _, note := range notes {
		a.notef("%s", note)
	}
	if saveErr != nil {
		return errors.Join(errors.New("the last turns are not saved"), saveErr)
	}
	a.printParting(match, out)
	return err
}

func (a *app) printParting(match *host.Match, out *output) {
	for _, line := range append(match.Ending(), match.Review()...) {
		a.printf("%s\n", line)
	}
	switch {
	case match.State() != snakes.InProgress:
	case out != nil:
		a.printf("%s\n", words.Safe(howToResume(out.path, match.Language())))
	default:
		a.printf("%s\n", match.Language().Say("terminal.game_not_saved", match.Game().Seed()))
	}
}
