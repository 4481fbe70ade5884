// Package safefile writes a file whole or not at all, and can keep the one that it replaces.
package safefile

import (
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
	return write(path, data, os.Rename)
}

// Replace is like Write, but first keeps an old file that is neither empty nor
// expendable, as NAME.bak or NAME.bak2 and so on. It returns that name, if any.
func Replace(path string, data []byte, expendable func(old []byte) bool) (kept string, _ error) {
	// The old file is judged last, so that another program has the least time to change it.
	err := write(path, data, func(temp, target string) (err error) {
		if kept, err = keep(target, expendable); err != nil {
			return err
		}
		err = os.Rename(temp, target)
		if err != nil && kept != "" {
			_ = os.Remove(kept)
			kept = ""
		}
		return err
	})
	return kept, err
}

func write(path string, data []byte, rename func(temp, target string) error) error {
	return attempt(path, func(temp *os.File, target string) error {
		if _, err := temp.Write(data); err != nil {
			return err
		}
		if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
			return err
		}
		if err := rename(temp.Name(), target); err != nil {
			return err
		}
		syncFolder(filepath.Dir(target))
		return nil
	})
}

// Check reports why Write would fail to begin, so that no work is done in vain.
func Check(path string) error {
	return attempt(path, func(*os.File, string) error { return nil })
}

// syncFolder puts a rename on the disk. Windows and some file systems cannot, and
// by now the file is replaced either way.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err != nil {
		return
	}
	_ = folder.Sync()
	_ = folder.Close()
}

func attempt(path string, finish func(temp *os.File, target string) error) error {
	err := withTemp(path, finish)
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w; nothing was changed, so choose another place or mend this one", path, causeOf(err))
}

// causeOf leaves out the name of the temporary file, which would only puzzle.
func causeOf(err error) error {
	pathErr, isOfPath := errors.AsType[*fs.PathError](err)
	if isOfPath {
		return pathErr.Err
	}
	linkErr, isOfLink := errors.AsType[*os.LinkError](err)
	if isOfLink {
		return linkErr.Err
	}
	return err
}

func withTemp(path string, finish func(temp *os.File, target string) error) error {
	const anyoneMayWrite = 0o222
	old, err := os.Stat(path)
	switch {
	case path == "":
		return errors.New("the name is empty")
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errors.New("it is not a plain file")
	case old.Mode().Perm()&anyoneMayWrite == 0:
		return errors.New("it is read-only")
	}
	target, err := Target(path)
	if err != nil {
		return err
	}
	temp, err := newTemp(filepath.Dir(target))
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
	return finish(temp, target)
}

// Target returns the file that a write to path makes or replaces. It follows links,
// even one that leads to no file yet.
func Target(path string) (string, error) {
	const mostLinks = 255
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		info, _ := os.Lstat(path)
		if info == nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		if path, err = os.Readlink(path); err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path // Join would drop a ".." after a link
		}
	}
	return "", errors.New("its links lead round in a circle")
}
