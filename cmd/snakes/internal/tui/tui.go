// Package tui is the full-screen game: the keys, the drawing and the timing. Package host
// runs the game, as it would for any other program.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes/host"
)

// Config says what to play.
type Config struct {
	Match    *host.Match // started, and with its history
	Unnamed  bool        // nobody has named the players, so that may be done until the first turn
	AskNames bool        // and it is offered at once
	MaxTurns int         // the most turns that it plays by itself in a row
	Notice   string      // shown until the first turn

	// Save writes the game to Path after every change, once there is one. What it notes is shown.
	Save func(match *host.Match, path string) (note string, err error)
	Path string
}

// Run shows the game until the players leave, and puts the terminal back as it was.
// It returns the match that was played last. Ctrl-C gives context.Canceled.
func Run(ctx context.Context, config Config, in io.Reader, out io.Writer) (*host.Match, error) {
	m := newModel(ctx, config)
	defer func() { m.odds.stop() }()
	program := tea.NewProgram(m,
		tea.WithContext(ctx),
		tea.WithoutSignalHandler(), // signals cancel the context, which ends the program
		tea.WithInput(in),
		tea.WithOutput(out),
		tea.WithEnvironment(withNoColor(os.Environ())),
	)
	_, err := program.Run()
	if m.interrupted || errors.Is(ctx.Err(), context.Canceled) {
		return m.Match, context.Canceled
	}
	return m.Match, err
}

// withNoColor spells NO_COLOR as the screen's library needs it. By the convention,
// any value that is not empty turns colour off.
func withNoColor(environment []string) []string {
	for i, setting := range environment {
		value, isNoColor := strings.CutPrefix(setting, "NO_COLOR=")
		if isNoColor && value != "" {
			environment[i] = "NO_COLOR=1"
		}
	}
	return environment
}
