package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// mendUsageErrors makes cobra's own commands and flags report wrong usage as ours do.
func mendUsageErrors(root *cobra.Command) {
	root.SetFlagErrorFunc(inOurWords)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = knownTopic
		case "completion": // cobra checks the arguments only of a command that runs
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

func knownTopic(help *cobra.Command, args []string) error {
	_, rest, err := help.Root().Find(args)
	if err != nil || len(rest) > 0 {
		return fmt.Errorf("there is no help on %q: run 'snakes help' for the commands", strings.Join(args, " "))
	}
	return nil
}

func inOurWords(_ *cobra.Command, err error) error {
	bad, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	name := bad.GetFlag().Name
	advice := bad.Unwrap().Error()
	switch bad.GetFlag().Value.Type() {
	case "bool":
		advice = fmt.Sprintf("it is a switch, so write --%s alone, or --%[1]s=false", name)
	case "float64":
		advice = "write a number, such as 10 or 2.5"
	case "duration":
		advice = "write a time with its unit, such as 10s or 2m"
	}
	return fmt.Errorf("--%s cannot be %.40q: %s", name, bad.GetValue(), advice)
}
