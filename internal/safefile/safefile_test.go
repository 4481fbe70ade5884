//go:build unix

package safefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/snakes/snakes/internal/safefile"
	"github.com/snakes/snakes/internal/testkit"
)

func holds(t *testing.T, path, want string, files int) {
	t.Helper()
	data, err := os.ReadFile(path)
	entries, listErr := os.ReadDir(filepath.Dir(path))
	testkit.Must(t, errors.Join(err, listErr))
	testkit.Equal(t, "content and files", []any{string(data), len(entries)}, []any{want, files})
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	testkit.Must(t, safefile.Write(path, []byte("old")))

	// A limit on the size of files fails a write half-way, as a full disk does.
	var limit syscall.Rlimit
	testkit.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	testkit.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := safefile.Write(path, make([]byte, 2<<20))
	testkit.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	testkit.Fails(t, err, syscall.EFBIG, path)
	holds(t, path, "old", 1)
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	testkit.Must(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink(path, link), safefile.Check(link), safefile.Write(link, []byte("new"))))
	holds(t, path, "new", 2)
	info, err := os.Stat(path)
	testkit.Must(t, err)
	testkit.Equal(t, "mode", info.Mode().Perm(), 0o600)

	testkit.Must(t, os.Chmod(path, 0o400))
	testkit.Fails(t, safefile.Write(path, nil), nil, "read-only")
	testkit.Fails(t, safefile.Write(dir, nil), nil, "not a plain file")
	testkit.Fails(t, safefile.Check(filepath.Join(dir, "none", "file")), os.ErrNotExist)
}
