package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

// A setup is a board file with the flags applied, checked.
type setup struct {
	from    *snakes.Game // set where figures are not from the start
	file    *boardfile.File
	rules   *snakes.Rules
	source  string // what the user called it
	players []string
}

// load reads the BOARD argument, and tells of what was ignored in it.
func (a *app) load(cmd *cobra.Command, args []string) (*setup, error) {
	if err := applyRules(cmd, &snakes.Variant{}); err != nil { // wrong usage comes before any work
		return nil, err
	}
	if changed(cmd, "size") && a.size == 0 {
		return nil, errors.New("--size 0 is too small: a board has at least 2 cells")
	}
	file, err := abandon.OnCancel(cmd.Context(), func() (*boardfile.File, error) { return a.read(cmd, args) })
	if err != nil {
		return nil, err
	}
	s := &setup{file: file}
	switch {
	case len(args) == 1 && args[0] == "-":
		s.source = "standard input"
	case len(args) > 0:
		s.source = strings.Join(args, " with ")
		if isBuiltin(args[0]) && exists(args[0]) {
			a.notef("using the built-in board %s; for the file of that name, write ./%[1]s", args[0])
		}
	case changed(cmd, "size"):
		s.source = "plain board"
		a.notef("with --size and no board, this is a plain board of %s, with no snakes or ladders", words.Count(a.size, "cell"))
	}
	a.tellOfReading(s.file)

	if err := applyRules(cmd, &s.file.Variant); err != nil {
		return nil, err
	}
	if err := a.seat(cmd, s); err != nil {
		return nil, err
	}
	s.rules, err = abandon.OnCancel(cmd.Context(), s.file.Rules)
	return s, blameFlag(cmd, err)
}

// blameFlag names the flag in the error of a rule that was given as one.
func blameFlag(cmd *cobra.Command, err error) error {
	bad, isOfRule := errors.AsType[*snakes.RuleError](err)
	if !isOfRule {
		return err
	}
	flag := houserule.Find(bad.Key).Flag()
	if !changed(cmd, flag) {
		return err
	}
	return fmt.Errorf("--%s: %w", flag, bad)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (a *app) tellOfReading(file *boardfile.File) {
	for _, warning := range file.Warnings {
		a.notef("warning: %s", warning)
	}
	for _, note := range file.Notes {
		a.notef("note: %s", note)
	}
}

func isBuiltin(name string) bool { return slices.Contains(boardfile.BuiltinNames(), name) }

// boardFiles returns the BOARD arguments that name a file, or standard input.
func boardFiles(args []string) []string { return slices.DeleteFunc(slices.Clone(args), isBuiltin) }

func (a *app) read(cmd *cobra.Command, args []string, more ...boardfile.Edit) (*boardfile.File, error) {
	byFlags := func(layout *snakes.Layout) {
		if changed(cmd, "size") {
			layout.Size = a.size
		}
		if changed(cmd, "allow-first-cell") {
			layout.AllowFirstCell = a.allowFirstCell
		}
		layout.Language = cmp.Or(a.lang.String(), layout.Language)
	}
	edits := append([]boardfile.Edit{byFlags}, more...)
	switch {
	case len(args) == 0 && changed(cmd, "size"):
		board, err := snakes.NewBoard(snakes.Layout{Size: a.size, AllowFirstCell: a.allowFirstCell, Language: a.lang.String()})
		return &boardfile.File{Board: board, Shape: "a plain board"}, err
	case len(args) == 0:
		return boardfile.Builtin(boardfile.BuiltinNames()[0], edits...)
	case isBuiltin(args[0]):
		return boardfile.Builtin(args[0], edits...)
	}
	return a.readFiles(args, edits)
}

// readFiles makes one board of them all.
func (a *app) readFiles(paths []string, edits []boardfile.Edit) (*boardfile.File, error) {
	var sources []boardfile.Source
	for _, path := range paths {
		if path == "-" {
			sources = append(sources, boardfile.Source{Name: "standard input", Reader: a.stdin})
			continue
		}
		file, err := os.Open(path)
		if errors.Is(err, fs.ErrNotExist) {
			builtins := words.List(boardfile.BuiltinNames(), "or")
			return nil, fmt.Errorf("%q is neither a file nor a built-in board: check the path, or use %s", path, builtins)
		}
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // only read from
		sources = append(sources, boardfile.Source{Name: path, Reader: boardfile.InFolder(file, folderOf(path))})
	}
	return boardfile.ReadAll(sources, edits...)
}

// folderOf returns the one in which a file may name pictures. A stream has none.
func folderOf(path string) string {
	info, err := os.Stat(path)
	isStream := path == "-" || strings.HasPrefix(path, "/dev/")
	if isStream || err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return filepath.Dir(path)
}

func (s *setup) name() string { return cmp.Or(s.rules.Board().Name(), words.Safe(s.source)) }

// printRules states the board, the dice and the rules, as figures mean nothing without them.
func (a *app) printRules(s *setup) {
	a.printf("Board: %s; %s\nRules: %s\n", s.name(), narration.Board(s.rules.Board()), houserule.Summary(s.rules.Variant()))
}

// loadMoment reads a board with its head starts, or a saved game.
func (a *app) loadMoment(cmd *cobra.Command, args []string, saved *resumeFlags) (*setup, error) {
	if changed(cmd, "resume") {
		resumed, err := a.resume(cmd, args, saved, nil)
		if err != nil {
			return nil, err
		}
		game := resumed.Game
		return &setup{source: "that of " + saved.path, rules: game.Rules(), players: namesOf(game), from: game}, nil
	}
	s, err := a.load(cmd, args)
	if err == nil && s.file.Positions != nil {
		const solo = true // figures are for one player too
		s.from, err = s.newGame(solo)
	}
	return s, err
}
