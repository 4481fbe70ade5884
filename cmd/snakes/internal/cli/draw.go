package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/picture"
)

// screenWidth is that of a saved game's picture, in pixels.
const screenWidth = 800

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
	cmd.Flags().Var(whole(&f.after, 0), "after", "shade the cells by the chance to be there after this many `rounds`")
	cmd.Flags().BoolVar(&f.options.BestPlay, "best-play", false, "mark the best dice to choose on each cell, and the ladders best left unclimbed")
	cmd.Flags().StringVar(&saved.path, "resume", "", "draw the game saved in this `file`, with its tokens")
	cmd.Flags().Var(whole(&f.options.Width, 0), "width", fmt.Sprintf(
		"draw for a screen, this many `pixels` wide (with --resume, %d unless you ask for a PDF or give --paper)", screenWidth))
	f.addPaperAndFont(cmd)
	f.addLowInk(cmd)
	a.addLanguageFlag(cmd)
	cmd.Flags().BoolVar(&f.options.LiveText, "live-text", false, "in SVG, keep text as text, for a browser to draw in its own fonts")
	cmd.MarkFlagsMutuallyExclusive("width", "paper")
	return cmd
}

func (a *app) draw(cmd *cobra.Command, args []string, f *pictureFlags, saved *resumeFlags) error {
	if f.path == "" {
		return usagef("name the picture to write, such as -o board.pdf (or .svg or .png)")
	}
	if err := mustBePositive(cmd, "width"); err != nil {
		return err
	}
	if err := a.preparePicture(f, append(boardFiles(args), saved.path)); err != nil {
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
	a.printWrote(f.output)
	return nil
}

// subject reads the board or the saved game, and returns what draws it.
func (a *app) subject(cmd *cobra.Command, args []string, options picture.Options, saved *resumeFlags) (func(io.Writer) error, error) {
	if !changed(cmd, "resume") {
		s, err := a.load(cmd, args)
		return func(w io.Writer) error { return picture.Board(cmd.Context(), w, s.rules, options) }, err
	}
	if !changed(cmd, "paper") && options.Format != picture.PDF {
		options.Width = cmp.Or(options.Width, screenWidth)
	}
	match, err := a.resumeMatch(cmd, args, saved)
	return func(w io.Writer) error { return picture.Match(cmd.Context(), w, match, options) }, err
}
