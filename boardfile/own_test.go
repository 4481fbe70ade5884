package boardfile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/internal/testkit"
)

func TestReadOwnGuessesNothing(t *testing.T) {
	file, err := boardfile.ReadOwn(strings.NewReader("snakes: {32: 9}"), "test", func(l *snakes.Layout) { l.Size = 50 })
	testkit.Must(t, err)
	testkit.Equal(t, "layout", file.Board.Layout(), testkit.Jumps(50, map[int]int{32: 9}))
	for text, words := range map[string]string{
		"size: 50\nchutes: {32: 9}": `test, line 2: "chutes" is not a key of a board`,
		"32,9":                      "test: this is not a board file in YAML or JSON",
		"size: 9\npositions: [5]":   "test: line 2: the positions are ignored",
		"size: \a":                  "control character",
	} {
		_, err := boardfile.ReadOwn(strings.NewReader(text), "test")
		testkit.Fails(t, err, nil, words)
	}
}

func TestOurOwnKeysBesideOthers(t *testing.T) {
	file, err := read("rows: 6\nsize: 40\nchutes: {32: 9}\nlanguage: es\nwords: {start: A, finish: B, rules: C}")
	testkit.Must(t, err)
	layout := file.Board.Layout()
	testkit.Equal(t, "columns and language", []any{layout.Columns, layout.Language}, []any{7, "es"})
	testkit.Equal(t, "words", layout.Words, snakes.Words{Start: "A", Finish: "B", Rules: "C"})
}

func TestAFileOfNoNameOrNoContent(t *testing.T) {
	_, err := boardfile.ReadAll(nil)
	testkit.Equal(t, "no file", strings.HasPrefix(err.Error(), "the file is empty"), true)
	_, err = boardfile.Read(strings.NewReader("size: x"), "")
	testkit.Equal(t, "no name", strings.HasPrefix(err.Error(), "line 1: "), true)
	_, err = boardfile.Load(filepath.Join(t.TempDir(), "none.yaml"))
	testkit.Fails(t, err, fs.ErrNotExist)

	var none *boardfile.File
	_, err = none.Rules()
	testkit.Fails(t, err, snakes.ErrNotMade)
	testkit.Fails(t, none.WriteYAML(io.Discard), snakes.ErrNotMade)
	testkit.Fails(t, (&boardfile.File{}).WriteJSON(io.Discard), snakes.ErrNotMade)
}

func TestABuiltInBoardsFaultsHaveNoLine(t *testing.T) {
	_, err := boardfile.Builtin("classic", func(l *snakes.Layout) { l.Size = 99 })
	bad, _ := errors.AsType[*boardfile.Error](err)
	testkit.Equal(t, "line", bad.Faults[0].Line, 0)
}

func TestWarningsEndAfterTwenty(t *testing.T) {
	text := "snakes: {32: 9}\n"
	for i := range 30 {
		text += fmt.Sprintf("remark%d: x\n", i)
	}
	file, err := read(text)
	testkit.Must(t, err)
	testkit.Equal(t, "the last two", file.Warnings[19:], []string{
		"test, line 21: the key \"remark19\" is not known, and is ignored, in `remark19: x`",
		"test, line 22: further warnings are left out",
	})
}

func TestAnyKeyMayBeLeftEmpty(t *testing.T) {
	file, err := read("name:\nsize:\nplayers:\nlabels:\nsnakes: {32: 9}")
	testkit.Must(t, err)
	testkit.Equal(t, "board and warnings", []any{summary(file), len(file.Warnings)}, []any{"100: 32→9", 0})
}
