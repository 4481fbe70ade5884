package safefile

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/snakes/snakes/internal/lazy"
)

// tempName also matches a name with a process's number in it, as another release may leave one.
var tempName = lazy.Compile(`^\.snakes-(\d+-)?[A-Z2-7]{26}$`)

// abandonedAfter is far longer than any write, or than two machines' clocks and time zones differ.
const abandonedAfter = 48 * time.Hour

// newTemp makes a temporary file, and clears away those that a killed process left.
func newTemp(folder string) (*os.File, error) {
	entries, _ := os.ReadDir(folder) // a folder may allow writing but no listing
	for _, entry := range entries {
		if isAbandoned(entry) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	name := fmt.Sprintf(".snakes-%.26s", rand.Text())
	return os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// isAbandoned goes by age alone. In a shared folder the file may be another machine's, whose processes cannot be seen.
func isAbandoned(entry os.DirEntry) bool {
	if !tempName.MatchString(entry.Name()) {
		return false
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}
