package cli

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/cmd/snakes/internal/tui"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func parse(t *testing.T, line string) (*app, *cobra.Command) {
	t.Helper()
	a := &app{stdout: io.Discard, out: bufio.NewWriter(io.Discard), notes: io.Discard}
	cmd, flags, err := a.root(io.Discard).Find(strings.Fields(line))
	testkit.Must(t, err)
	testkit.Must(t, cmd.ParseFlags(flags))
	cmd.SetContext(t.Context())
	return a, cmd
}

func openFullScreen(t *testing.T, line string) (tui.Config, error) {
	t.Helper()
	a, cmd := parse(t, line)
	return a.openMatch(cmd, cmd.Flags().Args(), &playFlags{})
}

func TestTheFullScreenSavesAndSaysHowToGoOn(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		line, keys, parting string
		flags               playFlags
	}{
		{"play --seed 7", " qy", "The game was not saved. The same rolls come again with --seed 7.\n", playFlags{seed: 7}},
		{"play --positions 99,0 --save g.json", "2\rq", howToResume("g.json", narration.English) + "\n", playFlags{save: "g.json"}},
		{"play --resume g.json", "u1\rq", "Player 1 won the game\n", playFlags{resume: resumeFlags{path: "g.json"}}},
	} {
		var printed strings.Builder
		a, cmd := parse(t, test.line)
		a.stdin, a.text = strings.NewReader(test.keys), &printed
		testkit.Must(t, a.playFullScreen(cmd, nil, &test.flags))
		testkit.Equal(t, test.line, printed.String(), test.parting)
	}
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
