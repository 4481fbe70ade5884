package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/snakes/snakes/narration"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
)

type playFlags struct {
	auto                bool
	seed                uint64
	rolls, script, save string
	resume              resumeFlags
	maxTurns            int
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play a game",
		Long: `Play a game. On a terminal it is a full-screen game for people at one keyboard.
With --auto, --rolls, --script or --json, or with no terminal, it plays by itself,
a line to a turn.`,
		Example: `  snakes play --players Ada,Ben
  snakes play classic --six-again --capture --save game.json
  snakes play --choose-dice d3/d6 --players "Ada,Hard Computer"
  snakes play --resume game.json
  snakes play demo --auto --seed 7
  snakes play demo --rolls 6,3,1 --json
  snakes play demo --players Ada,Ben --script "6, join Cy, pass, place Ada 98"`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(func(cmd *cobra.Command, args []string) error { return a.play(cmd, args, &f) }),
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.auto, "auto", false, "play by itself, a line to a turn")
	addSeedFlag(cmd, &f.seed)
	flags.StringVar(&f.rolls, "rolls", "", "play these dice `totals`, such as 6,3,1, and stop")
	flags.StringVar(&f.script, "script", "", "play these `steps`: "+sampleSteps)
	cmd.MarkFlagsMutuallyExclusive("rolls", "script")
	a.addSeatFlags(cmd)
	a.addSoloFlag(cmd)
	a.addLanguageFlag(cmd)
	flags.Var(whole(&f.maxTurns, 1_000_000), "max-turns", "stop after this many rolls")
	flags.StringVar(&f.save, "save", "", "save the game to this `file`")
	flags.StringVar(&f.resume.path, "resume", "", "go on with the game saved in this `file`")
	return cmd
}

func (a *app) play(cmd *cobra.Command, args []string, f *playFlags) error {
	const mostTurnsKept = 10_000_000
	script, err := f.parseScript(cmd)
	if err != nil {
		return err
	}
	fullScreen := !f.auto && script == nil && !a.json && isTerminal(a.stdin) && isTerminal(a.stdout)
	options := []snakes.Option{snakes.WithTurnLimit(f.maxTurns)}
	switch keeping := changed(cmd, "save") || a.json || fullScreen; {
	case f.maxTurns < 0:
		return usagef("--max-turns cannot be %d: give 0 or more", f.maxTurns)
	case !keeping:
		options = append(options, snakes.WithoutHistory())
	case f.maxTurns > mostTurnsKept:
		return fmt.Errorf("--max-turns %d is past the limit of "+words.Number(mostTurnsKept)+" for a game whose turns are kept: use fewer, or --auto alone", f.maxTurns)
	}
	if fullScreen {
		return a.playFullScreen(cmd, args, f)
	}
	whole, err := a.openGame(cmd, args, f, options)
	if err != nil {
		return err
	}
	save, err := a.saveOutput(cmd, args, f, false)
	if err != nil {
		return err
	}
	game := whole.Game
	if game.State() == snakes.NotStarted {
		_ = game.Start()
	}
	if whole.Asked != nil {
		a.notef("a roll was waiting at a question or a ladder; it is taken back, and that turn is played afresh")
		whole.Asked = nil
	}
	a.warnOfEasyComputers(whole)
	if script == nil {
		return a.playByItself(whole, playTurns(cmd.Context(), game), save, f)
	}
	if err := script.rehearse(game); err != nil {
		return err
	}
	return a.playByItself(whole, a.playScript(game, script, f.maxTurns), save, f)
}

// warnOfEasyComputers says that a game which plays by itself has no seats to tell apart.
func (a *app) warnOfEasyComputers(whole *boardfile.Saved) {
	seats := host.Named(namesOf(whole.Game)...)
	for _, seat := range whole.Seats {
		seats = append(seats, host.Seat(seat))
	}
	easy := slices.IndexFunc(seats, func(seat host.Seat) bool { return seat.Easy })
	if easy >= 0 && whole.Game.Rules().Variant().HasChoices() {
		a.notef("%s is easy only in the full-screen game and on the page; here best play makes every choice that is not given", seats[easy].Name)
	}
}

// parseScript returns nil if there is none.
func (f *playFlags) parseScript(cmd *cobra.Command) (*script, error) {
	switch {
	case changed(cmd, "rolls"):
		return parseRolls(f.rolls)
	case changed(cmd, "script"):
		return parseScript(f.script)
	}
	return nil, nil
}

func (a *app) openGame(cmd *cobra.Command, args []string, f *playFlags, options []snakes.Option) (*boardfile.Saved, error) {
	if changed(cmd, "resume") {
		f.resume.seed = f.seed
		return a.resume(cmd, args, &f.resume, options)
	}
	s, err := a.load(cmd, args)
	if err != nil {
		return nil, err
	}
	pickSeed(cmd, &f.seed)
	s.players = a.inPlayersWords(s.players, s.rules.Board())
	game, err := s.newGame(a.solo, append(options, snakes.WithSeed(f.seed))...)
	return &boardfile.Saved{Game: game}, err
}

func playTurns(ctx context.Context, game *snakes.Game) iter.Seq2[snakes.Event, error] {
	return func(yield func(snakes.Event, error) bool) {
		game.Play(ctx)(func(turn snakes.Turn, err error) bool { return yield(turn, err) })
	}
}

// playByItself tells the game. However that stops, the game is still saved.
func (a *app) playByItself(whole *boardfile.Saved, events iter.Seq2[snakes.Event, error], save *output, f *playFlags) error {
	game := whole.Game
	rules, played := game.Rules(), false
	language := a.languageOf(rules.Board())
	if !a.json {
		name := rules.Board().Name()
		if name == "" {
			name = narration.Board(rules.Board())
		}
		a.notef("%s; %s; seed %d", name, houserule.Summary(rules.Variant()), game.Seed())
	}
	var stop error
	for event, err := range events {
		played = played || err == nil
		if stop = err; err == nil && !a.json {
			_, stop = io.WriteString(a.text, language.EventWithLabels(event, rules)+"\n")
		}
		if stop != nil {
			break
		}
	}
	var saveErr error
	var kept string
	if save != nil {
		kept, saveErr = saveGame(save, whole.Write)
	}
	if a.json {
		a.printGame(game)
	} else {
		for _, line := range language.Ending(game) {
			a.printf("%s\n", line)
		}
	}

	switch {
	case errors.Is(stop, snakes.ErrTurnLimit):
		a.notef("stopped at the turn limit of %s, so the game is still IN_PROGRESS; raise --max-turns to go on", words.Count(f.maxTurns, "turn"))
	case errors.Is(stop, snakes.ErrOutOfRolls):
		a.notef("the rolls have run out, so the game is still IN_PROGRESS")
	}
	if kept != "" {
		a.notef("%s", kept)
	}
	switch {
	case save == nil && f.resume.path != "" && played:
		a.notef("these turns are not saved, so %s is as it was; to keep them, add --save %[1]s", forShell(f.resume.path))
	case save != nil && save.stream == nil && saveErr == nil && game.State() == snakes.InProgress:
		a.notef("%s", howToResume(save.path, narration.English))
	}
	if saveErr == nil && errors.Is(stop, context.Canceled) {
		return stop
	}
	return saveErr
}
