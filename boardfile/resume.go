package boardfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"

	"github.com/snakes/snakes"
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
		return nil, &Error{name, []Fault{{Err: errors.New("nobody has joined the saved game: begin a new one")}}}
	}
	return whole.Game, nil
}

// ReadSaved is [ReadGame], with the seats and the question that waits.
func ReadSaved(r io.Reader, name string, options ...snakes.Option) (*Saved, error) {
	d := draft.New()
	d.IsSave = true
	content := begin(d, Source{name, r})
	if d.Stopped {
		return nil, errorOf(d)
	}
	save, fault := parseSave(content)
	if fault.Err != nil {
		return nil, &Error{name, []Fault{fault}}
	}

	readSavedBoard(d, content, save)
	file, err := finish(d, nil)
	if err != nil {
		return nil, err
	}
	// No release writes a board that needs a word of explanation.
	remarks := slices.Concat(file.Warnings, file.Notes)
	if len(remarks) > 0 {
		return nil, &Error{name, []Fault{{Err: fmt.Errorf("the saved game is damaged, as its board cannot be read as it stands (%s): use a copy, or mend it", remarks[0])}}}
	}
	if save.Format < 3 && needsFormat3(file.Board, file.Variant) {
		damage := fmt.Errorf("the saved game is damaged, as its board has choices, pictures or a language, which format %d lacks: use a copy, or mend it", save.Format)
		return nil, &Error{name, []Fault{{Err: damage}}}
	}
	rules, err := file.Rules()
	if err != nil {
		return nil, err
	}
	whole, err := save.restore(rules, options)
	if err != nil {
		return nil, &Error{name, []Fault{{Err: fmt.Errorf("the saved game is impossible: %w; undo the edit, or use a copy", err)}}}
	}
	return whole, nil
}

func (s *saved) restore(rules *snakes.Rules, options []snakes.Option) (*Saved, error) {
	whole := &Saved{Rules: rules, Seed: *s.Seed, Seats: s.Seats, Asked: s.Asked}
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
		d.Stopf(key.Line(), "the saved game is damaged, as %v in its board is not as a save has it: use a copy, or mend it", key)
	case save.Format == 1 && needsFormat2(board):
		d.Stopf(0, "the saved game is damaged, as its board has keys that format 1 lacks: use a copy, or mend it")
	default:
		ownform.ReadTree(d, board)
	}
}

func parseSave(content string) (save saved, _ Fault) {
	damaged := func(offset int, format string, args ...any) (saved, Fault) {
		fault := Fault{Err: fmt.Errorf("the saved game is "+format+": use a copy, or mend it", args...)}
		if offset > 0 {
			fault.Line = text.LineAt(content, offset)
		}
		return save, fault
	}
	opening, compact := `{"kind":"snakessavedgame"`, strings.Join(strings.Fields(content[:min(len(content), 100)]), "")
	if !isMeantAsSave(content) && !strings.HasPrefix(opening, compact) {
		return save, Fault{Err: fmt.Errorf("this is %w: give a file that was written by --save", ErrNotASave)}
	}

	// The version comes first: a later format may have changed all the rest.
	var version struct{ Format int }
	if err := json.NewDecoder(strings.NewReader(content)).Decode(&version); err == nil && version.Format > saveFormat {
		return save, Fault{Err: fmt.Errorf("the saved game is in format %d, which is newer than this release's %d: open it with a newer release",
			version.Format, saveFormat)}
	}
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&save)
	syntax, _ := errors.AsType[*json.SyntaxError](err)
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return damaged(len(content), "cut short")
	case syntax != nil:
		return damaged(int(syntax.Offset), "not valid JSON (%v)", err)
	case mistyped != nil:
		return damaged(int(mistyped.Offset), "damaged, as %s cannot hold the %.40s", mistyped.Field, mistyped.Value)
	case err != nil:
		return damaged(0, "damaged (%.80v)", err)
	case strings.TrimSpace(content[decoder.InputOffset():]) != "":
		return damaged(int(decoder.InputOffset()), "followed by other text")
	case save.Format < 1:
		return damaged(0, "damaged, as there is no format %d", save.Format)
	case save.Format == 1 && len(save.Players) > 1 && save.needsFormat2():
		return damaged(0, "damaged, as format 1 has no faces, answers or actions")
	case save.Format < 3 && len(save.Chosen)+len(save.Declined) > 0:
		return damaged(0, "damaged, as format %d has no choices", save.Format)
	case save.Format < 3 && save.needsFormat3():
		return damaged(0, "damaged, as format %d has no rulings, seats or waiting question, and no player who comes back", save.Format)
	case save.Turns == nil, save.Seed == nil, save.Board == nil, save.Board[0] != '{':
		return damaged(0, "damaged, as it lacks its turns, seed or board")
	case len(save.Rolls) > maxSavedTurns:
		return save, Fault{Err: errLongGame}
	}
	return save, Fault{}
}
