package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/simulation"
)

type analyzeFlags struct {
	options analysis.Options
	after   int
	plot    pictureFlags
	saved   resumeFlags
	matrix  string
}

func (a *app) analyzeCommand() *cobra.Command {
	var f analyzeFlags
	cmd := &cobra.Command{
		Use:     "analyze [BOARD]",
		Aliases: []string{"analyse"},
		Short:   "Work out a board's exact odds",
		Long: `Work out exactly how long a game lasts and who wins, without playing any.
A game counts as over at its first win, and lengths leave out games that nobody
wins. With --capture and many players, it gives an estimate and says so.`,
		Example: `  snakes analyze classic
  snakes analyze classic --players 4 --six-again --plot length.svg
  snakes analyze classic --positions 69,73    # who is ahead?
  snakes analyze board.csv --what-if          # which snake hurts most?
  snakes analyze classic --choose-dice d3/d6  # which die, from where?
  snakes analyze classic --dice 2d6 --json`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(func(cmd *cobra.Command, args []string) error { return a.analyze(cmd, args, &f) }),
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.options.MeanOnly, "mean-only", false, "give only a lone player's mean number of turns, and chance to finish")
	flags.BoolVar(&f.options.WhatIf, "what-if", false, "give a lone player's mean turns without each snake, ladder or other entity")
	flags.BoolVar(&f.options.Cells, "cells", false, "give how often each cell is visited and each entity acts, and the turns left from each cell")
	flags.Var(whole(&f.after, 0), "after", "give a lone player's chance to be on each cell after this many `rounds`")
	flags.StringVar(&f.saved.path, "resume", "", "give the odds for the rest of the game saved in this `file`")
	flags.StringVar(&f.matrix, "matrix", "", "write the chance of each move from cell to cell to this CSV `file`; - is standard output")
	a.addSeatFlags(cmd)
	addSecondsFlag(cmd, &f.options.SecondsPerTurn)
	flags.StringVar(&f.plot.path, "plot", "", "draw a chart of how long games last in this `file` (.svg, .pdf or .png)")
	f.plot.addPaperAndFont(cmd)
	cmd.MarkFlagsMutuallyExclusive("mean-only", "plot")
	return cmd
}

func addSecondsFlag(cmd *cobra.Command, seconds *float64) {
	cmd.Flags().Float64Var(seconds, "seconds-per-turn", defaults.SecondsPerTurn, "the `seconds` that one roll takes")
}

// findings are all that analyze works out.
type findings struct {
	report   *analysis.Report
	estimate *simulation.Result // where the game is past the budget for exact figures
	plan     *analysis.Plan     // where there are choices
}

func (a *app) analyze(cmd *cobra.Command, args []string, f *analyzeFlags) error {
	if err := mustBePositive(cmd, "seconds-per-turn"); err != nil {
		return err
	}
	matrix, err := a.prepareOutputs(cmd, f, append(boardFiles(args), f.saved.path))
	if err != nil {
		return err
	}
	s, err := a.loadMoment(cmd, args, &f.saved)
	if err != nil {
		return err
	}
	if s.file != nil && !changed(cmd, "seconds-per-turn") {
		f.options.SecondsPerTurn = cmp.Or(s.file.SecondsPerTurn, defaults.SecondsPerTurn)
	}
	if changed(cmd, "after") {
		f.options.After = &f.after
	}
	bar := a.newProgress()
	f.options.Players = len(s.players)
	f.options.From = s.from
	f.options.Progress = bar.update
	found, err := workOut(cmd.Context(), s, f.options)
	bar.stop()
	if err != nil {
		return err
	}

	var plotErr, matrixErr error
	if changed(cmd, "plot") {
		chart := func(w io.Writer) error { return picture.Chart(w, s.rules, found.report, f.plot.options) }
		plotErr = a.writePicture(cmd.Context(), &f.plot, chart)
	}
	if matrix != nil {
		matrixErr = a.writeDrawn(cmd.Context(), matrix, func(w io.Writer) error { return analysis.WriteMatrix(w, s.rules) })
	}
	if a.json {
		err = a.printJSON(findingsJSON(found, f.options))
	} else {
		a.printFindings(s, found, f.options)
	}
	for _, note := range found.report.Notes {
		a.notef("%s", note)
	}
	return cmp.Or(plotErr, matrixErr, err)
}

func workOut(ctx context.Context, s *setup, options analysis.Options) (found findings, err error) {
	found.report, err = analysis.Analyze(ctx, s.rules, options)
	if err != nil || options.MeanOnly {
		return found, err
	}
	if found.report.Game == nil {
		found.estimate, err = estimateGame(ctx, s, found.report)
		if err != nil {
			return found, err
		}
	}
	found.plan, err = analysis.BestPlay(ctx, s.rules)
	return found, err
}

// prepareOutputs checks where the plot and the matrix go. It returns the matrix's output, if one is asked for.
func (a *app) prepareOutputs(cmd *cobra.Command, f *analyzeFlags, inputs []string) (matrix *output, err error) {
	if changed(cmd, "plot") {
		if err := a.preparePicture(&f.plot, inputs); err != nil {
			return nil, err
		}
	}
	if !changed(cmd, "matrix") {
		return nil, nil
	}
	isMatrix := func(old []byte) bool { return bytes.HasPrefix(old, []byte("from,to,probability\n")) }
	if matrix, err = a.newOutput(f.matrix, isMatrix, append(inputs, f.plot.font)...); err != nil {
		return nil, err
	}
	if f.plot.output != nil && f.plot.output.collidesWith(matrix) {
		return nil, usagef("--plot and --matrix both write to %s: give each a file of its own", f.matrix)
	}
	return matrix, a.yieldTo(matrix)
}

const estimateSeed = 1

// estimateGame simulates for about a second. If the simulator refuses, the report gets a note.
func estimateGame(ctx context.Context, s *setup, report *analysis.Report) (*simulation.Result, error) {
	const (
		steps       = 1_500_000_000
		stepsInTurn = 25 // and one for each token to look at
		fewestGames = 8  // that fit in the turns, however long they are
	)
	players := len(s.players)
	turns := steps / (stepsInTurn + players)
	options := simulation.Options{
		Players:   players,
		From:      s.from,
		Seed:      estimateSeed,
		Turns:     int64(turns),
		MaxRounds: max(1, min(defaults.MaxRounds, turns/players/fewestGames)),
	}
	result, err := simulation.Simulate(ctx, s.rules, options)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, err
	case err != nil:
		report.Notes = append(report.Notes, "There is no estimate either: "+err.Error())
	case result.Unfinished > 0:
		const cutOff = "The estimate cut off %s after round %s, so it leaves out the longest. Use snakes simulate, which goes further."
		report.Notes = append(report.Notes, fmt.Sprintf(cutOff, words.Count(result.Unfinished, "game"), words.Number(options.MaxRounds)))
	}
	return result, nil
}
