package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/narration"
)

// saveOutput returns where a game is to be saved, or nil. Only the full-screen game
// goes on saving to the file that it resumed.
func (a *app) saveOutput(cmd *cobra.Command, args []string, f *playFlags, fullScreen bool) (*output, error) {
	path := f.save
	if !changed(cmd, "save") {
		path = f.resume.path
		if !fullScreen || path == "" {
			return nil, nil
		}
	}
	if path == "-" && f.resume.path == "-" { // which is a file of that name
		path = "./-"
	}
	o, err := a.newOutput(path, isGameOver, boardFiles(args)...)
	switch {
	case err != nil:
		return nil, err
	case o.stream == nil:
		if f.resume.path != "" && samePlace(path, f.resume.path) {
			o.lastSum = f.resume.sum
		}
		return o, boardfile.CanSave(path)
	case fullScreen:
		return nil, usagef("the full-screen game cannot be saved to %s: name a file, or add --auto", path)
	}
	return o, a.yieldTo(o)
}

// newSaveFile is for a name that is typed during the full-screen game.
func (a *app) newSaveFile(path string, inputs []string) (*output, error) {
	o, err := a.newOutput(path, isGameOver, inputs...)
	if err != nil {
		return nil, err
	}
	if o.stream != nil {
		return nil, fmt.Errorf("%s is the screen: name a file", path)
	}
	return o, boardfile.CanSave(path)
}

func isGameOver(save []byte) bool {
	var game struct{ State string }
	over := []string{snakes.Finished.String(), snakes.Stalemate.String(), snakes.Abandoned.String()}
	return json.Unmarshal(save, &game) == nil && slices.Contains(over, game.State)
}

// saveGame returns a note if an old file was kept.
func saveGame(o *output, write func(io.Writer) error) (note string, _ error) {
	var data bytes.Buffer
	if err := write(&data); err != nil {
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

func howToResume(path string, language narration.Language) string {
	return language.Say("terminal.game_saved", "snakes play --resume "+forShell(path))
}
