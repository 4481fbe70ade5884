package cli

import (
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/simulation"
)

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
	Distribution         []float64 `json:"distribution"`
}

type entityJSON struct {
	Cell int    `json:"cell"`
	Kind string `json:"kind"`
	Uses figure `json:"uses"`
}

type positionJSON struct {
	Cell        int    `json:"cell"`
	Probability figure `json:"probability"`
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

func reportJSON(report *analysis.Report, estimate *simulation.Result, options analysis.Options) map[string]any {
	s := report.Solo
	means := meansJSON{figure(s.FinishProbability), figure(s.MeanTurns), figure(s.MeanRounds)}
	object := map[string]any{"solo": means}
	if !options.MeanOnly {
		object["solo"] = soloJSON{means, figure(s.StddevRounds), orNull(s.MinRounds), orNull(s.MedianRounds), orNull(s.ModeRounds), s.Shortest, s.Distribution}
		object["game"] = nil
	}
	if g := report.Game; g != nil {
		object["game"] = gameJSON{g.Players, g.WinProbability, figure(g.StalemateProbability), figure(g.MeanRounds), figure(g.MeanTurns), figure(g.MeanMinutes), g.Distribution}
	}
	if estimate != nil {
		object["estimate"] = newResultJSON(estimate, estimateSeed)
	}
	if options.After != nil {
		object["after"] = convert(report.After, func(p analysis.Position) positionJSON { return positionJSON{p.Cell, figure(p.Probability)} })
	}
	if options.Cells {
		object["entities"] = convert(report.Entities, func(e analysis.Entity) entityJSON { return entityJSON{e.Cell, e.Kind, figure(e.Uses)} })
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
