package photo

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/say"
)

var (
	errAddress  = say.New("photo.address")
	errNoFolder = say.New("photo.no_folder")
	errOutside  = say.New("photo.outside")
	errMissing  = say.Refuse(fs.ErrNotExist, "photo.missing")
)

// Load returns the fitted picture that a file names: a data: URL, or a path that stays within the
// file's folder. With the folder "" it takes only a data: URL. It never uses the network.
func Load(folder, name string) (url string, err error) {
	switch {
	case IsURL(name):
		return FitURL(name)
	case isAddress(name):
		return "", errAddress
	case folder == "":
		return "", errNoFolder
	}
	data, err := readWithin(folder, filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")))
	if err != nil {
		return "", err
	}
	return Fit(data)
}

func isAddress(name string) bool {
	scheme, _, hasColon := strings.Cut(strings.ToLower(name), ":")
	return hasColon && slices.Contains([]string{"http", "https", "ftp", "file"}, scheme)
}

func readWithin(folder, path string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, errMissing
	}
	defer root.Close() //nolint:errcheck // only read from

	path = relativeTo(folder, path)
	if filepath.IsLocal(path) {
		path = spelledAsOnDisk(root.FS(), path)
	}
	info, err := root.Stat(path) // first, as to open a pipe is to wait for its writer
	switch {
	case path == "", errors.Is(err, fs.ErrNotExist):
		return nil, errMissing
	case err != nil:
		return nil, errOutside
	case !info.Mode().IsRegular():
		return nil, errFormat
	case info.Size() > MaxBytes:
		return nil, errBytes
	}
	file, err := root.Open(path)
	if err != nil {
		return nil, errOutside
	}
	defer file.Close() //nolint:errcheck // only read from

	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1)) // it may have grown
	if err != nil {
		return nil, errOutside
	}
	return data, nil
}

// relativeTo shortens a whole path, as "Copy as path" gives one. The root still refuses any that leaves the folder.
func relativeTo(folder, path string) string {
	wholeFolder, _ := filepath.Abs(folder)
	relative, err := filepath.Rel(wholeFolder, path)
	if err != nil {
		return path
	}
	return relative
}

// spelledAsOnDisk lets a name differ in its capitals, or in how its accents are stored, as Windows and macOS do.
func spelledAsOnDisk(folder fs.FS, path string) string {
	found := "."
	for name := range strings.SplitSeq(filepath.ToSlash(filepath.Clean(path)), "/") {
		info, err := fs.Stat(folder, found) // first, as to list a pipe is to wait for its writer
		if err != nil || !info.IsDir() {
			return path
		}
		entries, _ := fs.ReadDir(folder, found) // with none, the name stays
		var alike []string
		for _, entry := range entries {
			if strings.EqualFold(norm.NFC.String(entry.Name()), norm.NFC.String(name)) {
				alike = append(alike, entry.Name())
			}
		}
		if len(alike) == 1 {
			name = alike[0]
		}
		found = filepath.ToSlash(filepath.Join(found, name))
	}
	return found
}
