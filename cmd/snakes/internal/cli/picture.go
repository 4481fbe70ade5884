package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/picture"
)

// pictureFlags are the flags of a command that draws.
type pictureFlags struct {
	path, paper, font string
	after             int
	options           picture.Options
	output            *output
}

var papers = []string{string(picture.A4), string(picture.A3), string(picture.Letter)}

func (f *pictureFlags) addPaperAndFont(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.paper, "paper", papers[0], "the `size` of the page: "+words.List(papers, "or"))
	cmd.Flags().StringVar(&f.font, "font", "", "write the text in the font in this `file` (.ttf, .otf or .ttc)")
	complete(cmd, "paper", papers...)
}

func (f *pictureFlags) addLowInk(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.options.LowInk, "low-ink", false, "draw in black lines on white")
}

// preparePicture finds what it can of the reasons to fail, before any work is done.
func (a *app) preparePicture(f *pictureFlags, inputs []string) (err error) {
	if meansStdout(f.path) {
		f.options.Format = picture.SVG
	} else if f.options.Format, err = picture.FormatOf(f.path); err != nil {
		return usageError{err}
	}
	f.options.Paper = picture.Paper(strings.ToLower(f.paper))
	if !slices.Contains(papers, string(f.options.Paper)) {
		return usagef("--paper %q is not known: use %s", f.paper, words.List(papers, "or"))
	}
	if f.font != "" {
		if f.options.Font, err = readFont(f.font); err != nil {
			return fmt.Errorf("--font: %w", err)
		}
	}
	if f.output, err = a.newOutput(f.path, isOurPicture, append(inputs, f.font)...); err != nil {
		return err
	}
	return a.yieldTo(f.output)
}

func readFont(path string) ([]byte, error) {
	const mostMB = 128 // a collection of Chinese fonts is large
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() > mostMB<<20:
		return nil, fmt.Errorf("%s is not a plain file within the limit of %d MB: give a font file", path, mostMB)
	}
	return os.ReadFile(path)
}

func (a *app) writePicture(ctx context.Context, f *pictureFlags, draw func(io.Writer) error) error {
	return a.writeDrawn(ctx, f.output, func(w io.Writer) error {
		var drawn bytes.Buffer
		if err := draw(&drawn); err != nil {
			return err
		}
		_, err := w.Write(signed(f.options.Format, drawn.Bytes()))
		return err
	})
}
