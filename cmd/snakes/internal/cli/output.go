package cli

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/safefile"
	"github.com/snakes/snakes/internal/words"
)

// An output is a file that a command writes. Every command writes through one, so
// that none destroys someone's work.
type output struct {
	path       string
	stream     io.Writer             // set if the path means standard output or error
	expendable func(old []byte) bool // an old file that is not worth keeping
	lastSum    [sha256.Size]byte     // of what this run last read or wrote there
}

// newOutput finds the reasons to refuse a path before any work is done. Inputs are
// the paths that the command reads.
func (a *app) newOutput(path string, expendable func(old []byte) bool, inputs ...string) (*output, error) {
	o := &output{path: path, expendable: expendable}
	info, _ := os.Stat(path)
	for _, input := range inputs {
		read := a.statInput(input)
		isInput := os.SameFile(info, read) && read.Mode().IsRegular()
		if isInput && path != "-" {
			return nil, fmt.Errorf("%s is also what this command reads, so it is not overwritten: choose another name", path)
		}
	}
	switch {
	case meansStdout(path), os.SameFile(info, stat(a.stdout)):
		o.stream = a.out
	case os.SameFile(info, stat(a.stderr)):
		o.stream = a.notes
	default:
		return o, safefile.Check(path)
	}
	return o, nil
}

func meansStdout(path string) bool { return path == "-" || path == "/dev/stdout" }

func (o *output) collidesWith(other *output) bool {
	sharesStream := o.stream != nil && o.stream == other.stream
	return sharesStream || samePlace(o.path, other.path)
}

func (a *app) statInput(path string) fs.FileInfo {
	if path == "-" {
		return stat(a.stdin)
	}
	info, _ := os.Stat(path)
	return info
}

// stat returns nil for a stream that is no file.
func stat(stream any) (info fs.FileInfo) {
	file, isFile := stream.(*os.File)
	if isFile {
		info, _ = file.Stat()
	}
	return info
}

// yieldTo leaves standard output to an output that needs it: the command's own text
// then goes to standard error.
func (a *app) yieldTo(o *output) error {
	if o.stream != a.out {
		return nil
	}
	if a.json {
		return usagef("--json and %s both need standard output: name a file instead", o.path)
	}
	a.text = a.notes
	return nil
}

// write returns a note if an old file was kept.
func (o *output) write(data []byte) (note string, _ error) {
	if o.stream != nil {
		_, err := o.stream.Write(data)
		return "", err
	}
	expendable := func(old []byte) bool { return sha256.Sum256(old) == o.lastSum || o.expendable(old) }
	kept, err := safefile.Replace(o.path, data, expendable)
	if err != nil {
		return "", err
	}
	o.lastSum = sha256.Sum256(data)
	if kept != "" {
		note = fmt.Sprintf("what was in %s is kept as %s", o.path, kept)
	}
	return note, nil
}

// writeFile writes an output, and says so if an old file was kept.
func (a *app) writeFile(o *output, data []byte) error {
	note, err := o.write(data)
	if note != "" {
		a.notef("%s", note)
	}
	return err
}

// samePlace reports whether writing one path would replace the other.
func samePlace(one, other string) bool {
	place := func(path string) string {
		path, _ = safefile.Target(path)
		path, _ = filepath.Abs(path)
		return path
	}
	return place(one) == place(other)
}

// writeDrawn writes what draw makes, once that is whole.
func (a *app) writeDrawn(ctx context.Context, o *output, draw func(io.Writer) error) error {
	out, err := abandon.OnCancel(ctx, func() (*bytes.Buffer, error) {
		var out bytes.Buffer
		return &out, draw(&out)
	})
	if err != nil {
		return err
	}
	return a.writeFile(o, out.Bytes())
}

func (a *app) printWrote(o *output) {
	if o.stream == nil {
		a.printf("Wrote %s.\n", words.Safe(o.path))
	}
}
