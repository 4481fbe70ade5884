package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/internal/abandon"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/picture"
)

func (a *app) drawCommand() *cobra.Command {
	var f pictureFlags
	var saved resumeFlags
	cmd := &cobra.Command{
		Use:   "draw [BOARD] -o FILE",
		Short: "Draw a board to print, as SVG, PDF or PNG",
		Example: `  snakes draw classic -o classic.pdf
  snakes draw lesson.yaml -o lesson.pdf --paper a3 --lang es
  snakes draw classic --heat -o visits.png
  snakes draw classic --choose-dice d3/d6 --best-play -o best.pdf
  snakes draw --resume game.json -o now.png`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(func(cmd *cobra.Command, args []string) error { return a.draw(cmd, args, &f, &saved) }),
	}
	cmd.Flags().StringVarP(&f.path, "output", "o", "", "the `file` to write: .svg, .pdf or .png; - prints SVG")
	cmd.Flags().BoolVar(&f.options.Heat, "heat", false, "shade the cells by how often a turn ends there")
	cmd.Flags().Var(whole(&f.after, 0), "after", "shade the cells by the chance to be there after so many `rounds`")
	cmd.Flags().BoolVar(&f.options.BestPlay, "best-play", false, "mark the dice to choose on each cell, and the ladders to pass by")
	cmd.Flags().StringVar(&saved.path, "resume", "", "draw the game saved in this `file`, with its tokens")
	cmd.Flags().Var(whole(&f.options.Width, 0), "width", "draw for a screen, this many `pixels` wide (with --resume, 800 unless for paper)")
	f.add(cmd)
	f.addLowInk(cmd)
	a.addLanguageFlag(cmd)
	cmd.Flags().BoolVar(&f.options.LiveText, "live-text", false, "in SVG, leave the fonts and the shaping of text to a browser")
	cmd.MarkFlagsMutuallyExclusive("width", "paper")
	return cmd
}

func (a *app) draw(cmd *cobra.Command, args []string, f *pictureFlags, saved *resumeFlags) error {
	if f.path == "" {
		return usagef("name the picture to write, such as -o board.pdf (or .svg or .png)")
	}
	if err := cmp.Or(mustBePositive(cmd, "width"), a.preparePicture(f, append(boardFiles(args), saved.path))); err != nil {
		return err
	}
	if changed(cmd, "after") {
		f.options.After = &f.after
	}
	f.options.Language = a.lang.Language
	draw, err := a.subject(cmd, args, f.options, saved)
	if err != nil {
		return err
	}
	if err := a.writePicture(cmd.Context(), f, draw); err != nil {
		return err
	}
	if a.json {
		return a.printJSON(map[string]any{"file": f.path, "format": f.options.Format, "paper": f.options.Paper})
	}
	if f.output.stream == nil {
		a.printf("Wrote %s.\n", words.Safe(f.path))
	}
	return nil
}

// subject reads the board or the saved game, and returns what draws it.
func (a *app) subject(cmd *cobra.Command, args []string, options picture.Options, saved *resumeFlags) (func(io.Writer) error, error) {
	if !changed(cmd, "resume") {
		s, err := a.load(cmd, args)
		return func(w io.Writer) error { return picture.Board(cmd.Context(), w, s.rules, options) }, err
	}
	if !changed(cmd, "paper") && options.Format != picture.PDF {
		options.Width = cmp.Or(options.Width, 800)
	}
	match, err := a.resumeMatch(cmd, args, saved)
	return func(w io.Writer) error { return picture.Match(cmd.Context(), w, match, options) }, err
}

// pictureFlags are the flags of a command that draws.
type pictureFlags struct {
	path, paper, font string
	after             int
	options           picture.Options
	output            *output
}

var papers = []string{string(picture.A4), string(picture.A3), string(picture.Letter)}

func (f *pictureFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.paper, "paper", papers[0], "the `size` of the page: "+words.List(papers, "or"))
	cmd.Flags().StringVar(&f.font, "font", "", "a .ttf, .otf or .ttc `file`, used for every character that it has")
	complete(cmd, "paper", papers...)
}

func (f *pictureFlags) addLowInk(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.options.LowInk, "low-ink", false, "draw in black lines on white")
}

// preparePicture finds what it can of the reasons to fail, before any work is done.
func (a *app) preparePicture(f *pictureFlags, inputs []string) (err error) {
	if f.path == "-" || f.path == "/dev/stdout" {
		f.options.Format = picture.SVG
	} else if f.options.Format, err = picture.FormatOf(f.path); err != nil {
		return usageError{err}
	}
	if f.options.Paper = picture.Paper(strings.ToLower(f.paper)); !slices.Contains(papers, string(f.options.Paper)) {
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
	switch info, err := os.Stat(path); {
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
