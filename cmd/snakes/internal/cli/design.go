package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/picture"
)

type designFlags struct {
	order           design.Order
	snakes, ladders int
	output          string
}

func (a *app) designCommand() *cobra.Command {
	var f designFlags
	cmd := &cobra.Command{
		Use:   "design",
		Short: "Make a board to order",
		Long: `Make a board whose games last as long as you ask, on average: give --minutes or
--turns. With neither, it makes a board of ordinary length. It prints the board's
file, or writes it to -o.`,
		Example: `  snakes design --size 50 --snakes 4 --ladders 4 --players 4 --minutes 10 -o lesson.yaml
  snakes design --turns 25 --dice 2d6 --overshoot bounce --seed 1`,
		Args: cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error { return a.design(cmd, &f) }),
	}
	flags := cmd.Flags()
	flags.Var(whole(&f.order.Columns, 0), "columns", "the cells in a row (default: a number that makes every row full)")
	flags.Var(whole(&f.snakes, 0), "snakes", "how many snakes (default: to suit the size)")
	flags.Var(whole(&f.ladders, 0), "ladders", "how many ladders (default: to suit the size)")
	flags.Float64Var(&f.order.Turns, "turns", 0, "aim at this mean number of `rolls` for a lone player")
	flags.Float64Var(&f.order.Minutes, "minutes", 0, "aim at a whole game of this many `minutes` on average")
	addSecondsFlag(cmd, &f.order.SecondsPerTurn)
	flags.Float64Var(&f.order.Tolerance, "tolerance", defaults.DesignTolerance, "the `amount` by which the mean may miss --turns or --minutes")
	flags.BoolVar(&f.order.AllowCrossings, "allow-crossings", false,
		"allow an untidy board, where snakes and ladders may cross, bunch up or be very short")
	addSeedFlag(cmd, &f.order.Seed)
	flags.DurationVar(&f.order.Timeout, "timeout", 0, "give up after this `time`, such as 30s or 2m (default 10s)")
	flags.StringVarP(&f.output, "output", "o", "", "write the board to this `file`: YAML, or JSON if it ends in .json; - is standard output")
	cmd.MarkFlagsMutuallyExclusive("turns", "minutes")
	return cmd
}

func (a *app) design(cmd *cobra.Command, f *designFlags) error {
	players, err := a.completeOrder(cmd, f)
	if err != nil {
		return err
	}
	var out *output // nil for standard output
	if changed(cmd, "output") {
		if out, err = a.boardOutput(f.output); err != nil {
			return err
		}
	}
	result, err := design.Board(cmd.Context(), f.order)
	_, isUnmet := errors.AsType[*design.UnmetError](err)
	if isUnmet {
		return fmt.Errorf("%w (seed %d)", err, f.order.Seed)
	}
	if err != nil {
		return err
	}

	if !changed(cmd, "players") {
		players = nil
	}
	file := designedFile(result, players, f.order.SecondsPerTurn)
	summary := summarise(result, f.order)
	if out != nil {
		if err := a.writeBoard(out, file, summary); err != nil {
			return err
		}
		summary = append(summary, "Wrote "+f.output+". To print it: snakes draw "+forShell(f.output)+" -o board.pdf")
	}
	told := strings.Join(summary, "\n")
	switch {
	case a.json:
		a.printf("%s", boardJSON(file))
		a.tell(told)
	case out != nil:
		a.printf("%s\n", words.Safe(told))
	default:
		a.printf("%s", boardYAML(file, summary))
		if !isTerminal(a.stdout) { // where the file's own remark shows it
			a.tell(told)
		}
	}
	return nil
}

func (a *app) completeOrder(cmd *cobra.Command, f *designFlags) (players []string, err error) {
	badRule := applyRules(cmd, &f.order.Variant)
	badNumber := mustBePositive(cmd, "size", "columns", "turns", "minutes", "seconds-per-turn", "tolerance", "timeout")
	if err := errors.Join(badRule, badNumber); err != nil {
		return nil, err
	}
	if changed(cmd, "snakes") {
		f.order.Snakes = &f.snakes
	}
	if changed(cmd, "ladders") {
		f.order.Ladders = &f.ladders
	}
	pickSeed(cmd, &f.order.Seed)
	players, err = a.playerNames(cmd, words.PlayerNames(defaults.Players))
	a.warnOfNames(players, 0)
	f.order.Size = a.size
	f.order.AllowFirstCell = a.allowFirstCell
	f.order.Players = len(players)
	return players, err
}

// boardOutput returns nil for standard output. It keeps a new design from replacing
// the questions typed into an old one.
func (a *app) boardOutput(path string) (*output, error) {
	_, notPicture := picture.FormatOf(path)
	if notPicture == nil {
		return nil, usagef("design writes a board file, not a picture: use -o board.yaml, and then snakes draw board.yaml -o %s", path)
	}
	out, err := a.newOutput(path, isUnedited)
	switch {
	case err != nil, out.stream == a.out:
		return nil, err
	case out.stream != nil:
		return out, nil
	}
	old, err := boardfile.Load(path)
	if err == nil && len(old.Board.Layout().Labels) > 0 {
		return nil, fmt.Errorf("%s holds labels that would be lost: choose another name, or delete it first", path)
	}
	return out, nil
}
