package cli

import (
	"github.com/snakes/snakes/analysis"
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

func findingsJSON(found findings, options analysis.Options) map[string]any {
	report := found.report
	object := map[string]any{"solo": newMeansJSON(report.Solo)}
	if !options.MeanOnly {
		object["solo"] = newSoloJSON(report.Solo)
		object["game"] = newGameJSON(report.Game)
	}
	if found.estimate != nil {
		object["estimate"] = newResultJSON(found.estimate, estimateSeed)
	}
	if options.After != nil {
		object["after"] = convert(report.After, func(p analysis.Position) positionJSON {
			return positionJSON{Cell: p.Cell, Probability: figure(p.Probability)}
		})
	}
	if options.Cells {
		object["entities"] = convert(report.Entities, func(e analysis.Entity) entityJSON {
			return entityJSON{Cell: e.Cell, Kind: e.Kind, Uses: figure(e.Uses)}
		})
		object["cells"] = convert(report.Cells, func(c analysis.Cell) cellJSON {
			return cellJSON{Cell: c.Cell, Visits: figure(c.Visits), TurnsLeft: figure(c.TurnsLeft)}
		})
	}
	if options.WhatIf {
		object["what_if"] = convert(report.WhatIf, func(w analysis.WhatIf) whatIfJSON {
			return whatIfJSON{Cell: w.Cell, Kind: w.Kind, MeanTurns: figure(w.MeanTurns)}
		})
	}
	if report.Notes != nil {
		object["notes"] = report.Notes
	}
	addPlanJSON(object, found.plan)
	return object
}

func newMeansJSON(solo analysis.Solo) meansJSON {
	return meansJSON{
		FinishProbability: figure(solo.FinishProbability),
		MeanTurns:         figure(solo.MeanTurns),
		MeanRounds:        figure(solo.MeanRounds),
	}
}

func newSoloJSON(solo analysis.Solo) soloJSON {
	return soloJSON{
		meansJSON:    newMeansJSON(solo),
		StddevRounds: figure(solo.StddevRounds),
		MinRounds:    orNull(solo.MinRounds),
		MedianRounds: orNull(solo.MedianRounds),
		ModeRounds:   orNull(solo.ModeRounds),
		Shortest:     solo.Shortest,
		Distribution: solo.Distribution,
	}
}

func newGameJSON(game *analysis.Game) *gameJSON {
	if game == nil {
		return nil
	}
	return &gameJSON{
		Players:              game.Players,
		WinProbability:       game.WinProbability,
		StalemateProbability: figure(game.StalemateProbability),
		MeanRounds:           figure(game.MeanRounds),
		MeanTurns:            figure(game.MeanTurns),
		MeanMinutes:          figure(game.MeanMinutes),
		Distribution:         game.Distribution,
	}
}
