// Package tui is the full-screen game. It uses the engine as any other program
// would, and holds no rule of its own.
package tui

import (
	"context"
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
)

// Config says what to play.
type Config struct {
	Game     *snakes.Game // started, and with its history
	MaxTurns int          // the most turns that it plays by itself in a row
	Notice   string       // shown until the first turn

	// Save is called after every change to the game. What it notes is shown.
	Save func() (note string, err error)
}

// Run shows the game until the players leave, and puts the terminal back as it was.
// Ctrl-C gives context.Canceled.
func Run(ctx context.Context, config Config, in io.Reader, out io.Writer) error {
	m := newModel(ctx, config)
	defer func() { m.stopOdds() }()
	// Signals cancel the context, which ends the program.
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler()).Run()
	if m.interrupted || errors.Is(ctx.Err(), context.Canceled) {
		return context.Canceled
	}
	return err
}
