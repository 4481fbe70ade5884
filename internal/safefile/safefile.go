// Package safefile writes a file whole or not at all.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data. The data goes to a new file beside
// it, which takes the old one's place only once it is on the disk. A link is
// followed, and an existing file keeps its permissions.
func Write(path string, data []byte) error {
	return attempt(path, func(temp *os.File, target string) error {
		_, err := temp.Write(data)
		if err != nil {
			return err
		}
		if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
			return err
		}
		return os.Rename(temp.Name(), target)
	})
}

// Check reports why Write would fail to begin, so that no work is done in vain.
func Check(path string) error {
	return attempt(path, func(*os.File, string) error { return nil })
}

func attempt(path string, finish func(temp *os.File, target string) error) error {
	err := withTemp(path, finish)
	if err == nil {
		return nil
	}
	// The cause alone: the name of the temporary file would only puzzle.
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w; nothing was changed, so choose another place or mend this one", path, err)
}

func withTemp(path string, finish func(temp *os.File, target string) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case path == "":
		return errors.New("the name is empty")
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errors.New("it is not a plain file")
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	temp, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".snakes-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() {
		// After a rename there is nothing left to close or remove.
		_ = temp.Close()
		_ = os.Remove(temp.Name())
	}()
	if old != nil {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return finish(temp, path)
}
