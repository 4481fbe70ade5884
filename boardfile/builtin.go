package boardfile

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed builtin
var builtin embed.FS

// BuiltinNames returns the names of the built-in boards. The first is the usual one.
func BuiltinNames() []string { return []string{"standard", "demo", "mini", "classic"} }

// Builtin returns a built-in board. The error for any other name matches [fs.ErrNotExist].
func Builtin(name string, edits ...Edit) (*File, error) {
	data, err := builtin.ReadFile("builtin/" + name + ".yaml")
	if err != nil {
		return nil, fmt.Errorf("built-in board %q: %w; choose from %s", name, fs.ErrNotExist, strings.Join(BuiltinNames(), ", "))
	}
	file, err := Read(bytes.NewReader(data), name, edits...)
	bad, isBad := errors.AsType[*Error](err)
	if isBad {
		for i := range bad.Faults {
			bad.Faults[i].Line = 0 // nobody has this file to look at
		}
		return nil, bad
	}
	file.Shape = "a built-in board"
	return file, nil
}
