//go:build unix

package tui

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
)

// suspend stands in for tea.Suspend, which waits for ever where no shell with job control
// started the program: the system then drops the signal to stop, and none comes to go on.
func suspend() tea.Cmd {
	return tea.Exec(stop{}, func(err error) tea.Msg { return resumed{wasStopped: err == nil} })
}

// stop runs while the terminal is put back as it was.
type stop struct{}

func (stop) Run() error {
	const waits, wait = 20, 10 * time.Millisecond // short ones, as the time spent stopped uses up one of them
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	err := syscall.Kill(0, syscall.SIGTSTP)
	for range waits {
		select {
		case <-continued:
			return nil
		case <-time.After(wait):
		}
	}
	return errors.Join(errors.New("the program was not stopped"), err)
}

func (stop) SetStdin(io.Reader)  {}
func (stop) SetStdout(io.Writer) {}
func (stop) SetStderr(io.Writer) {}
