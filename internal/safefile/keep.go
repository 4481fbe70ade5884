package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
)

// keep gives the file at path a second name, unless nothing would be lost with it.
func keep(path string, expendable func(old []byte) bool) (kept string, _ error) {
	const largest = 64 << 20 // more than any file of ours
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Size() == 0:
		return "", nil
	case err != nil:
		return "", err
	case info.Size() <= largest:
		old, err := os.ReadFile(path)
		if err == nil && expendable(old) {
			return "", nil
		}
	}
	for number := 1; ; number++ {
		kept = path + ".bak"
		if number > 1 {
			kept += strconv.Itoa(number)
		}
		err := os.Link(path, kept)
		if err != nil && !errors.Is(err, fs.ErrExist) { // some file systems have no links
			err = copyTo(kept, path, info.Mode().Perm())
		}
		if err == nil {
			return kept, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

func copyTo(name, path string, permissions fs.FileMode) error {
	from, err := os.Open(path)
	if err != nil {
		return err
	}
	defer from.Close() //nolint:errcheck // only read from
	to, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	if err = errors.Join(err, to.Sync(), to.Close()); err != nil {
		_ = os.Remove(name)
	}
	return err
}
