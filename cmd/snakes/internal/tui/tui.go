// Package tui is the full-screen game. It uses the engine as any other program
// would, and holds no rule of its own.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
)

// Config says what to play.
type Config struct {
	Game     *snakes.Game // started, and with its history
	MaxTurns int          // the most turns that it plays by itself in a row
	Notice   string       // shown until the first turn

	// Save writes the game to Path after every change, once there is one. What it notes is shown.
	Save func(path string) (note string, err error)
	Path string
}

// Run shows the game until the players leave, and puts the terminal back as it was.
// Ctrl-C gives context.Canceled.
func Run(ctx context.Context, config Config, in io.Reader, out io.Writer) error {
	m := newModel(ctx, config)
	defer func() { m.stopOdds() }()
	// Signals cancel the context, which ends the program.
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler(),
		tea.WithEnvironment(withNoColor(os.Environ()))).Run()
	if m.interrupted || errors.Is(ctx.Err(), context.Canceled) {
		return context.Canceled
	}
	return err
}

// withNoColor spells NO_COLOR as the screen's library needs it. By the convention,
// any value that is not empty turns colour off.
func withNoColor(environment []string) []string {
	for i, setting := range environment {
		if value, ok := strings.CutPrefix(setting, "NO_COLOR="); ok && value != "" {
			environment[i] = "NO_COLOR=1"
		}
	}
	return environment
}
