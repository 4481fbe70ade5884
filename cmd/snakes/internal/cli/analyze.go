package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/analysis"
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
		Long: `Work out exactly how long a game lasts and who wins, with no sampling.
The figures end at the first win, and lengths are over the games that are won.
Under capture with many players, it gives an estimate and says so.`,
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
	flags.BoolVar(&f.options.MeanOnly, "mean-only", false, "give only a lone player's mean and chance to finish")
	flags.BoolVar(&f.options.WhatIf, "what-if", false, "give the mean with each entity taken away")
	flags.BoolVar(&f.options.Cells, "cells", false, "give each cell's visits and turns left, and each entity's uses")
	flags.Var(whole(&f.after, 0), "after", "give where a lone player is after so many `rounds`")
	flags.StringVar(&f.saved.path, "resume", "", "give what is still to come in the game saved in this `file`")
	flags.StringVar(&f.matrix, "matrix", "", "write a lone player's transitions to this CSV `file`; - is standard output")
	a.addSeatFlags(cmd)
	addSecondsFlag(cmd, &f.options.SecondsPerTurn)
	flags.StringVar(&f.plot.path, "plot", "", "draw the game's length in this `file` (.svg, .pdf or .png)")
	f.plot.add(cmd)
	cmd.MarkFlagsMutuallyExclusive("mean-only", "plot")
	return cmd
}

const usualSeconds = 10

func addSecondsFlag(cmd *cobra.Command, seconds *float64) {
	cmd.Flags().Float64Var(seconds, "seconds-per-turn", usualSeconds, "the `seconds` that one roll takes")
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
		f.options.SecondsPerTurn = cmp.Or(s.file.SecondsPerTurn, usualSeconds)
	}
	if changed(cmd, "after") {
		f.options.After = &f.after
	}
	bar := a.newProgress()
	f.options.Players, f.options.From, f.options.Progress = len(s.players), s.from, bar.update
	report, err := analysis.Analyze(cmd.Context(), s.rules, f.options)
	var estimate *simulation.Result
	if err == nil && report.Game == nil && !f.options.MeanOnly {
		estimate, err = estimateGame(cmd.Context(), s, report)
	}
	var plan *analysis.Plan
	if err == nil && !f.options.MeanOnly {
		plan, err = analysis.BestPlay(cmd.Context(), s.rules)
	}
	if bar.stop(); err != nil {
		return err
	}

	var plotErr, matrixErr error
	if changed(cmd, "plot") {
		plotErr = a.writePicture(cmd.Context(), &f.plot, func(w io.Writer) error { return picture.Chart(w, s.rules, report, f.plot.options) })
	}
	if matrix != nil {
		matrixErr = a.writeDrawn(cmd.Context(), matrix, func(w io.Writer) error { return analysis.WriteMatrix(w, s.rules) })
	}
	if a.json {
		object := reportJSON(report, estimate, f.options)
		addPlanJSON(object, plan)
		err = a.printJSON(object)
	} else {
		a.printReport(s, report, plan, estimate, f.options)
	}
	for _, note := range report.Notes {
		a.notef("%s", note)
	}
	return cmp.Or(plotErr, matrixErr, err)
}

// prepareOutputs returns the matrix's, if one is asked for.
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
	if plot := f.plot.output; plot != nil && (samePlace(plot.path, f.matrix) || plot.stream != nil && plot.stream == matrix.stream) {
		return nil, usagef("--plot and --matrix both write to %s: give each a file of its own", f.matrix)
	}
	return matrix, a.yieldTo(matrix)
}

// loadMoment reads a board with its head starts, or a saved game.
func (a *app) loadMoment(cmd *cobra.Command, args []string, saved *resumeFlags) (*setup, error) {
	if changed(cmd, "resume") {
		whole, err := a.resume(cmd, args, saved, nil)
		if err != nil {
			return nil, err
		}
		return &setup{source: "that of " + saved.path, rules: whole.Game.Rules(), players: namesOf(whole.Game), from: whole.Game}, nil
	}
	s, err := a.load(cmd, args)
	if err == nil && s.file.Positions != nil {
		s.from, err = s.newGame(true)
	}
	return s, err
}

const estimateSeed = 1

// estimateGame simulates for about a second. If the simulator refuses, the report gets a note.
func estimateGame(ctx context.Context, s *setup, report *analysis.Report) (*simulation.Result, error) {
	const steps, stepsInTurn = 1_500_000_000, 25 // and one for each token to look at
	options := simulation.Options{Players: len(s.players), From: s.from, Seed: estimateSeed, Turns: int64(steps / (stepsInTurn + len(s.players)))}
	options.MaxRounds = max(1, min(1_000_000, int(options.Turns)/len(s.players)/8))
	result, err := simulation.Simulate(ctx, s.rules, options)
	if err == nil && result.Unfinished > 0 {
		report.Notes = append(report.Notes, fmt.Sprintf("The estimate cut off %s after round %s, so it leaves out the longest. Use snakes simulate, which goes further.",
			words.Count(result.Unfinished, "game"), words.Number(options.MaxRounds)))
	} else if err != nil && ctx.Err() == nil {
		report.Notes, err = append(report.Notes, "There is no estimate either: "+err.Error()), nil
	}
	return result, err
}
