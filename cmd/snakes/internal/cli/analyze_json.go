package cli

import "github.com/snakes/snakes/analysis"

type meansJSON struct {
	FinishProbability figure `json:"finish_probability"`
	MeanTurns         figure `json:"mean_turns"`
	MeanRounds        figure `json:"mean_rounds"`
}

type soloJSON struct {
	meansJSON
	StddevRounds figure    `json:"stddev_rounds"`
	MinRounds    *int      `json:"min_rounds"`
	MedianRounds *int      `json:"median_rounds"`
	ModeRounds   *int      `json:"mode_rounds"`
	Shortest     []int     `json:"shortest"`
	Distribution []float64 `json:"distribution"`
}

type gameJSON struct {
	Players              int       `json:"players"`
	WinProbability       []float64 `json:"win_probability"`
	StalemateProbability figure    `json:"stalemate_probability"`
	MeanRounds           figure    `json:"mean_rounds"`
	MeanTurns            figure    `json:"mean_turns"`
	MeanMinutes          figure    `json:"mean_minutes"`
}

type cellJSON struct {
	Cell      int    `json:"cell"`
	Visits    figure `json:"visits"`
	TurnsLeft figure `json:"turns_left"`
}

type whatIfJSON struct {
	Cell      int    `json:"cell"`
	Kind      string `json:"kind"`
	MeanTurns figure `json:"mean_turns"`
}

func reportJSON(report *analysis.Report, options analysis.Options) map[string]any {
	s := report.Solo
	means := meansJSON{figure(s.FinishProbability), figure(s.MeanTurns), figure(s.MeanRounds)}
	object := map[string]any{"solo": means}
	if !options.MeanOnly {
		object["solo"] = soloJSON{means, figure(s.StddevRounds), orNull(s.MinRounds), orNull(s.MedianRounds), orNull(s.ModeRounds), s.Shortest, s.Distribution}
		object["game"] = nil
	}
	if g := report.Game; g != nil {
		object["game"] = gameJSON{g.Players, g.WinProbability, figure(g.StalemateProbability), figure(g.MeanRounds), figure(g.MeanTurns), figure(g.MeanMinutes)}
	}
	if options.Cells {
		object["cells"] = convert(report.Cells, func(c analysis.Cell) cellJSON { return cellJSON{c.Cell, figure(c.Visits), figure(c.TurnsLeft)} })
	}
	if options.WhatIf {
		object["what_if"] = convert(report.WhatIf, func(w analysis.WhatIf) whatIfJSON { return whatIfJSON{w.Cell, w.Kind, figure(w.MeanTurns)} })
	}
	if report.Notes != nil {
		object["notes"] = report.Notes
	}
	return object
}
