package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/questions"
)

type lessonFlags struct {
	order       lesson.Order
	corrections questions.Corrections
	times       string
	sums        int
	pictureFlags
}

func (a *app) lessonCommand() *cobra.Command {
	var f lessonFlags
	cmd := &cobra.Command{
		Use:   "lesson QUESTIONS -o FILE",
		Short: "Turn a list of questions into a class's boards",
		Long: `Turn questions into a board for each table, with an answer key, counters and
spinners, in one PDF. QUESTIONS is a workbook, a table, a typed list, or a folder
of pictures whose names are their answers; "snakes questions" shows how it is read.
There are four players at a table unless --players says otherwise.

QUESTIONS may also be a .lesson file, which is printed as it is. Flags such as
--title then change it. These give every table a new board: --minutes, --tables,
--size, --on-jumps, --fill, --shuffle and --seed.`,
		Example: `  snakes lesson questions.csv --minutes 15 --tables 6 --on-jumps -o lesson.pdf
  snakes lesson --times 7 --tables 6 --fill --shuffle -o sevens.pdf
  snakes lesson animals/ --lang es --fill -o animales.pdf
  snakes lesson quiz.xlsx --tables 6 -o quiz.lesson    # to keep and correct
  snakes lesson quiz.lesson -o quiz.pdf`,
		Args: oneFileOrDrill,
		RunE: work(func(cmd *cobra.Command, args []string) error { return a.lesson(cmd, args, &f) }),
	}
	flags := cmd.Flags()
	flags.Float64Var(&f.order.Minutes, "minutes", 0, "a game's mean length in `minutes` (default 15)")
	flags.Var(whole(&f.order.Tables, 0), "tables", "how many tables of players, each with a board of its own (default 1)")
	flags.Float64Var(&f.order.SecondsPerTurn, "seconds-per-turn", 0, "the `seconds` that one roll and its question take (default 20)")
	flags.StringVar(&f.order.Title, "title", "", "the `text` above each board")
	flags.BoolVar(&f.order.OnJumps, "on-jumps", false, "put a question on every snake and ladder: a right answer climbs the ladder or dodges the snake")
	flags.BoolVar(&f.order.Fill, "fill", false, "repeat the questions until every cell has one")
	flags.BoolVar(&f.order.Shuffle, "shuffle", false, "give each table the questions in another order")
	flags.BoolVar(&f.order.Cards, "cards", false, "print the questions on cards, and only their numbers on the board")
	flags.StringVar(&f.times, "times", "", "in place of a file, ask these times `tables`, such as 2,5,10")
	flags.Var(whole(&f.sums, 0), "sums", "in place of a file, ask additions and subtractions up to this `number`")
	flags.StringVarP(&f.path, "output", "o", "", "the `file` to write: .pdf, .lesson, or .yaml for one table")
	addCorrectionFlags(cmd, &f.corrections)
	addSeedFlag(cmd, &f.order.Seed)
	f.addPaperAndFont(cmd)
	f.addLowInk(cmd)
	a.addLanguageFlag(cmd)
	return cmd
}

func oneFileOrDrill(cmd *cobra.Command, args []string) error {
	isDrill := changed(cmd, "times") || changed(cmd, "sums")
	switch {
	case isDrill && len(args) > 0:
		return usagef("--times and --sums stand in place of a file, so %q is one too many; "+
			"several tables take commas, as in --times 2,5,10", args[0])
	case !isDrill && len(args) != 1:
		return usagef("name one file of questions, or give --times or --sums, as in: snakes lesson questions.csv -o lesson.pdf")
	}
	return nil
}

// A class is a lesson, and the figures of its boards.
type class struct {
	*lesson.Document
	results []*design.Result
	isKept  bool // the boards are those of a file
}

func (a *app) lesson(cmd *cobra.Command, args []string, f *lessonFlags) error {
	err := cmp.Or(applyRules(cmd, &f.order.Variant), mustBePositive(cmd, "minutes", "tables", "seconds-per-turn", "size", "sums"))
	if err != nil {
		return err
	}
	if changed(cmd, "allow-first-cell") {
		return usagef("a lesson starts no ladder on cell 1: leave out --allow-first-cell, or use snakes design")
	}
	err = a.prepareLessonOutput(f, args)
	if err != nil {
		return err
	}
	names, err := a.playerNames(cmd, nil)
	if err != nil {
		return err
	}
	pickSeed(cmd, &f.order.Seed)
	kept, sheet, err := a.readLessonInput(cmd, args, f)
	if err != nil {
		return err
	}
	order := f.order
	if kept != nil {
		order = kept.Order()
	} else {
		order.Questions = sheet.Questions
		order.Title = sheet.Title
	}
	a.overrideOrder(cmd, &order, f.order, names)
	c, err := a.classFor(cmd, order, kept)
	if err == nil && changed(cmd, "players") {
		err = c.seat(names)
	}
	if err != nil {
		return err
	}
	return a.deliverLesson(cmd.Context(), c, f)
}

// overrideOrder applies the flags that were given.
func (a *app) overrideOrder(cmd *cobra.Command, order *lesson.Order, flags lesson.Order, names []string) {
	override(cmd, "title", &order.Title, flags.Title)
	override(cmd, "lang", &order.Language, a.lang.Language)
	override(cmd, "players", &order.Players, len(names))
	override(cmd, "tables", &order.Tables, flags.Tables)
	override(cmd, "minutes", &order.Minutes, flags.Minutes)
	override(cmd, "seconds-per-turn", &order.SecondsPerTurn, flags.SecondsPerTurn)
	override(cmd, "size", &order.Size, a.size)
	override(cmd, "on-jumps", &order.OnJumps, flags.OnJumps)
	override(cmd, "fill", &order.Fill, flags.Fill)
	override(cmd, "shuffle", &order.Shuffle, flags.Shuffle)
	override(cmd, "cards", &order.Cards, flags.Cards)
	override(cmd, "seed", &order.Seed, flags.Seed)
	_ = applyRules(cmd, &order.Variant) // they have been checked
}

func override[T any](cmd *cobra.Command, flag string, field *T, value T) {
	if changed(cmd, flag) {
		*field = value
	}
}

// classFor keeps the boards of a lesson file if it can.
func (a *app) classFor(cmd *cobra.Command, order lesson.Order, kept *lesson.Document) (*class, error) {
	isGiven := func(flag string) bool { return changed(cmd, flag) }
	asksForBoards := slices.ContainsFunc([]string{"minutes", "tables", "size", "on-jumps", "fill", "shuffle", "seed"}, isGiven)
	if kept != nil && kept.Note() != "" {
		a.notef("note: %s", kept.Note())
	}
	if kept != nil && !asksForBoards {
		corrected, err := kept.Correct(order)
		return &class{Document: corrected, isKept: true}, err
	}
	if kept != nil {
		a.notef("note: with these flags every table gets a new board, without any labels, words or other changes of the old one")
	}
	made, err := lesson.Make(cmd.Context(), order)
	if err != nil {
		return nil, err
	}
	return &class{Document: made.Document(), results: made.Boards}, nil
}

// seat puts the players' names on every board, if they are more than a count.
func (c *class) seat(names []string) (err error) {
	if areOnlyCounted(names) {
		names = nil
	}
	for table, board := range c.Boards() {
		if board.Positions != nil && len(board.Positions) != c.Order().Players {
			return fmt.Errorf("table %d has head starts for %s: give --players for the same number", table+1, words.Count(len(board.Positions), "player"))
		}
		board.Players = names
		c.Document, err = c.WithBoard(table, board)
		if err != nil {
			return err
		}
	}
	return nil
}
