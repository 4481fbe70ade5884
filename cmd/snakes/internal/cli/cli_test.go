package cli_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/cmd/snakes/internal/cli"
	"github.com/snakes/snakes/internal/testkit"
)

func Example() {
	cli.Run(context.Background(), strings.Fields("play demo --players Ada,Ben --rolls 6,3"), nil, os.Stdout, io.Discard)
	// Output:
	// Ada rolled 6, climbed the ladder at 6 and moved to 45
	// Ben rolled 3 and moved to 3
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAGameIsSavedHoweverItStops(t *testing.T) {
	for name, c := range map[string]struct {
		err    error
		status int
	}{"Ctrl-C": {nil, 130}, "a closed pipe": {syscall.EPIPE, 0}, "a full disk": {syscall.ENOSPC, 1}} {
		ctx, cancel := context.WithCancel(t.Context())
		path := filepath.Join(t.TempDir(), "game.json")
		status := cli.Run(ctx, []string{"play", "--size", "9000", "--save", path}, nil, writerFunc(func(p []byte) (int, error) {
			if c.err != nil {
				return 0, c.err
			}
			cancel()
			return len(p), nil
		}), io.Discard)
		cancel()
		game, err := boardfile.LoadGame(path)
		testkit.Must(t, err)
		testkit.Equal(t, name, []any{status, game.State().String(), game.Turns() > 0}, []any{c.status, "IN_PROGRESS", true})
	}
}

func TestASignalEndsACommandWhoseOutputIsBlocked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.json")
	for _, args := range [][]string{{"play", "--save", path}, {"analyze", "--cells"}, {"--help"}} {
		ctx, cancel := context.WithCancel(t.Context())
		pager := writerFunc(func([]byte) (int, error) {
			cancel()
			<-t.Context().Done()
			return 0, io.ErrClosedPipe
		})
		testkit.Equal(t, "status", cli.Run(ctx, args, nil, pager, pager), 130)
		cancel()
	}
	_, err := boardfile.LoadGame(path)
	testkit.Must(t, err)
}

func TestCtrlCWhileWaitingForInput(t *testing.T) {
	silent, typist := io.Pipe()
	defer typist.Close() //nolint:errcheck // a pipe always closes
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = typist.Write([]byte("snakes:")) // returns once the command is reading
		cancel()
	}()
	testkit.Equal(t, "status", cli.Run(ctx, []string{"check", "-"}, silent, io.Discard, io.Discard), 130)
}

// lateCancel is a context that is cancelled once it has been asked often enough.
type lateCancel struct {
	context.Context
	asked int
}

func (c *lateCancel) Err() error {
	if c.asked++; c.asked > 5000 {
		return context.Canceled
	}
	return nil
}

func TestCtrlCGivesPartialFigures(t *testing.T) {
	var out bytes.Buffer
	status := cli.Run(&lateCancel{Context: t.Context()}, strings.Fields("simulate --games 1e12 --workers 1 --json"), nil, &out, io.Discard)
	var result struct {
		Games   int64
		Partial bool
		Wins    []int64
	}
	testkit.Must(t, json.Unmarshal(out.Bytes(), &result))
	testkit.Equal(t, "result", []any{status, result.Partial, result.Games > 0, result.Wins[0] + result.Wins[1]}, []any{130, true, true, result.Games})
}
