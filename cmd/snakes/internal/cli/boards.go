package cli

import (
	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/narration"
)

func (a *app) boardsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "boards",
		Short:   "List the built-in boards",
		Example: "  snakes boards\n  snakes check mini --json > mine.json    # a copy to edit",
		Args:    cobra.NoArgs,
		RunE:    work(a.boards),
	}
}

func (a *app) boards(cmd *cobra.Command, _ []string) error {
	if err := applyRules(cmd, &snakes.Variant{}); err != nil {
		return err
	}
	type entry struct {
		Name string `json:"name"`
		Size int    `json:"size"`
	}
	var entries []entry
	for _, name := range boardfile.BuiltinNames() {
		file, err := boardfile.Builtin(name)
		if err != nil {
			return err
		}
		entries = append(entries, entry{Name: name, Size: file.Board.Size()})
		if !a.json {
			a.printf("%-9s %s\n", name, narration.Board(file.Board))
		}
	}
	if a.json {
		return a.printJSON(map[string]any{"boards": entries})
	}
	return nil
}
