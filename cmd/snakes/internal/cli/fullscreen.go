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
	s, err := a.loadForPlay(cmd, args, f)
	if err != nil {
		return config, err
	}
	config.Unnamed = s.file.Players == nil && s.file.Positions == nil
	config.AskNames = len(args) == 0 && cmd.Flags().NFlag() == 0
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
	saves := &saver{app: a, inputs: boardFiles(args), out: out}
	config.MaxTurns = f.maxTurns
	config.Save = saves.save
	if out != nil {
		config.Path = out.path
		if config.Notice, err = saves.save(config.Match, out.path); err != nil {
			return err
		}
	}
	match, err := tui.Run(cmd.Context(), config, a.stdin, a.stdout)
	if saves.err != nil {
		_, _ = saves.save(match, saves.out.path) // a last try
	}
	for _, note := range saves.notes {
		a.notef("%s", note)
	}
	if saves.err != nil {
		return errors.Join(errors.New("the last turns are not saved"), saves.err)
	}
	a.printParting(match, saves.out)
	return err
}

// A saver saves the full-screen game, and remembers what must be told once the screen is gone.
type saver struct {
	app    *app
	inputs []string // files that must not be overwritten
	out    *output  // nil until a file is named
	err    error    // of the last save to out
	notes  []string
}

// save changes to another file only if that can be written.
func (s *saver) save(match *host.Match, path string) (note string, err error) {
	target := s.out
	if target == nil || path != target.path {
		if target, err = s.app.newSaveFile(path, s.inputs); err != nil {
			return "", err
		}
	}
	note, err = saveGame(target, match.Write)
	if err == nil || target == s.out {
		s.out = target
		s.err = err
	}
	if note != "" {
		s.notes = append(s.notes, note)
	}
	return note, err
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
