package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

const lessonEnding = ".lesson"

func (f *lessonFlags) ending() string { return strings.ToLower(filepath.Ext(f.path)) }

func (f *lessonFlags) writesBoard() bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, f.ending()) || meansStdout(f.path)
}

func errOneBoard() error {
	return usagef("a board file holds one table's board, and this lesson has several: write a .pdf or a .lesson, or use --json")
}

func (a *app) prepareLessonOutput(f *lessonFlags, inputs []string) (err error) {
	expendable := isUnedited
	switch {
	case f.path == "" && a.json:
		return nil
	case f.ending() == ".pdf":
		return a.preparePicture(&f.pictureFlags, inputs)
	case f.ending() == lessonEnding:
		expendable = func([]byte) bool { return false }
	case !f.writesBoard():
		return usagef("name the file to write: -o NAME.pdf to print, -o NAME.lesson to keep and correct, or -o NAME.yaml to play on screen")
	case f.order.Tables > 1:
		return errOneBoard()
	}
	hasPrintFlags := f.font != "" || f.options.LowInk || f.paper != papers[0]
	if hasPrintFlags {
		a.notef("note: --paper, --font and --low-ink are not kept in %s: give them when you write a PDF", f.path)
	}
	f.output, err = a.newOutput(f.path, expendable, inputs...)
	if err != nil {
		return err
	}
	return a.yieldTo(f.output)
}

func (a *app) deliverLesson(ctx context.Context, c *class, f *lessonFlags) error {
	if f.writesBoard() && c.Order().Tables > 1 {
		return errOneBoard()
	}
	if c.isKept {
		err := c.measure(ctx)
		if err != nil {
			return err
		}
	}
	dealing := c.Dealing(narration.English)
	if dealing != "" {
		a.notef("note: %s", dealing)
	}
	if f.output != nil {
		err := a.writeLesson(ctx, c, f)
		if err != nil {
			return err
		}
	}
	if a.json {
		boards := convert(c.files(), boardJSON)
		return a.printJSON(map[string]any{"seed": c.Order().Seed, "boards": boards, "left_over": len(c.LeftOver())})
	}
	a.printLesson(c, f)
	return nil
}

// measure takes the figures of boards that may have been edited. Under capture those are too slow to wait for.
func (c *class) measure(ctx context.Context) error {
	for table, board := range c.Boards() {
		rules, err := snakes.NewRules(board.Board, board.Variant)
		if err != nil {
			return fmt.Errorf("table %d: %w", table+1, err)
		}
		options := analysis.Options{
			Players:        c.Order().Players,
			SecondsPerTurn: board.SecondsPerTurn,
			MeanOnly:       board.Variant.TokensInteract(),
		}
		report, err := analysis.Analyze(ctx, rules, options)
		if err != nil {
			return err
		}
		c.results = append(c.results, &design.Result{Rules: rules, Report: report})
	}
	return nil
}

// files gives each table's board as design would write it.
func (c *class) files() (files []*boardfile.File) {
	for table, board := range c.Boards() {
		players := board.Players
		if players == nil && board.Positions == nil {
			players = words.PlayerNames(c.Order().Players)
		}
		file := designedFile(c.results[table], players, board.SecondsPerTurn)
		file.Positions = board.Positions
		files = append(files, file)
	}
	return files
}

func (a *app) writeLesson(ctx context.Context, c *class, f *lessonFlags) error {
	o := c.Order()
	switch {
	case f.ending() == lessonEnding:
		return a.writeDrawn(ctx, f.output, c.Write)
	case f.writesBoard():
		designed := design.Order{
			Variant:        o.Variant,
			Players:        o.Players,
			SecondsPerTurn: cmp.Or(o.SecondsPerTurn, defaults.SecondsPerTurn),
			Seed:           o.Seed,
			Tolerance:      defaults.LessonTolerance,
		}
		return a.writeBoard(f.output, c.files()[0], summarise(c.results[0], designed))
	}
	options, whyCards := c.Printing(ctx, f.options, narration.English)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if whyCards != "" {
		a.notef("note: %s", whyCards)
	}
	return a.writeDrawn(ctx, f.output, func(w io.Writer) error {
		pages, err := c.Draw(ctx, options)
		if err != nil {
			return err
		}
		_, err = w.Write(signed(picture.PDF, bytes.Join(pages, nil)))
		return err
	})
}

func (a *app) printLesson(c *class, f *lessonFlags) {
	o := c.Order()
	a.printf("For %s at %v seconds a turn, with %.0f%% of answers right; %s; seed %d.\n",
		words.Count(o.Players, "player"), cmp.Or(o.SecondsPerTurn, defaults.SecondsPerTurn),
		100*o.Variant.ChanceOfRight(), houserule.Summary(o.Variant), o.Seed)
	for i, table := range c.results {
		about := narration.Board(table.Rules.Board())
		length := lengthOf(table, 1)
		if length != "" {
			about += "; " + length
		}
		a.printf("  Table %d: %s.\n", i+1, about)
	}
	isCruel := func(table *design.Result) bool { return table.KinderSize > 0 }
	if slices.ContainsFunc(c.results, isCruel) {
		a.printf("So long a time makes the boards cruel, with many slides: two shorter games would be kinder.\n")
	}
	hasDrifted := func(table *design.Result) bool {
		return table.Report.Game != nil && math.Abs(table.Report.Game.MeanMinutes-o.Minutes) > defaults.LessonTolerance
	}
	if o.Minutes != 0 && slices.ContainsFunc(c.results, hasDrifted) {
		a.printf("Not every game still takes the %v minutes that were ordered.\n", o.Minutes)
	}
	if c.isKept {
		a.printf("The boards are as the file has them. For new ones, from its order and all its questions, give a --seed.\n")
	}
	a.printWrote(f.output)
}
