package cli

import (
	_ "embed" // for the notices

	"github.com/spf13/cobra"
)

// notices is written by .ci/notices.
//
//go:embed notices.txt
var notices string

func (a *app) licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Print the licences of all that is built into this program",
		Args:    cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			if a.json {
				return a.printJSON(map[string]string{"notices": notices})
			}
			a.printf("%s", notices)
			return nil
		}),
	}
}
