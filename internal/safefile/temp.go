package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// A temporary file is named for its process, if the release that made it did so.
var tempName = regexp.MustCompile(`^\.snakes-(?:(\d+)-)?[A-Z2-7]{26}$`)

// newTemp makes a temporary file, and clears away those that a killed process left.
func newTemp(folder string) (*os.File, error) {
	entries, _ := os.ReadDir(folder) // a folder may allow writing but no listing
	for _, entry := range entries {
		if isAbandoned(entry) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	name := fmt.Sprintf(".snakes-%d-%.26s", os.Getpid(), rand.Text())
	return os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func isAbandoned(entry os.DirEntry) bool {
	name := tempName.FindStringSubmatch(entry.Name())
	if name == nil {
		return false
	}
	if pid, err := strconv.Atoi(name[1]); err == nil && hasEnded(pid) {
		return true
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > time.Hour // its number may have gone to another process
}

func hasEnded(pid int) bool {
	process, err := os.FindProcess(pid) // only Windows says so here
	if err != nil {
		return true
	}
	defer process.Release() //nolint:errcheck // nothing was asked of it
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
