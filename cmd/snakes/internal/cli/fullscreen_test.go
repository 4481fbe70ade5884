package cli

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/snakes/snakes/cmd/snakes/internal/tui"
	"github.com/snakes/snakes/internal/testkit"
)

func openFullScreen(t *testing.T, line string) (tui.Config, error) {
	t.Helper()
	a := &app{out: bufio.NewWriter(io.Discard), notes: io.Discard}
	cmd, flags, err := a.root(io.Discard).Find(strings.Fields(line))
	testkit.Must(t, err)
	testkit.Must(t, cmd.ParseFlags(flags))
	cmd.SetContext(t.Context())
	return a.openMatch(cmd, cmd.Flags().Args(), &playFlags{})
}

func TestWhatTheFullScreenOpensWith(t *testing.T) {
	seeds := map[uint64]bool{}
	for line, want := range map[string][]any{
		"play":                        {true, true, "Player 2", false, 0},
		"play mini":                   {true, false, "Player 2", false, 0},
		"play --capture":              {true, false, "Player 2", false, 0},
		"play --positions 0,9":        {false, false, "Player 2", false, 9},
		"play --players Ada,Computer": {false, false, "Computer", true, 0},
	} {
		config, err := openFullScreen(t, line)
		testkit.Must(t, err)
		second := config.Match.Players()[1]
		testkit.Equal(t, line, []any{config.Unnamed, config.AskNames, second.Name, second.Computer, second.Position}, want)
		seeds[config.Match.Game().Seed()] = true
	}
	testkit.Equal(t, "different seeds", len(seeds), 5)

	_, err := openFullScreen(t, "play --players Ada")
	testkit.Fails(t, err, nil, "--solo")
}
