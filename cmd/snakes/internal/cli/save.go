package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
)

// saveOutput returns where a game is to be saved, or nil. Only the full-screen game
// goes on saving to the file that it resumed.
func (a *app) saveOutput(cmd *cobra.Command, args []string, f *playFlags, fullScreen bool) (*output, error) {
	path := f.save
	if !cmd.Flag("save").Changed {
		if path = f.resume; !fullScreen || path == "" {
			return nil, nil
		}
	}
	if path == "-" && path == f.resume {
		path = "./-"
	}
	o, err := a.newOutput(path, isGameOver, boardFiles(args)...)
	switch {
	case err != nil:
		return nil, err
	case o.stream == nil:
		if f.resume != "" && samePlace(path, f.resume) {
			o.own = f.resumed
		}
		return o, boardfile.CanSave(path)
	case fullScreen:
		return nil, usagef("the full-screen game cannot be saved to %s: name a file, or add --auto", path)
	}
	return o, a.yieldTo(o)
}

func isGameOver(save []byte) bool {
	var game struct{ State string }
	return json.Unmarshal(save, &game) == nil && (game.State == snakes.Finished.String() || game.State == snakes.Stalemate.String())
}

// saveGame returns a note if an old file was kept.
func saveGame(o *output, game *snakes.Game) (note string, _ error) {
	var data bytes.Buffer
	if err := boardfile.WriteGame(&data, game); err != nil {
		return "", fmt.Errorf("cannot save to %s: %w", o.path, err)
	}
	return o.write(data.Bytes())
}

var plainPath = regexp.MustCompile(`^[\pL\pN_./:\\-]+$`)

// forShell quotes a path if a shell needs that.
func forShell(path string) string {
	if plainPath.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

func howToResume(path string) string {
	return "The game is saved. To go on with it: snakes play --resume " + forShell(path)
}
