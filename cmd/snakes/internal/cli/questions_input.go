package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/questions"
)

func (a *app) readQuestions(ctx context.Context, path string, corrections questions.Corrections) (*questions.List, error) {
	if isFolder(path) {
		return readFolder(path, corrections)
	}
	data, name, err := a.readInput(ctx, path)
	if err != nil {
		return nil, err
	}
	return parseQuestions(ctx, data, name, corrections)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != "-" && err == nil && info.IsDir()
}

func readFolder(path string, corrections questions.Corrections) (*questions.List, error) {
	isWithoutAnswers := corrections == questions.Corrections{Answer: "none"}
	if corrections != (questions.Corrections{}) && !isWithoutAnswers {
		return nil, usagef("%s is a folder of pictures, which has no columns or sheets to pick: leave those flags out, but for --answer none", path)
	}
	list, err := questions.ReadFolder(path)
	if err != nil {
		return nil, err
	}
	if isWithoutAnswers {
		for i := range list.Questions {
			list.Questions[i].Answer = ""
		}
	}
	return list, nil
}

// readInput reads a file, or standard input, up to a byte past the limit: its parser refuses that. The name is for messages.
func (a *app) readInput(ctx context.Context, path string) (data []byte, name string, err error) {
	name = path
	if path == "-" {
		name = "standard input"
	}
	data, err = abandon.OnCancel(ctx, func() ([]byte, error) {
		if path == "-" {
			return io.ReadAll(io.LimitReader(a.stdin, text.MaxBytes+1))
		}
		file, err := os.Open(path)
		if errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("there is no file %q: check the path", path)
		}
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // only read from
		return io.ReadAll(io.LimitReader(file, text.MaxBytes+1))
	})
	return data, name, err
}

func parseQuestions(ctx context.Context, data []byte, name string, corrections questions.Corrections) (*questions.List, error) {
	if corrections.Heading && corrections.NoHeading {
		return nil, usagef("give --heading or --no-heading, not both")
	}
	return abandon.OnCancel(ctx, func() (*questions.List, error) { return questions.Read(bytes.NewReader(data), name, corrections) })
}
