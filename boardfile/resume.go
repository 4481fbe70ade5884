package boardfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// LoadGame reads the saved game at a path, as [ReadGame] does.
func LoadGame(path string, options ...snakes.Option) (*snakes.Game, error) {
	return withOpen(path, func(r io.Reader) (*snakes.Game, error) { return ReadGame(r, path, options...) })
}

// ReadGame reads a saved game, and plays its turns again to check them. The game
// goes on as it would have, and can be undone to its first turn. Options are not
// saved, apart from the seed: pass again any that the game should keep, such as its
// source of rolls. The name is for messages, and an error in the content is an [*Error].
//
// It leaves out the seats of a game that package host saved. [ReadSaved] has them.
func ReadGame(r io.Reader, name string, options ...snakes.Option) (*snakes.Game, error) {
	whole, err := ReadSaved(r, name, options...)
	if err != nil {
		return nil, err
	}
	if whole.Game == nil {
		return nil, fileError(name, errors.New("nobody has joined the saved game: begin a new one"))
	}
	return whole.Game, nil
}

// ReadSaved is [ReadGame], with the seats and the roll that waits.
func ReadSaved(r io.Reader, name string, options ...snakes.Option) (*Saved, error) {
	d := draft.New()
	d.IsSave = true
	content := begin(d, Source{Name: name, Reader: r})
	if d.Stopped {
		return nil, errorOf(d)
	}
	save, fault := parseSave(content)
	if fault.Err != nil {
		return nil, &Error{File: name, Faults: []Fault{fault}}
	}

	readSavedBoard(d, content, save)
	file, err := finish(d, nil)
	if err != nil {
		return nil, err
	}
	// No release writes a board that needs a word of explanation.
	remarks := slices.Concat(file.Warnings, file.Notes)
	if len(remarks) > 0 {
		return nil, fileError(name, damagef("damaged, as its board cannot be read as it stands (%s)", remarks[0]))
	}
	if save.Format < 3 && needsFormat3(file.Board, file.Variant) {
		return nil, fileError(name, damagef("damaged, as its board has choices, pictures or a language, which format %d lacks", save.Format))
	}
	rules, err := file.Rules()
	if err != nil {
		return nil, err
	}
	whole, err := save.restore(rules, options)
	if err != nil {
		return nil, fileError(name, fmt.Errorf("the saved game is impossible: %w; undo the edit, or use a copy", err))
	}
	return whole, nil
}

// damagef says what state a save is in, and what to do.
func damagef(state string, args ...any) error {
	return fmt.Errorf("the saved game is "+state+": use a copy, or mend it", args...)
}

func (s *saved) restore(rules *snakes.Rules, options []snakes.Option) (*Saved, error) {
	whole := &Saved{Rules: rules, Seed: *s.Seed, Seats: s.Seats, Waiting: s.Waiting}
	options = append(slices.Clone(options), snakes.WithSeed(*s.Seed))
	if s.Format > 1 {
		options = append(options, snakes.WithSolo())
	}
	var err error
	if !s.isEmptyLobby() {
		whole.Game, err = snakes.NewGame(rules, s.firstPlayers(), options...)
	}
	if err == nil {
		err = s.replay(whole.Game)
	}
	if err == nil {
		err = whole.check()
	}
	return whole, err
}

func readSavedBoard(d *draft.Draft, content string, save saved) {
	firstLine := text.LineAt(content, strings.Index(content, string(save.Board)))
	board, _, err := syntax.Literal(string(save.Board), firstLine)
	key, isForeign := ownform.FirstForeignKey(board)
	switch {
	case err != nil:
		d.Stop(0, err)
	case isForeign:
		d.Stop(key.Line(), damagef("damaged, as %v in its board is not as a save has it", key))
	case save.Format == 1 && needsFormat2(board):
		d.Stop(0, damagef("damaged, as its board has keys that format 1 lacks"))
	default:
		ownform.ReadTree(d, board)
	}
}

func parseSave(content string) (save saved, _ Fault) {
	if !isMeantAsSave(content) && !isCutWithinItsMark(content) {
		return save, Fault{Err: fmt.Errorf("this is %w: give a file that was written by --save", ErrNotASave)}
	}

	// The version comes first: a later format may have changed all the rest.
	var version struct{ Format int }
	err := json.NewDecoder(strings.NewReader(content)).Decode(&version)
	if err == nil && version.Format > saveFormat {
		return save, Fault{Err: fmt.Errorf("the saved game is in format %d, which is newer than this release's %d: open it with a newer release",
			version.Format, saveFormat)}
	}
	offset, err := save.decode(content)
	switch {
	case err == nil:
		return save, Fault{Err: save.checkFormat()}
	case offset > 0:
		return save, Fault{Line: text.LineAt(content, offset), Err: err}
	}
	return save, Fault{Err: err}
}

func isCutWithinItsMark(content string) bool {
	const enough = 100
	withoutSpaces := func(s string) string { return strings.Join(strings.Fields(s), "") }
	mark := withoutSpaces(`{"kind": "` + ownform.SaveKind + `"`)
	return strings.HasPrefix(mark, withoutSpaces(content[:min(len(content), enough)]))
}

// decode returns the offset of an error too, or 0 if that is not known.
func (s *saved) decode(content string) (offset int, _ error) {
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(s)
	broken, isBroken := errors.AsType[*json.SyntaxError](err)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	end := int(decoder.InputOffset())
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return len(content), damagef("cut short")
	case isBroken:
		return int(broken.Offset), damagef("not valid JSON (%v)", err)
	case isMistyped:
		return int(mistyped.Offset), damagef("damaged, as %s cannot hold the %.40s", mistyped.Field, mistyped.Value)
	case err != nil:
		return 0, damagef("damaged (%.80v)", err)
	case strings.TrimSpace(content[end:]) != "":
		return end, damagef("followed by other text")
	}
	return 0, nil
}

// checkFormat sees that a save has all that its format needs, and nothing that it lacks.
func (s *saved) checkFormat() error {
	switch {
	case s.Format < 1:
		return damagef("damaged, as there is no format %d", s.Format)
	case s.Format == 1 && len(s.Players) > 1 && s.needsFormat2():
		return damagef("damaged, as format 1 has no faces, answers or actions")
	case s.Format < 3 && len(s.Chosen)+len(s.Declined) > 0:
		return damagef("damaged, as format %d has no choices", s.Format)
	case s.Format < 3 && s.needsFormat3():
		return damagef("damaged, as format %d has no rulings, seats or waiting question, and no player who comes back", s.Format)
	case s.Turns == nil, s.Seed == nil, s.Board == nil, s.Board[0] != '{':
		return damagef("damaged, as it lacks its turns, seed or board")
	case len(s.Rolls) > maxSavedTurns:
		return errLongGame
	}
	return nil
}
