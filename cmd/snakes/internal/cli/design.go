package cli

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"

	"github.com/snakes/snakes/narration"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/houserule"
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
		Long: `Make a board with so many snakes and ladders, whose exact mean length meets a
target. With no target, it makes a board of ordinary length. It prints the board
file, or writes it to -o.`,
		Example: `  snakes design --size 50 --snakes 4 --ladders 4 --players 4 --minutes 10 -o lesson.yaml
  snakes design --turns 25 --dice 2d6 --overshoot bounce --seed 1`,
		Args: cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error { return a.design(cmd, &f) }),
	}
	flags := cmd.Flags()
	flags.Var(whole(&f.order.Columns, 0), "columns", "the cells in a row (default: so many as fill the rows)")
	flags.Var(whole(&f.snakes, 0), "snakes", "how many snakes (default: to suit the size)")
	flags.Var(whole(&f.ladders, 0), "ladders", "how many ladders (default: to suit the size)")
	flags.Float64Var(&f.order.Turns, "turns", 0, "aim at this mean number of `rolls` for a lone player")
	flags.Float64Var(&f.order.Minutes, "minutes", 0, "aim at a whole game of this many `minutes` on average")
	addSecondsFlag(cmd, &f.order.SecondsPerTurn)
	flags.Float64Var(&f.order.Tolerance, "tolerance", 0.1, "the `amount` by which the mean may miss the target")
	flags.BoolVar(&f.order.AllowCrossings, "allow-crossings", false, "lift the limits on looks")
	addSeedFlag(cmd, &f.order.Seed)
	flags.DurationVar(&f.order.Timeout, "timeout", 10*time.Second, "give up after this long")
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
	if _, unmet := errors.AsType[*design.UnmetError](err); unmet {
		return fmt.Errorf("%w (seed %d)", err, f.order.Seed)
	} else if err != nil {
		return err
	}

	if !changed(cmd, "players") {
		players = nil
	}
	file := designedFile(result, players, f.order.SecondsPerTurn)
	summary := summarise(result, f.order)
	if out != nil {
		if err := a.writeFile(out, boardText(file, summary, strings.EqualFold(filepath.Ext(f.output), ".json"))); err != nil {
			return err
		}
		summary = append(summary, "Wrote "+f.output+". To print it: snakes draw "+forShell(f.output)+" -o board.pdf")
	}
	if a.json || out == nil {
		a.printf("%s", boardText(file, summary, a.json))
	}
	if a.json || out == nil && !isTerminal(a.stdout) {
		a.tell(strings.Join(summary, "\n"))
	} else if out != nil {
		a.printf("%s\n", words.Safe(strings.Join(summary, "\n")))
	}
	return nil
}

func (a *app) completeOrder(cmd *cobra.Command, f *designFlags) (players []string, err error) {
	if err := errors.Join(applyRules(cmd, &f.order.Variant), mustBePositive(cmd, "size", "columns", "turns", "minutes", "seconds-per-turn", "tolerance", "timeout")); err != nil {
		return nil, err
	}
	if changed(cmd, "snakes") {
		f.order.Snakes = &f.snakes
	}
	if changed(cmd, "ladders") {
		f.order.Ladders = &f.ladders
	}
	pickSeed(cmd, &f.order.Seed)
	players, err = a.playerNames(cmd, words.PlayerNames(2))
	a.warnOfNames(players, 0)
	f.order.Size, f.order.AllowFirstCell, f.order.Players = a.size, a.allowFirstCell, len(players)
	return players, err
}

// boardOutput returns nil for standard output. It keeps a new design from replacing
// the questions typed into an old one.
func (a *app) boardOutput(path string) (*output, error) {
	if _, err := picture.FormatOf(path); err == nil {
		return nil, usagef("design writes a board file, not a picture: use -o board.yaml, and then snakes draw board.yaml -o %s", path)
	}
	out, err := a.newOutput(path, isUnedited)
	switch {
	case err != nil, out.stream == a.out:
		return nil, err
	case out.stream != nil:
		return out, nil
	}
	if old, err := boardfile.Load(path); err == nil && len(old.Board.Layout().Labels) > 0 {
		return nil, fmt.Errorf("%s holds labels that would be lost: choose another name, or delete it first", path)
	}
	return out, nil
}

func summarise(result *design.Result, order design.Order) []string {
	decimals := words.Decimals(order.Tolerance)
	lines := []string{
		fmt.Sprintf("%s; %s; seed %d.", narration.Board(result.Rules.Board()), houserule.Summary(order.Variant), order.Seed),
		fmt.Sprintf("A lone player takes %s turns on average.", amount(result.Report.Solo.MeanTurns, decimals)),
	}
	if length := lengthOf(result, decimals); length != "" {
		lines = append(lines, fmt.Sprintf("At %v seconds a turn, a game of %s takes %s.", order.SecondsPerTurn, words.Count(order.Players, "player"), length))
	}
	if game := result.Report.Game; game != nil && game.StalemateProbability > 0 {
		lines = append(lines, fmt.Sprintf("With these dice, %s of games end in a stalemate.", percent(game.StalemateProbability)))
	}
	if result.KinderSize > 0 {
		lines = append(lines, fmt.Sprintf("So long a game makes this board cruel, with many slides. It would be kinder on about %s.", words.Count(result.KinderSize, "cell")))
	}
	return lines
}

// lengthOf tells a game's minutes and how they were found, or nothing if they were not.
func lengthOf(result *design.Result, decimals int) string {
	game := result.Report.Game
	switch {
	case result.Minutes != nil:
		return estimate(*result.Minutes, 1, "") + " minutes on average, by simulation"
	case game == nil || math.IsNaN(game.MeanMinutes):
		return ""
	}
	mean := amount(game.MeanMinutes, decimals) + " minutes on average"
	if result.Rules.Variant().TokensInteract() {
		mean += " by the exact analysis"
	}
	minutes := func(share float64) string {
		return amount(float64(game.Distribution.Quantile(share))*game.MeanMinutes/game.MeanRounds, 0)
	}
	return fmt.Sprintf("%s, and usually %s to %s", mean, minutes(0.1), minutes(0.9))
}

func designedFile(result *design.Result, players []string, seconds float64) *boardfile.File {
	file := &boardfile.File{Board: result.Rules.Board(), Variant: result.Rules.Variant()}
	if len(players) > 1 {
		file.Players = players
	}
	if seconds != usualSeconds {
		file.SecondsPerTurn = seconds
	}
	return file
}

func boardText(file *boardfile.File, summary []string, asJSON bool) []byte {
	var out bytes.Buffer // which never fails
	if asJSON {
		_ = file.WriteJSON(&out)
		return out.Bytes()
	}
	out.WriteString("\n")
	_ = file.WriteYAML(&out)
	if file.Board.Layout().Questions == nil {
		out.WriteString(`
# For a title, or text on a cell, add lines like these without the "# ".
# name: "Our board"
# labels:
#   2: "Name a fruit"
`)
	}
	return withChecksum([]byte("# As designed: "+strings.Join(summary, "\n# ")+"\n"), out.Bytes())
}
