package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/cmd/snakes/internal/tui"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

func parse(t *testing.T, line string) (*app, *cobra.Command) {
	t.Helper()
	a := &app{stdout: io.Discard, out: bufio.NewWriter(io.Discard), notes: io.Discard, text: io.Discard}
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

// A typist does something just before each of its keys is read.
type typist struct {
	before func()
	keys   io.Reader
}

func (t typist) Read(p []byte) (int, error) {
	t.before()
	return t.keys.Read(p)
}

func TestTheFullScreenTellsOfItsSavesAfterwards(t *testing.T) {
	t.Chdir(testkit.WriteFiles(t, t.TempDir(), map[string]string{"room/notes.txt": ""}))
	var notes strings.Builder
	play := func(path string, keys io.Reader) error {
		a, cmd := parse(t, "play --save "+path)
		a.stdin = keys
		a.notes = &notes
		return a.playFullScreen(cmd, nil, &playFlags{save: path})
	}
	testkit.Fails(t, play("-", nil), nil, "cannot be saved to -")
	testkit.Fails(t, play("g.json", strings.NewReader("\x03")), context.Canceled)
	testkit.Must(t, play("g.json", strings.NewReader("q")))
	testkit.Equal(t, "notes", notes.String(), "snakes: what was in g.json is kept as g.json.bak\n")

	removeFolder := func() { _ = os.RemoveAll("room") }
	err := play("room/g.json", typist{before: removeFolder, keys: strings.NewReader(" qy")})
	testkit.Fails(t, err, os.ErrNotExist, "the last turns are not saved")
}

func TestASaveMovesOnlyToAFileThatCanBeWritten(t *testing.T) {
	t.Chdir(testkit.WriteFiles(t, t.TempDir(), map[string]string{"board.yaml": "size: 9", "notes.txt": "Buy dice"}))
	config, err := openFullScreen(t, "play")
	testkit.Must(t, err)
	a, _ := parse(t, "play")
	saves := &saver{app: a, inputs: []string{"board.yaml"}}
	for _, path := range []string{"first.json", "second.json"} {
		_, err = saves.save(config.Match, path)
		testkit.Must(t, errors.Join(err, saves.err))
		testkit.Equal(t, path+" exists", exists(path), true)
	}
	for path, cause := range map[string]string{"-": "is the screen", "board.yaml": "also what this command reads", "notes.txt": "notes.txt"} {
		_, err = saves.save(config.Match, path)
		testkit.Fails(t, err, nil, cause)
	}
	testkit.Equal(t, "the file, and its error", []any{saves.out.path, saves.err}, []any{"second.json", nil})
}

func TestTheFullScreenSpeaksTheFlagsLanguage(t *testing.T) {
	t.Chdir(t.TempDir())
	run := func(line string, flags playFlags) string {
		var printed strings.Builder
		a, cmd := parse(t, line)
		a.stdin = strings.NewReader("q")
		a.text = &printed
		testkit.Must(t, a.playFullScreen(cmd, nil, &flags))
		return printed.String()
	}
	run("play --seed 7 --save g.json", playFlags{seed: 7, save: "g.json"})
	parting := run("play --resume g.json --seed 7 --lang es", playFlags{seed: 7, resume: resumeFlags{path: "g.json"}})
	testkit.Equal(t, "the parting", parting, howToResume("g.json", "es")+"\n")
}
