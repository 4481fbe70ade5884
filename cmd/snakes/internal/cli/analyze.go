package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/picture"
)

func (a *app) analyzeCommand() *cobra.Command {
	var options analysis.Options
	var plot pictureFlags
	cmd := &cobra.Command{
		Use:     "analyze [BOARD]",
		Aliases: []string{"analyse"},
		Short:   "Work out a board's exact odds",
		Long: `Work out exactly how long a game lasts and who wins, with no sampling.
The figures end at the first win, and lengths are over the games that are won.`,
		Example: `  snakes analyze classic
  snakes analyze classic --players 4 --six-again --plot length.svg
  snakes analyze board.csv --what-if    # which snake hurts most?
  snakes analyze classic --dice 2d6 --json`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(func(cmd *cobra.Command, args []string) error { return a.analyze(cmd, args, options, &plot) }),
	}
	flags := cmd.Flags()
	flags.BoolVar(&options.MeanOnly, "mean-only", false, "give only a lone player's mean and chance to finish")
	flags.BoolVar(&options.WhatIf, "what-if", false, "give the mean with each entity taken away")
	flags.BoolVar(&options.Cells, "cells", false, "give each cell's visits and the turns left from it")
	addSecondsFlag(cmd, &options.SecondsPerTurn)
	flags.StringVar(&plot.path, "plot", "", "draw the game's length in this `file` (.svg, .pdf or .png)")
	plot.add(cmd)
	cmd.MarkFlagsMutuallyExclusive("mean-only", "plot")
	return cmd
}

func addSecondsFlag(cmd *cobra.Command, seconds *float64) {
	cmd.Flags().Float64Var(seconds, "seconds-per-turn", 10, "the `seconds` that one roll takes")
}

func (a *app) analyze(cmd *cobra.Command, args []string, options analysis.Options, plot *pictureFlags) error {
	plotting := changed(cmd, "plot")
	if err := mustBePositive(cmd, "seconds-per-turn"); err != nil {
		return err
	}
	if plotting {
		if err := a.preparePicture(plot, boardFiles(args)); err != nil {
			return err
		}
	}
	s, err := a.load(cmd, args)
	if err != nil {
		return err
	}
	if s.file.Positions != nil {
		a.notef("warning: these figures leave out the file's head starts")
	}
	bar := a.newProgress()
	options.Players, options.Progress = len(s.players), bar.update
	report, err := analysis.Analyze(cmd.Context(), s.rules, options)
	if bar.stop(); err != nil {
		return err
	}

	var plotErr error
	if plotting {
		plotErr = a.writePicture(cmd.Context(), plot, func(w io.Writer) error { return picture.Chart(w, s.rules, report, plot.options) })
	}
	if a.json {
		err = a.printJSON(reportJSON(report, options))
	} else {
		a.printReport(s, report, options)
	}
	for _, note := range report.Notes {
		a.notef("%s", note)
	}
	return cmp.Or(plotErr, err)
}
