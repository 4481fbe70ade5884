package boardfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/internal/lazy"
	"github.com/snakes/snakes/internal/safefile"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

const (
	saveFormat    = 3 // the newest
	maxSavedTurns = 10_000_000
)

var errLongGame = text.Limit("the game is past the limit of " + words.Number(maxSavedTurns) + " turns in a save")

var errLargeSave = text.Limit("the saved game would be past the limit of " + words.Number(text.MaxMegabytes) +
	" MB: play fewer turns, or on a board with less on it")

// ErrNotASave is the error for a file that is not a saved game, whether it is to
// be read or overwritten.
var ErrNotASave = errors.New("not a saved game")

var saveMark = lazy.Compile(`^\s*\{[\s\S]*?"kind"\s*:\s*"` + ownform.SaveKind + `"`)

// isMeantAsSave is true of a damaged save too. It is false of a board whose text or
// custom entity only looks like the mark of one.
func isMeantAsSave(content string) bool {
	if !saveMark.MatchString(content) {
		return false
	}
	var whole struct{ Kind any }
	err := json.Unmarshal([]byte(content), &whole)
	return err != nil || whole.Kind == ownform.SaveKind
}

// SaveGame writes a game to a file, whole or not at all. It replaces an earlier
// saved game, but no other file.
func SaveGame(path string, game *snakes.Game) error {
	return Saved{Game: game}.Save(path)
}

// Save is [SaveGame], with the seats and the roll that waits.
func (s Saved) Save(path string) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	var out bytes.Buffer
	if err := s.Write(&out); err != nil {
		return fmt.Errorf("cannot save to %s: %w", path, err)
	}
	return safefile.Write(path, out.Bytes())
}

// CanSave reports why [SaveGame] would refuse a path, so that a program can say so
// before the game is played.
func CanSave(path string) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	return safefile.Check(path)
}

func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && (info.Size() == 0 || !info.Mode().IsRegular()) {
		return nil // there is nothing to lose, or the writer refuses it
	}
	content, err := withOpen(path, func(r io.Reader) (*string, error) {
		content, _, _ := text.Decode(r)
		return &content, nil
	})
	if err == nil && !isMeantAsSave(*content) {
		return fmt.Errorf("%s is %w, so it is not overwritten: save under another name", path, ErrNotASave)
	}
	return err
}

// WriteGame writes a game as JSON, with its whole board and history. It writes
// nothing that [ReadGame] would refuse, and the oldest format that can hold the game.
// docs/saved-games.md gives the format.
func WriteGame(w io.Writer, game *snakes.Game) error {
	return Saved{Game: game}.Write(w)
}

// Write is [WriteGame], with the seats and the roll that waits.
func (s Saved) Write(w io.Writer) error {
	game := s.Game
	rules, seed := s.Rules, s.Seed
	if game != nil {
		rules, seed = game.Rules(), game.Seed()
	}
	switch {
	case rules.Board().Size() == 0 || w == nil:
		return snakes.ErrNotMade
	case game.Turns() > maxSavedTurns:
		return errLongGame
	}
	err := s.check()
	if err != nil {
		return fmt.Errorf("the game cannot be saved: %w", err)
	}
	save := saved{Format: 1, Seats: s.Seats, Waiting: s.Waiting}
	save.record(game)
	if len(save.Rolls) != game.Turns() {
		return errors.New("a game that keeps no history cannot be saved: make it without WithoutHistory or Fork")
	}
	board := (&File{Board: rules.Board(), Variant: rules.Variant()}).tree(0)
	if countValues(board) > syntax.MaxValues {
		return syntax.ErrManyValues
	}
	switch {
	case save.needsFormat3(), game == nil, needsFormat3(rules.Board(), rules.Variant()):
		save.Format = 3
	case save.needsFormat2(), needsFormat2(board):
		save.Format = 2
	}

	var out bytes.Buffer
	fmt.Fprintf(&out, "{\n  \"kind\": %q,\n  \"format\": %d,\n  \"state\": %q,\n  \"turns\": %d,\n  \"seed\": %d,\n  \"board\": ",
		ownform.SaveKind, save.Format, game.State(), game.Turns(), seed)
	writeJSONObject(&out, board, "  ")
	save.writeLists(&out)
	out.WriteString("\n}\n")
	if out.Len() > text.MaxBytes {
		return errLargeSave
	}
	_, err = w.Write(out.Bytes())
	return err
}

// needsFormat2 reports whether a board has a key that format 1 lacks.
func needsFormat2(board node) bool {
	for key, value := range board.Pairs() {
		isLacking := slices.Contains([]string{"questions", "words", "straight_rows", "right_answers"}, key.Text)
		if isLacking || key.Text == "rules" && needsFormat2(value) {
			return true
		}
	}
	return false
}

// needsFormat3 reports whether a board or its rules have a key that format 2 lacks.
func needsFormat3(board *snakes.Board, variant snakes.Variant) bool {
	return variant.HasChoices() || board.Language() != "" || len(picturesOf(board.Layout())) > 0
}

func (s *saved) writeLists(out *bytes.Buffer) {
	number := func(n int32) string { return strconv.Itoa(int(n)) }
	asJSON := func(value any) string {
		text, _ := json.Marshal(value) // names and numbers always encode
		return string(text)
	}
	writeList(out, "players", s.Players, func(name string) string { return inQuotes(name).Inline(true) })
	writeList(out, "positions", s.Positions, number)
	writeList(out, "given", s.Given, func(span [2]int32) string { return fmt.Sprintf("[%d, %d]", span[0], span[1]) })
	writeList(out, "rolls", s.Rolls, number)
	if s.Format == 1 {
		return
	}
	if s.Faces != nil {
		out.WriteString(",\n  \"faces\": " + asJSON(s.Faces))
	}
	writeList(out, "right", s.Right, number)
	writeList(out, "wrong", s.Wrong, number)
	writeList(out, "actions", s.Actions, func(action savedAction) string { return asJSON(action) })
	if len(s.Chosen) > 0 {
		writeList(out, "chosen", s.Chosen, number)
	}
	if len(s.Declined) > 0 {
		writeList(out, "declined", s.Declined, number)
	}
	if len(s.Rulings) > 0 {
		writeList(out, "rulings", s.Rulings, func(ruling savedRuling) string { return asJSON(ruling) })
	}
	if len(s.Seats) > 0 {
		writeList(out, "seats", s.Seats, func(seat Seat) string { return asJSON(seat) })
	}
	if s.Waiting != nil {
		out.WriteString(",\n  \"waiting\": " + asJSON(s.Waiting))
	}
}

func writeList[T any](out *bytes.Buffer, key string, items []T, text func(T) string) {
	fmt.Fprintf(out, ",\n  %q: ", key)
	writeWrapped(out, "[", func(yield func(string) bool) {
		for _, item := range items {
			if !yield(text(item)) {
				return
			}
		}
	}, "]", "  ")
}

func countValues(n node) int {
	count := 1
	for _, item := range n.Items {
		count += countValues(item)
	}
	return count
}
