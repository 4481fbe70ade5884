package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/questions"
)

func (a *app) lessonCommand() *cobra.Command {
	var order lesson.Order
	var f pictureFlags
	var corrections questions.Corrections
	cmd := &cobra.Command{
		Use:   "lesson QUESTIONS -o FILE",
		Short: "Turn a list of questions into a class's boards",
		Long: `Turn questions into a board for each table, with answer sheets, counters and
spinners, in one PDF. QUESTIONS is a workbook, a table or a typed list; "snakes
questions" shows how it is read. There are four players at a table unless
--players says otherwise.`,
		Example: `  snakes lesson questions.csv --players 4 --minutes 15 --tables 6 -o lesson.pdf
  snakes lesson questions.csv -o lesson.yaml    # to edit, or to play on screen`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("name one file of questions, as in: snakes lesson questions.csv -o lesson.pdf")
			}
			return nil
		},
		RunE: work(func(cmd *cobra.Command, args []string) error { return a.lesson(cmd, args[0], corrections, order, &f) }),
	}
	flags := cmd.Flags()
	flags.Float64Var(&order.Minutes, "minutes", 15, "a game's mean length in `minutes`")
	flags.Var(whole(&order.Tables, 1), "tables", "how many different boards")
	flags.Float64Var(&order.SecondsPerTurn, "seconds-per-turn", 20, "the `seconds` that one roll and its question take")
	flags.StringVar(&order.Title, "title", "", "the `text` above each board")
	flags.StringVarP(&f.path, "output", "o", "", "the `file` to write: .pdf, or .yaml for one table")
	addCorrectionFlags(cmd, &corrections)
	addSeedFlag(cmd, &order.Seed)
	f.add(cmd)
	f.addLowInk(cmd)
	return cmd
}

func (a *app) lesson(cmd *cobra.Command, path string, corrections questions.Corrections, order lesson.Order, f *pictureFlags) error {
	if err := cmp.Or(applyRules(cmd, &order.Variant), mustBePositive(cmd, "minutes", "tables", "seconds-per-turn")); err != nil {
		return err
	}
	if changed(cmd, "size") || changed(cmd, "allow-first-cell") {
		return usagef("a lesson chooses its own cells, to suit the time: leave out --size and --allow-first-cell, or use snakes design")
	}
	if err := a.prepareLessonOutput(f, path, order.Tables); err != nil {
		return err
	}
	players, err := a.playerNames(cmd, words.PlayerNames(4))
	if err != nil {
		return err
	}
	list, err := a.readQuestions(cmd.Context(), path, corrections)
	if err != nil {
		return err
	}
	a.tellNotes(list)
	a.tell(fmt.Sprintf("%s. The first is %.60q.", found(list), list.Questions[0].Ask))
	pickSeed(cmd, &order.Seed)
	order.Questions, order.Players = list.OnBoard(), len(players)
	if !changed(cmd, "title") {
		order.Title = list.Title
	}
	made, err := lesson.Make(cmd.Context(), order)
	if err != nil {
		return err
	}
	var files []*boardfile.File
	for _, table := range made.Boards {
		files = append(files, designedFile(table, players, order.SecondsPerTurn))
	}
	if f.output != nil {
		if err := a.writeLesson(cmd.Context(), made, files[0], f); err != nil {
			return err
		}
	}
	if a.json {
		return a.printJSON(map[string]any{"seed": order.Seed, "boards": convert(files, func(file *boardfile.File) json.RawMessage { return boardText(file, nil, true) })})
	}
	a.printLesson(made, f)
	return nil
}

func (a *app) prepareLessonOutput(f *pictureFlags, input string, tables int) (err error) {
	switch ending := strings.ToLower(filepath.Ext(f.path)); {
	case f.path == "" && a.json:
		return nil
	case ending == ".pdf":
		return a.preparePicture(f, []string{input})
	case !slices.Contains([]string{".yaml", ".yml", ".json"}, ending) && f.path != "-" && f.path != "/dev/stdout":
		return usagef("name the file to write: -o lesson.pdf to print, or -o lesson.yaml to edit or to play on screen")
	case tables > 1:
		return usagef("a board file holds one table's board: leave out --tables, or write a .pdf, or use --json")
	}
	if f.output, err = a.newOutput(f.path, isUnedited, input); err != nil {
		return err
	}
	return a.yieldTo(f.output)
}

func (a *app) writeLesson(ctx context.Context, made *lesson.Lesson, first *boardfile.File, f *pictureFlags) error {
	if f.options.Format == "" {
		return a.writeFile(f.output, boardText(first, summarise(made.Boards[0], designOrder(made)), strings.EqualFold(filepath.Ext(f.path), ".json")))
	}
	pages, err := made.Draw(ctx, f.options)
	if err != nil {
		return err
	}
	return a.writeFile(f.output, signed(f.options.Format, bytes.Join(pages, nil)))
}

func designOrder(made *lesson.Lesson) design.Order {
	o := made.Order
	return design.Order{Variant: o.Variant, Players: o.Players, SecondsPerTurn: o.SecondsPerTurn, Seed: o.Seed, Tolerance: 0.5}
}

func (a *app) printLesson(made *lesson.Lesson, f *pictureFlags) {
	o := made.Order
	a.printf("For %s at %v seconds a turn, with %.0f%% of answers right; %s; seed %d.\n",
		words.Count(o.Players, "player"), o.SecondsPerTurn, 100*o.Variant.ChanceOfRight(), houserule.Summary(o.Variant), o.Seed)
	for i, table := range made.Boards {
		a.printf("  Table %d: %s; %s.\n", i+1, narration.Board(table.Rules.Board()), lengthOf(table, 1))
	}
	if slices.ContainsFunc(made.Boards, func(table *design.Result) bool { return table.KinderSize > 0 }) {
		a.printf("So long a time makes the boards cruel, with many slides: two shorter games would be kinder.\n")
	}
	if f.output.stream == nil {
		a.printf("Wrote %s.\n", words.Safe(f.path))
	}
}
