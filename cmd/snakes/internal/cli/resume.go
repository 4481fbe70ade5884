package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
)

// resumeFlags name a saved game.
type resumeFlags struct {
	path string
	seed uint64            // as given beside it
	sum  [sha256.Size]byte // of the bytes that were read
}

// resume opens a saved game, with the seats that it must be saved with again.
func (a *app) resume(cmd *cobra.Command, args []string, f *resumeFlags, options []snakes.Option) (*boardfile.Saved, error) {
	read := func(r io.Reader) (*boardfile.Saved, error) { return boardfile.ReadSaved(r, f.path, options...) }
	return resumeAs(a, cmd, args, f, read, func(saved *boardfile.Saved) *snakes.Game { return saved.Game })
}

func (a *app) resumeMatch(cmd *cobra.Command, args []string, f *resumeFlags) (*host.Match, error) {
	read := func(r io.Reader) (*host.Match, error) { return host.Read(r, f.path) }
	return resumeAs(a, cmd, args, f, read, (*host.Match).Game)
}

// resumeAs reads a save. Flags and a board may repeat what it holds, but not contradict it.
func resumeAs[T any](
	a *app, cmd *cobra.Command, args []string, f *resumeFlags,
	read func(io.Reader) (*T, error), gameOf func(*T) *snakes.Game,
) (*T, error) {
	// The board is read first and then let go, as two large ones would not fit in memory.
	board, err := abandon.OnCancel(cmd.Context(), func() (*statedBoard, error) { return a.readStated(cmd, args) })
	if err != nil {
		return nil, err
	}
	opened, err := abandon.OnCancel(cmd.Context(), func() (opened *T, err error) {
		opened, f.sum, err = loadSave(f.path, read)
		return opened, err
	})
	if err != nil {
		return nil, err
	}
	game := gameOf(opened)
	if game == nil {
		return nil, fmt.Errorf("nobody has joined the saved game %s: begin a new game", f.path)
	}
	given, saved, err := a.contradiction(cmd, f, game)
	if err != nil {
		return nil, err
	}
	if given == "" && board != nil {
		given, saved = board.contradiction(game.Rules())
	}
	if given != "" {
		return nil, fmt.Errorf("%s contradicts the saved game %s, which has %s: leave it out, or begin a new game", given, f.path, saved)
	}
	return opened, nil
}

// contradiction returns a flag that the save contradicts and what the save has in its place, or nothing.
func (a *app) contradiction(cmd *cobra.Command, f *resumeFlags, game *snakes.Game) (given, saved string, _ error) {
	flagged := func(name string) string { return "--" + name + "=" + cmd.Flag(name).Value.String() }
	variant := game.Rules().Variant()
	board := game.Rules().Board()
	wanted := variant
	if err := applyRules(cmd, &wanted); err != nil {
		return "", "", err
	}
	if changed(cmd, "six-again") {
		variant = houserule.WithImplied(variant)
	}
	if changed(cmd, "dice") && variant.ChooseDice != nil {
		return flagged("dice"), "a choice of dice", nil
	}
	for _, rule := range houserule.All() {
		if changed(cmd, rule.Flag()) && rule.Get(wanted) != rule.Get(variant) {
			return flagged(rule.Flag()), rule.Key + " " + rule.Get(variant), nil
		}
	}

	names := namesOf(game)
	a.warnOfNames(names, 0)
	wantedNames, err := a.playerNames(cmd, names)
	if err != nil {
		return "", "", err
	}
	isTheirCount := strings.TrimSpace(a.players) == strconv.Itoa(len(names))
	switch {
	case !slices.Equal(wantedNames, names) && !isTheirCount:
		return flagged("players"), "the players " + words.List(names, "and"), nil
	case changed(cmd, "size") && a.size != board.Size():
		return flagged("size"), words.Count(board.Size(), "cell"), nil
	case changed(cmd, "allow-first-cell") && a.allowFirstCell != board.Layout().AllowFirstCell:
		return flagged("allow-first-cell"), fmt.Sprint("allow_first_cell ", !a.allowFirstCell), nil
	case changed(cmd, "positions"):
		return flagged("positions"), "positions of its own", nil
	case changed(cmd, "seed") && f.seed != game.Seed():
		return flagged("seed"), fmt.Sprint("the seed ", game.Seed()), nil
	}
	return "", "", nil
}

// loadSave also returns the checksum of the very bytes that it read.
func loadSave[T any](path string, read func(io.Reader) (*T, error)) (opened *T, sum [sha256.Size]byte, _ error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, sum, fmt.Errorf("there is no saved game %q: check the path, or begin a game with --save", path)
	}
	if err != nil {
		return nil, sum, err
	}
	defer file.Close() //nolint:errcheck // only read from
	hash := sha256.New()
	opened, err = read(io.TeeReader(file, hash))
	return opened, [sha256.Size]byte(hash.Sum(nil)), err
}
