package boardfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snakes/snakes"
)

// saved is format 1 of a saved game.
type saved struct {
	Kind      string          `json:"kind"`
	Format    int             `json:"format"`
	State     string          `json:"state"`
	Turns     *int            `json:"turns"`
	Seed      *uint64         `json:"seed"`
	Board     json.RawMessage `json:"board"`
	Players   []string        `json:"players"`
	Positions []int32         `json:"positions"`
	Given     [][2]int32      `json:"given"`
	Rolls     []int32         `json:"rolls"`
}

// LoadGame reads the saved game at a path, as [ReadGame] does.
func LoadGame(path string, options ...snakes.Option) (*snakes.Game, error) {
	return withOpen(path, func(r io.Reader) (*snakes.Game, error) { return ReadGame(r, path, options...) })
}

// ReadGame reads a saved game, and plays its turns again to check them. The game
// goes on as it would have, and can be undone to its first turn. Options are not
// saved, apart from the seed: pass again any that the game should keep, such as its
// source of rolls. The name is for messages, and an error in the content is an [*Error].
func ReadGame(r io.Reader, name string, options ...snakes.Option) (*snakes.Game, error) {
	d := newDraft(name)
	text, ok := d.decode(r)
	if !ok {
		return nil, &Error{name, d.faults}
	}
	save, fault := parseSave(text)
	if fault.Err != nil {
		return nil, &Error{name, []Fault{fault}}
	}

	board := string(save.Board)
	if root, line, err := parseJSON(board, lineAt(text, strings.Index(text, board))); err != nil {
		d.stop(line, err)
	} else {
		d.readKeys(root)
	}
	file, err := d.finish(nil)
	if err != nil {
		return nil, err
	}
	rules, err := file.Rules()
	if err != nil {
		return nil, err
	}
	game, err := snakes.NewGame(rules, save.Players, append(slices.Clone(options), snakes.WithSeed(*save.Seed))...)
	if err == nil {
		err = save.replay(game)
	}
	if err != nil {
		return nil, &Error{name, []Fault{{Err: fmt.Errorf("the saved game is impossible: %w; undo the edit, or use a copy", err)}}}
	}
	return game, nil
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:max(0, min(offset, len(text)))], "\n")
}

func parseSave(text string) (save saved, _ Fault) {
	damaged := func(offset int, format string, args ...any) (saved, Fault) {
		fault := Fault{Err: fmt.Errorf("the saved game is "+format+": use a copy, or mend it", args...)}
		if offset > 0 {
			fault.Line = lineAt(text, offset)
		}
		return save, fault
	}
	opening, compact := `{"kind":"snakessavedgame"`, strings.Join(strings.Fields(text[:min(len(text), 100)]), "")
	if !saveMark.MatchString(text) && !strings.HasPrefix(opening, compact) {
		return save, Fault{Err: fmt.Errorf("this is %w: give a file that was written by --save", ErrNotASave)}
	}

	// The version comes first: a later format may have changed all the rest.
	var version struct{ Format int }
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&version); err == nil && version.Format > saveFormat {
		return save, Fault{Err: fmt.Errorf("the saved game is in format %d, which is newer than this release's %d: open it with a newer release",
			version.Format, saveFormat)}
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&save)
	syntax, _ := errors.AsType[*json.SyntaxError](err)
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return damaged(len(text), "cut short")
	case syntax != nil:
		return damaged(int(syntax.Offset), "not valid JSON (%v)", err)
	case mistyped != nil:
		return damaged(int(mistyped.Offset), "damaged, as %s cannot hold the %.40s", mistyped.Field, mistyped.Value)
	case err != nil:
		return damaged(0, "damaged (%.80v)", err)
	case strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return damaged(int(decoder.InputOffset()), "followed by other text")
	case save.Format != saveFormat:
		return damaged(0, "damaged, as there is no format %d", save.Format)
	case save.Turns == nil, save.Seed == nil, save.Board == nil, save.Board[0] != '{':
		return damaged(0, "damaged, as it lacks its turns, seed or board")
	case len(save.Rolls) > maxSavedTurns:
		return save, Fault{Err: errLongGame}
	}
	return save, Fault{}
}

func (s *saved) replay(game *snakes.Game) error {
	if *s.Turns != len(s.Rolls) {
		return fmt.Errorf("it has %d turns but %d rolls", *s.Turns, len(s.Rolls))
	}
	if s.State != snakes.NotStarted.String() {
		_ = game.Start() // a new game always starts
	}
	given := s.Given
	for i, roll := range s.Rolls {
		number := int32(i + 1)
		var turn snakes.Turn
		var err error
		if len(given) > 0 && given[0][0] <= number {
			if given[0][1] == number {
				given = given[1:]
			}
			turn, err = game.PlayRoll(int(roll))
		} else {
			turn, err = game.PlayTurn()
		}
		switch {
		case errors.Is(err, snakes.ErrGameOver), errors.Is(err, snakes.ErrNotStarted):
			return fmt.Errorf("turn %d is played while the game is %v", number, game.State())
		case err != nil:
			return fmt.Errorf("on turn %d, %w", number, err)
		case turn.Roll != int(roll):
			return fmt.Errorf("turn %d has the roll %d, but the seed gives %d", number, roll, turn.Roll)
		}
	}
	var positions []int32
	for _, player := range game.Players() {
		positions = append(positions, int32(player.Position))
	}
	switch {
	case len(given) > 0:
		return fmt.Errorf("given names the turns %v, which do not fit its rolls", given[0])
	case !slices.Equal(positions, s.Positions):
		return fmt.Errorf("its positions are %.80s, but its rolls lead to %.80s", fmt.Sprint(s.Positions[:min(len(s.Positions), 40)]), fmt.Sprint(positions))
	case game.State().String() != s.State:
		return fmt.Errorf("its state is %.40q, but its rolls lead to %v", s.State, game.State())
	}
	return nil
}
