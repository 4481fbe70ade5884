// Package cli is the snakes command: flags in, text and JSON out. It holds no rules
// and no mathematics.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/internal/words"
)

// Exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Main runs the command as a process, and returns its exit status.
func Main() int {
	// A closed pipe becomes an error from a write, so that a game is still saved.
	signal.Ignore(syscall.SIGPIPE)
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	if os.Getenv("GOMEMLIMIT") == "" {
		const memoryLimit = 640 << 20 // collect garbage sooner than a gigabyte
		debug.SetMemoryLimit(memoryLimit)
	}
	return Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// An app is one run of the command.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer     // as they were given
	out            *bufio.Writer // over stdout; it keeps its first error for Run to report
	notes          io.Writer     // over stderr
	text           io.Writer     // for what the command prints: out, unless a file is written there
	shared
	lang languageFlag
}

// Run runs the command with the given arguments, and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	direct := &stream{ctx: ctx, to: stdout}
	a := &app{
		stdin:  stdin,
		stdout: stdout,
		stderr: stderr,
		out:    bufio.NewWriter(direct),
		notes:  &stream{ctx: ctx, to: stderr},
	}
	a.text = a.out
	root := a.root(direct)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil for os.Args
	command, err := root.ExecuteContextC(ctx)
	_ = a.out.Flush() // the stream keeps the error
	nothingElseFailed := err == nil || errors.Is(err, direct.err)
	if direct.err != nil && nothingElseFailed {
		err = failure{fmt.Errorf("the output is incomplete: %w", direct.err)}
	}
	return a.finish(command, err)
}

// finish tells of a command's error, if it had one, and returns the exit status.
func (a *app) finish(command *cobra.Command, err error) int {
	_, failed := errors.AsType[failure](err)
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil, isClosedPipe(err):
		return exitDone
	case errors.Is(err, context.Canceled):
		a.notef("interrupted")
		return exitInterrupted
	case misused, !failed:
		a.notef("%v", err)
		a.tell(fmt.Sprintf("Run '%s --help' for usage.", command.CommandPath()))
		return exitUsage
	}
	for line := range strings.Lines(err.Error()) {
		a.notef("%s", strings.TrimSuffix(line, "\n"))
	}
	return exitFailed
}

// A failure is an error from a command's own work. All that cobra reports by itself
// is wrong usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// work marks the errors of a command as failures.
func work(run func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := run(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// root takes an output with no buffer: after a double-click on Windows, cobra prints
// its advice and ends the process.
func (a *app) root(out io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "snakes",
		Short: "Play, analyse, simulate, design and print Snakes and Ladders",
		Long: `Play, analyse, simulate, design and print Snakes and Ladders.

BOARD is a built-in name (see "snakes boards"), a file, or - for standard input.
Left out, it is "standard". Flags for the rules override those in a board's file.
An entity is a snake, a ladder or anything else on a cell that acts on a token.`,
		Example: `  snakes play --players Ada,Ben
  snakes analyze classic
  snakes lesson questions.csv --tables 6 -o lesson.pdf
  snakes design --size 50 --players 4 --minutes 10 -o board.yaml
  snakes draw board.yaml -o board.pdf`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(out)
	root.SetErr(a.notes)
	a.addSharedFlags(root)
	root.AddCommand(
		a.playCommand(), a.boardsCommand(), a.checkCommand(), a.analyzeCommand(), a.simulateCommand(),
		a.designCommand(), a.lessonCommand(), a.questionsCommand(), a.drawCommand(), a.licensesCommand(),
	)
	mendUsageErrors(root)
	return root
}

func version() string {
	const release = "0.3.0"
	info, isKnown := debug.ReadBuildInfo()
	if isKnown && strings.HasPrefix(info.Main.Version, "v") {
		return release + " (module " + info.Main.Version + ")"
	}
	return release
}

func (a *app) printf(format string, args ...any) { _, _ = fmt.Fprintf(a.text, format, args...) }

// tell writes a line to standard error, after all that has been printed.
func (a *app) tell(line string) {
	_ = a.out.Flush()
	_, _ = fmt.Fprintln(a.notes, words.Safe(line))
}

func (a *app) notef(format string, args ...any) { a.tell("snakes: " + fmt.Sprintf(format, args...)) }
