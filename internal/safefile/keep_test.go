package safefile

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

func TestACopyReplacesNothing(t *testing.T) {
	t.Chdir(testkit.WriteFiles(t, t.TempDir(), map[string]string{"old": "work", "other": "more"}))
	testkit.Must(t, copyTo("copy", "old", 0o600))
	testkit.Fails(t, copyTo("copy", "other", 0o600), fs.ErrExist)
	copied, err := os.ReadFile("copy")
	testkit.Must(t, err)
	testkit.Equal(t, "the copy", string(copied), "work")

	testkit.Fails(t, copyTo("part", "missing", 0o600), fs.ErrNotExist)
	testkit.Fails(t, copyTo("part", ".", 0o600), nil)
	_, err = os.Stat("part")
	testkit.Fails(t, err, fs.ErrNotExist)
}

func TestAFailedReplacementLeavesNoBackup(t *testing.T) {
	t.Chdir(testkit.WriteFiles(t, t.TempDir(), map[string]string{"old": "work"}))
	loseTemp := func([]byte) bool {
		entries, _ := os.ReadDir(".")
		testkit.Must(t, os.Remove(entries[0].Name())) // a dot sorts first
		return false
	}
	kept, err := Replace("old", []byte("new"), loseTemp)
	testkit.Fails(t, err, fs.ErrNotExist, "cannot write old")
	testkit.Equal(t, "it names the temporary file", strings.Contains(err.Error(), ".snakes-"), false)
	entries, _ := os.ReadDir(".")
	testkit.Equal(t, "what was kept, and the files", []any{kept, len(entries)}, []any{"", 1})
}
