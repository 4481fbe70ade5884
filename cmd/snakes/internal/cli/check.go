package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check BOARD...",
		Short: "Say how a board file is understood, or list its faults",
		Long: `Say how a board file is understood, or list all its faults.

A board may be YAML, JSON, XML, source code, a table (CSV), a typed list, or the
input of a coding exercise (a count, and then that many pairs). Several files make
one board. With --json, it is printed as a board file that you can keep and edit.`,
		Example: `  snakes check board.csv
  snakes check board.csv --size 64 --allow-first-cell --json > board.json`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(a.check),
	}
	a.addSoloFlag(cmd)
	return cmd
}

func (a *app) check(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && !changed(cmd, "size") {
		return usagef("give the board to check: a file, a built-in name, or - for standard input")
	}
	s, err := a.load(cmd, args)
	if err != nil {
		return err
	}
	if _, err := s.newGame(a.solo); err != nil {
		return fmt.Errorf("%s: %w", s.source, err)
	}
	if a.json {
		for _, assumption := range s.file.Assumptions {
			a.notef("assumed: %s", assumption)
		}
		return s.file.WriteJSON(a.out)
	}

	board := s.rules.Board()
	a.printf("%s can be played. It was read as %s.\n\n", words.Safe(s.source), s.file.Shape)
	a.printField("Name", board.Name())
	a.printField("Board", narration.Board(board))
	a.printEntities(board)
	a.printCellTexts(board)
	a.printField("Players", strings.Join(s.file.Players, ", "))
	a.printField("Starts", strings.Join(convert(s.file.Positions, strconv.Itoa), ", "))
	a.printField("Rules", houserule.Summary(s.rules.Variant()), strings.Join(narration.Rules(s.rules), " "))
	a.printField("Assumed", s.file.Assumptions...)
	return nil
}

func (a *app) printEntities(board *snakes.Board) {
	var down, up, others []string
	for _, entity := range board.Layout().Entities {
		switch jump := entity.(type) {
		case snakes.Snake:
			down = append(down, fmt.Sprintf("%d→%d", jump.Head, jump.Tail))
		case snakes.Ladder:
			up = append(up, fmt.Sprintf("%d→%d", jump.Bottom, jump.Top))
		default:
			others = append(others, narration.Entity(entity, board.Size()))
		}
	}
	a.printField("Snakes", strings.Join(capped(down), ", "))
	a.printField("Ladders", strings.Join(capped(up), ", "))
	a.printField("Others", capped(others)...)
}

func (a *app) printCellTexts(board *snakes.Board) {
	printedOn := func(cell int, text string) string {
		if board.Picture(cell) != "" {
			text = strings.TrimSpace("[picture] " + text)
		}
		return fmt.Sprintf("%d: %s", cell, text)
	}
	var labels, questions []string
	layout := board.Layout()
	labelled := slices.AppendSeq(slices.Collect(maps.Keys(layout.Labels)), maps.Keys(layout.Pictures))
	slices.Sort(labelled)
	for _, cell := range slices.Compact(labelled) {
		labels = append(labels, onOneLine(printedOn(cell, layout.Labels[cell])))
	}
	for _, cell := range slices.Sorted(maps.Keys(layout.Questions)) {
		question := layout.Questions[cell]
		text := printedOn(cell, question.Ask)
		if question.Answer != "" {
			text += " (" + question.Answer + ")"
		}
		questions = append(questions, onOneLine(text))
	}
	a.printField("Labels", capped(labels)...)
	a.printField("Asks", capped(questions)...)
}

func onOneLine(text string) string { return strings.ReplaceAll(text, "\n", " / ") }

// capped cuts a long list short, and counts the rest.
func capped(items []string) []string {
	const most = 100
	if len(items) > most {
		return append(items[:most], "and "+words.Number(len(items)-most)+" more (--json lists all)")
	}
	return items
}

// printField prints paragraphs beside a name, or nothing if they are empty.
func (a *app) printField(name string, paragraphs ...string) {
	const width = 70
	name += ":"
	for _, paragraph := range paragraphs {
		for line := range strings.Lines(ansi.Wordwrap(paragraph, width, "")) {
			a.printf("%-8s %s\n", name, strings.TrimSuffix(line, "\n"))
			name = ""
		}
	}
}
