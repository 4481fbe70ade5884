package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
)

type playFlags struct {
	auto                bool
	seed                uint64
	rolls, save, resume string
	maxTurns            int

	resumed [sha256.Size]byte // of the file that was resumed
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play a game",
		Long: `Play a game. On a terminal it is a full-screen game for people at one keyboard.
With --auto, --rolls or --json, or with no terminal, it plays by itself, a line
to a turn.`,
		Example: `  snakes play --players Ada,Ben
  snakes play classic --six-again --capture --save game.json
  snakes play --resume game.json
  snakes play demo --auto --seed 7
  snakes play demo --rolls 6,3,1 --json`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(func(cmd *cobra.Command, args []string) error { return a.play(cmd, args, &f) }),
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.auto, "auto", false, "play by itself, a line to a turn")
	addSeedFlag(cmd, &f.seed)
	flags.StringVar(&f.rolls, "rolls", "", "play these dice `totals`, such as 6,3,1, and stop")
	flags.Var(whole(&f.maxTurns, 1_000_000), "max-turns", "stop after this many rolls")
	flags.StringVar(&f.save, "save", "", "save the game to this `file`")
	flags.StringVar(&f.resume, "resume", "", "go on with the game saved in this `file`")
	return cmd
}

func (a *app) play(cmd *cobra.Command, args []string, f *playFlags) error {
	const mostTurnsKept = 10_000_000
	scripted, saving := cmd.Flag("rolls").Changed, cmd.Flag("save").Changed
	fullScreen := !f.auto && !scripted && !a.json && isTerminal(a.stdin) && isTerminal(a.stdout)
	options := []snakes.Option{snakes.WithTurnLimit(f.maxTurns)}
	switch keeping := saving || a.json || fullScreen; {
	case f.maxTurns < 0:
		return usagef("--max-turns cannot be %d: give 0 or more", f.maxTurns)
	case !keeping:
		options = append(options, snakes.WithoutHistory())
	case f.maxTurns > mostTurnsKept:
		return fmt.Errorf("--max-turns %d is past the limit of 10,000,000 for a game whose turns are kept: use fewer, or --auto alone", f.maxTurns)
	}
	game, err := a.openGame(cmd, args, f, options)
	if err != nil {
		return err
	}
	save, err := a.saveOutput(cmd, args, f, fullScreen)
	if err != nil {
		return err
	}
	if game.State() == snakes.NotStarted {
		_ = game.Start()
	}
	if fullScreen {
		return a.playFullScreen(cmd.Context(), game, save, f.maxTurns)
	}

	turns := game.Play(cmd.Context())
	if scripted {
		rolls, err := parseRolls(f.rolls, game.Rules().Variant().Dice)
		if err != nil {
			return err
		}
		turns = a.playRolls(game, rolls, f.maxTurns)
	}
	return a.playByItself(game, turns, save, f)
}

func (a *app) openGame(cmd *cobra.Command, args []string, f *playFlags, options []snakes.Option) (*snakes.Game, error) {
	if cmd.Flag("resume").Changed {
		return a.resume(cmd, args, f, options)
	}
	s, err := a.load(cmd, args)
	if err != nil {
		return nil, err
	}
	pickSeed(cmd, &f.seed)
	return snakes.NewGame(s.rules, s.players, append(options, snakes.WithSeed(f.seed))...)
}

func parseRolls(text string, dice snakes.Dice) (rolls []int, _ error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		roll, err := strconv.Atoi(field)
		if err != nil {
			return nil, usagef("--rolls: %.40q is not a roll: give whole numbers with commas between, such as 6,3,1", field)
		}
		if rolls = append(rolls, roll); dice.Chance(roll) == 0 {
			return nil, fmt.Errorf("--rolls: roll %d is %d, which %v cannot show: use its totals, from %d to %d", len(rolls), roll, dice, dice.Min(), dice.Max())
		}
	}
	return rolls, nil
}

// playRolls is like Game.Play, with the given rolls from the present turn on.
func (a *app) playRolls(game *snakes.Game, rolls []int, maxTurns int) iter.Seq2[snakes.Turn, error] {
	return func(yield func(snakes.Turn, error) bool) {
		for played := 0; ; played++ {
			switch left := len(rolls) - played; {
			case game.State() != snakes.InProgress:
				if left > 0 {
					a.notef("the game ended with %s left over", words.Count(left, "roll"))
				}
			case left == 0:
				yield(snakes.Turn{}, snakes.ErrOutOfRolls)
			case played == maxTurns:
				yield(snakes.Turn{}, snakes.ErrTurnLimit)
			case yield(game.PlayRoll(rolls[played])):
				continue
			}
			return
		}
	}
}

// playByItself tells the game. However that stops, the game is still saved.
func (a *app) playByItself(game *snakes.Game, turns iter.Seq2[snakes.Turn, error], save *output, f *playFlags) error {
	rules, before := game.Rules(), game.Turns()
	if !a.json {
		name := rules.Board().Name()
		if name == "" {
			name = words.Board(rules.Board())
		}
		a.notef("%s; %s; seed %d", name, houserule.Summary(rules.Variant()), game.Seed())
	}
	var stop error
	for turn, err := range turns {
		if stop = err; err == nil && !a.json {
			_, stop = io.WriteString(a.text, words.Turn(turn, rules)+"\n")
		}
		if stop != nil {
			break
		}
	}
	var saveErr error
	var kept string
	if save != nil {
		kept, saveErr = saveGame(save, game)
	}
	if a.json {
		a.printGame(game)
	} else {
		for _, line := range words.Ending(game) {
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
	case save == nil && f.resume != "" && game.Turns() > before:
		a.notef("these turns are not saved, so %s is as it was; to keep them, add --save %[1]s", forShell(f.resume))
	case save != nil && save.stream == nil && saveErr == nil && game.State() == snakes.InProgress:
		a.notef("%s", howToResume(save.path))
	}
	if saveErr == nil && errors.Is(stop, context.Canceled) {
		return stop
	}
	return saveErr
}
