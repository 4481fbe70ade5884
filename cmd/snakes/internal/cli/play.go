package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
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
and prints a line for each turn.

A --script is steps with commas between:
  6, 2+3              a roll, as its total or as each die
  5 right, 5 wrong    a roll, and how its question was answered
  d4 3                the dice chosen under --choose-dice, and their roll
  4 climb, 4 stay     a roll, and the choice made under --optional-ladders
  2 to 17             a roll, and the cell that you send the token to instead;
                      add "again" for an extra turn, or "miss 2" to miss two
  pass                the player whose turn it is does not roll
  join Cy, leave Ben  a player joins or leaves
  place Ada 40        a player's token is put on a cell`,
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
	flags.BoolVar(&f.auto, "auto", false, "play by itself, and print a line for each turn")
	addSeedFlag(cmd, &f.seed)
	flags.StringVar(&f.rolls, "rolls", "", "play these dice `totals`, such as 6,3,1, and stop")
	flags.StringVar(&f.script, "script", "", "play these `steps`, written as above, and stop")
	cmd.MarkFlagsMutuallyExclusive("rolls", "script")
	a.addSeatFlags(cmd)
	a.addSoloFlag(cmd)
	a.addLanguageFlag(cmd)
	flags.Var(whole(&f.maxTurns, defaults.TurnLimit), "max-turns", "stop after this many rolls")
	flags.StringVar(&f.save, "save", "", "save the game to this `file`")
	flags.StringVar(&f.resume.path, "resume", "", "go on with the game saved in this `file`")
	return cmd
}

func (a *app) play(cmd *cobra.Command, args []string, f *playFlags) error {
	script, err := f.parseScript(cmd)
	if err != nil {
		return err
	}
	fullScreen := !f.auto && script == nil && !a.json && isTerminal(a.stdin) && isTerminal(a.stdout)
	keepsTurns := changed(cmd, "save") || a.json || fullScreen
	if err := checkMaxTurns(f.maxTurns, keepsTurns); err != nil {
		return err
	}
	if fullScreen {
		return a.playFullScreen(cmd, args, f)
	}
	options := []snakes.Option{snakes.WithTurnLimit(f.maxTurns)}
	if !keepsTurns {
		options = append(options, snakes.WithoutHistory())
	}
	saved, err := a.openGame(cmd, args, f, options)
	if err != nil {
		return err
	}
	out, err := a.saveOutput(cmd, args, f, false)
	if err != nil {
		return err
	}
	game := saved.Game
	if game.State() == snakes.NotStarted {
		_ = game.Start() // it has players
	}
	if saved.Waiting != nil {
		a.notef("a roll was waiting at a question or a ladder; it is taken back, and that turn is played afresh")
		saved.Waiting = nil
	}
	a.warnOfEasyComputers(saved)
	if script == nil {
		return a.playByItself(saved, playTurns(cmd.Context(), game), out, f)
	}
	if err := script.rehearse(game); err != nil {
		return err
	}
	return a.playByItself(saved, a.playScript(game, script, f.maxTurns), out, f)
}

func checkMaxTurns(maxTurns int, keepsTurns bool) error {
	const mostTurnsKept = 10_000_000
	switch {
	case maxTurns < 0:
		return usagef("--max-turns cannot be %d: give 0 or more", maxTurns)
	case keepsTurns && maxTurns > mostTurnsKept:
		return fmt.Errorf("--max-turns %d is past the limit of %s for a game whose turns are kept: use fewer, or --auto alone",
			maxTurns, words.Number(mostTurnsKept))
	}
	return nil
}

// warnOfEasyComputers says that a game which plays by itself has no seats to tell apart.
func (a *app) warnOfEasyComputers(saved *boardfile.Saved) {
	seats := host.Named(namesOf(saved.Game)...)
	for _, seat := range saved.Seats {
		seats = append(seats, host.Seat(seat))
	}
	easy := slices.IndexFunc(seats, func(seat host.Seat) bool { return seat.Easy })
	if easy >= 0 && saved.Game.Rules().Variant().HasChoices() {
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
	s, err := a.loadForPlay(cmd, args, f)
	if err != nil {
		return nil, err
	}
	game, err := s.newGame(a.solo, append(options, snakes.WithSeed(f.seed))...)
	return &boardfile.Saved{Game: game}, err
}

// loadForPlay also settles the seed of a new game, and the language of its players' names.
func (a *app) loadForPlay(cmd *cobra.Command, args []string, f *playFlags) (*setup, error) {
	s, err := a.load(cmd, args)
	if err != nil {
		return nil, err
	}
	pickSeed(cmd, &f.seed)
	s.players = a.inPlayersWords(s.players, s.rules.Board())
	return s, nil
}

func playTurns(ctx context.Context, game *snakes.Game) iter.Seq2[snakes.Event, error] {
	return func(yield func(snakes.Event, error) bool) {
		game.Play(ctx)(func(turn snakes.Turn, err error) bool { return yield(turn, err) })
	}
}

// playByItself tells the game. However that stops, the game is still saved.
func (a *app) playByItself(saved *boardfile.Saved, events iter.Seq2[snakes.Event, error], out *output, f *playFlags) error {
	game := saved.Game
	rules := game.Rules()
	language := a.languageOf(rules.Board())
	if !a.json {
		name := cmp.Or(rules.Board().Name(), narration.Board(rules.Board()))
		a.notef("%s; %s; seed %d", name, houserule.Summary(rules.Variant()), game.Seed())
	}
	played, stop := a.tellEvents(events, rules)
	var saveErr error
	var kept string
	if out != nil {
		kept, saveErr = saveGame(out, saved.Write)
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
		a.notef("stopped at the turn limit of %s, so the game is still IN_PROGRESS; raise --max-turns to go on",
			words.Count(f.maxTurns, "turn"))
	case errors.Is(stop, snakes.ErrOutOfRolls):
		a.notef("the rolls have run out, so the game is still IN_PROGRESS")
	}
	if kept != "" {
		a.notef("%s", kept)
	}
	isInFile := out != nil && out.stream == nil && saveErr == nil
	switch {
	case out == nil && f.resume.path != "" && played:
		a.notef("these turns are not saved, so %s is as it was; to keep them, add --save %[1]s", forShell(f.resume.path))
	case isInFile && game.State() == snakes.InProgress:
		a.notef("%s", howToResume(out.path, narration.English))
	}
	if saveErr == nil && errors.Is(stop, context.Canceled) {
		return stop
	}
	return saveErr
}

// tellEvents plays the events, a line to each unless JSON is wanted. It returns whether there were any, and what stopped them.
func (a *app) tellEvents(events iter.Seq2[snakes.Event, error], rules *snakes.Rules) (played bool, stop error) {
	language := a.languageOf(rules.Board())
	for event, err := range events {
		if err != nil {
			return played, err
		}
		played = true
		if a.json {
			continue
		}
		if _, err := io.WriteString(a.text, language.EventWithLabels(event, rules)+"\n"); err != nil {
			return played, err
		}
	}
	return played, nil
}
