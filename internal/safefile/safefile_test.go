//go:build unix

package safefile_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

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

	testkit.Fails(t, err, syscall.EFBIG, "cannot write "+path+": "+syscall.EFBIG.Error())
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

func TestADanglingLinkIsFollowed(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	testkit.Must(t, errors.Join(os.MkdirAll("real/deep", 0o700), os.Symlink("real/deep", "short"), os.Symlink("../file", "real/deep/link")))
	testkit.Must(t, safefile.Write("short/link", []byte("new")))
	holds(t, "real/file", "new", 2)
	holds(t, "real/deep/link", "new", 1)

	testkit.Must(t, errors.Join(os.Symlink("circle", "circle"), os.Symlink("none/file", "nowhere")))
	testkit.Fails(t, safefile.Write("circle", nil), syscall.ELOOP)
	testkit.Fails(t, safefile.Write("nowhere", nil), os.ErrNotExist)
}

func TestOldFilesAreKeptUnlessExpendable(t *testing.T) {
	t.Chdir(t.TempDir())
	var names []string
	for _, text := range []string{"", "one", "two", "draft", "three"} {
		kept, err := safefile.Replace("file", []byte(text), func(old []byte) bool { return string(old) == "draft" })
		testkit.Must(t, err)
		names = append(names, kept)
	}
	testkit.Equal(t, "kept", names, []string{"", "", "file.bak", "file.bak2", ""})
	for name, want := range map[string]string{"file.bak": "one", "file.bak2": "two", "file": "three"} {
		holds(t, name, want, 3)
	}
}

func TestOnlyOldTemporaryFilesAreClearedAway(t *testing.T) {
	t.Chdir(t.TempDir())
	ended := exec.Command("true") // on another machine, a live process may have its number
	testkit.Must(t, ended.Run())
	numbered := fmt.Sprint(".snakes-", ended.Process.Pid, "-")
	files := []struct {
		name  string
		hours time.Duration
		stays bool
	}{
		{numbered + rand.Text(), 0, true},
		{".snakes-" + rand.Text(), 0, true},
		{".snakes-" + rand.Text(), 26, true}, // as from the farthest time zone
		{".snakes-" + rand.Text(), 49, false},
		{numbered + rand.Text(), 49, false},
		{".snakes-notes", 49, true},
	}
	for _, file := range files {
		written := time.Now().Add(-file.hours * time.Hour)
		testkit.Must(t, os.WriteFile(file.name, nil, 0o600))
		testkit.Must(t, os.Chtimes(file.name, written, written))
	}
	testkit.Must(t, safefile.Write("file", nil))
	for _, file := range files {
		_, err := os.Stat(file.name)
		testkit.Equal(t, file.name+" stays", err == nil, file.stays)
	}
}
