package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/luck"
)

// shared holds the flags of every command. The house rules are read by name.
type shared struct {
	json           bool
	size           int
	allowFirstCell bool
	players        string

	// Only some commands have these.
	positions string
	solo      bool
}

// changed reports whether a flag was given. The command need not have it.
func changed(cmd *cobra.Command, name string) bool { return cmd.Flags().Changed(name) }

func (a *app) addSharedFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.SortFlags = false
	flags.BoolVar(&a.json, "json", false, "print the result as one JSON object")
	flags.StringVar(&a.players, "players", "", "the players' `names` (Ada,Ben) or how many (default: as in the board's file, or 2)")
	flags.Var(whole(&a.size, 0), "size", "the number of `cells` on the board")
	flags.BoolVar(&a.allowFirstCell, "allow-first-cell", false, "let a ladder or another entity start on cell 1")
	for _, rule := range houserule.All() {
		if rule.Switch {
			flags.Bool(rule.Flag(), false, rule.Usage)
		} else {
			flags.String(rule.Flag(), "", rule.Usage)
			complete(root, rule.Flag(), rule.Choices...)
		}
	}
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func completeBoard(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, name := range boardfile.BuiltinNames() {
		if strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// oneBoard allows several arguments only if all are files, which then make one board.
func oneBoard(_ *cobra.Command, args []string) error {
	if len(args) <= 1 {
		return nil
	}
	for _, arg := range args {
		isFile := exists(arg) && !isBuiltin(arg)
		if !isFile && arg != "-" {
			return fmt.Errorf("%q is not a file, so %q do not make one board; "+
				"names take commas (--players Ada,Ben) and switches an = (--chain=false)", arg, args)
		}
	}
	return nil
}

// applyRules sets the house rules that have been given as flags.
func applyRules(cmd *cobra.Command, variant *snakes.Variant) error {
	for _, rule := range houserule.All() {
		flag := cmd.Flag(rule.Flag())
		if !flag.Changed {
			continue
		}
		err := rule.Set(variant, flag.Value.String())
		if errors.Is(err, snakes.ErrLimit) {
			return fmt.Errorf("--%s: %w", flag.Name, err)
		}
		if err != nil {
			return usagef("--%s: %w", flag.Name, err)
		}
	}
	return settleDice(cmd, variant)
}

// settleDice lets either flag for the dice override what a file says by the other key.
func settleDice(cmd *cobra.Command, variant *snakes.Variant) error {
	choosesByFlag := changed(cmd, "choose-dice") && variant.ChooseDice != nil
	switch {
	case choosesByFlag && changed(cmd, "dice"):
		return usagef("--choose-dice takes the place of --dice: give just one of them")
	case choosesByFlag:
		variant.Dice = snakes.Dice{}
	case changed(cmd, "dice"):
		variant.ChooseDice = nil
	}
	return nil
}

// A wholeValue is a flag for a number in decimal. The flag package would read 010 as 8.
type wholeValue[N int | int64 | uint64] struct{ n *N }

func whole[N int | int64 | uint64](n *N, usual N) wholeValue[N] {
	*n = usual
	return wholeValue[N]{n}
}

func (wholeValue[N]) Type() string     { return "N" }
func (v wholeValue[N]) String() string { return fmt.Sprint(*v.n) }

func (v wholeValue[N]) Set(text string) error {
	text = strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	const exponentBits = 5 // enough for any whole number
	digits, exponent, _ := strings.Cut(text, "e")
	zeros, err := strconv.ParseUint(exponent, 10, exponentBits)
	if err == nil { // as in 1e7
		text = digits + strings.Repeat("0", int(zeros))
	}
	var rest string
	scanned, _ := fmt.Sscanf(text, "%d%s", v.n, &rest)
	if scanned != 1 {
		return errors.New("write a whole number in plain digits, and within its limits")
	}
	return nil
}

func addSeedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Var(whole(seed, 0), "seed", "the seed of the random numbers: the same one gives the same result (default: a fresh one)")
}

// pickSeed picks a seed, unless one was given.
func pickSeed(cmd *cobra.Command, seed *uint64) {
	if !changed(cmd, "seed") {
		*seed = luck.FreshSeed()
	}
}

// mustBePositive refuses flags that are given as 0 or less. The library would take 0 for "left out".
func mustBePositive(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		flag := cmd.Flag(name)
		text := flag.Value.String()
		if flag.Changed && !isPositive(text) {
			return usagef("--%s cannot be %s: give a positive value", name, text)
		}
	}
	return nil
}

// isPositive takes a number or a time, as a flag prints it.
func isPositive(text string) bool {
	duration, err := time.ParseDuration(text)
	if err == nil {
		return duration > 0
	}
	number, _ := strconv.ParseFloat(text, 64)
	return number > 0
}
