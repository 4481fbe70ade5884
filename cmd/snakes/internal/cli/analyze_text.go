package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/words"
)

// printReport gives the answer first, in plain words.
func (a *app) printReport(s *setup, report *analysis.Report, options analysis.Options) {
	solo, game := report.Solo, report.Game
	lengths, heading := solo.Distribution, "The round in which a lone player finishes"
	switch {
	case game != nil && game.Distribution != nil:
		lengths, heading = game.Distribution, gameHeading
		a.printGameFigures(s, game, options.SecondsPerTurn)
	case math.IsNaN(solo.MeanTurns):
		a.printf("The length of a game is out of reach.\n")
	default:
		a.printf("A lone player takes %s turns on average", amount(solo.MeanTurns, 4))
		if solo.MeanRounds != solo.MeanTurns {
			a.printf(", in %s rounds", amount(solo.MeanRounds, 4))
		}
		a.printf(".\n")
		if solo.FinishProbability < 1 {
			a.printf("That is over the %s of games in which they do not get stuck.\n", percent(solo.FinishProbability))
		}
	}
	a.printf("\n")
	a.printRules(s)
	if lengths != nil {
		a.printHistogram(heading, lengths, func(share float64) string { return fmt.Sprintf("%5.1f%%", 100*share/lengths.Total()) })
	}
	if !options.MeanOnly {
		a.printSolo(solo)
	}
	if report.WhatIf != nil {
		a.printWhatIf(report.WhatIf, solo.MeanTurns)
	}
	if report.Cells != nil {
		a.printf("\nA lone player's turns that end on each cell, and the turns left from it\n%9s %12s %12s\n", "cell", "visits", "turns left")
		for _, cell := range report.Cells {
			a.printf("%9d %12s %12s\n", cell.Cell, amount(cell.Visits, 4), cmp.Or(amount(cell.TurnsLeft, 2), "stuck"))
		}
	}
}

func (a *app) printGameFigures(s *setup, game *analysis.Game, seconds float64) {
	who := "A lone player usually finishes"
	if small := []string{2: "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"}; game.Players >= len(small) {
		who = words.Number(game.Players) + " players usually finish"
	} else if game.Players > 1 {
		who = small[game.Players] + " players usually finish"
	}
	low, high := game.Distribution.Quantile(0.1), game.Distribution.Quantile(0.9)
	span := words.Count(high, "round")
	if low < high {
		span = words.Number(low) + " to " + span
	}
	a.printf("%s in %s (at least 8 times in 10).\n", who, span)
	a.printf("The mean is %s rounds and %s rolls: %s minutes at %v seconds a turn.\n",
		amount(game.MeanRounds, 1), amount(game.MeanTurns, 1), amount(game.MeanMinutes, 1), seconds)
	if game.StalemateProbability > 0 {
		a.printf("That leaves out the %s of games that end in a stalemate, with all stuck.\n", percent(game.StalemateProbability))
	}
	if game.Players > 1 {
		wins := game.WinProbability
		verdict := "helps"
		if wins[0] < 1.1*wins[len(wins)-1] {
			verdict = "helps only a little"
		}
		a.printf("\nGoing first %s. The chances to win:\n", verdict)
		a.printSeats(s.players, func(seat int) string { return fmt.Sprintf("%7s", percent(wins[seat])) })
	}
}

func (a *app) printSolo(solo analysis.Solo) {
	a.printf("\nA player alone on the board\n")
	row := func(name, value string) { a.printf("  %-20s %s\n", name, cmp.Or(value, "out of reach")) }
	rounds := func(n int) string {
		if n == 0 {
			return ""
		}
		return words.Number(n)
	}
	row("chance to finish", percent(solo.FinishProbability))
	row("mean turns", amount(solo.MeanTurns, 4))
	row("mean rounds", amount(solo.MeanRounds, 4))
	row("standard deviation", amount(solo.StddevRounds, 4))
	row("median rounds", rounds(solo.MedianRounds))
	row("likeliest round", rounds(solo.ModeRounds))
	row("fewest rounds", rounds(solo.MinRounds))
	const most = 20
	shortest := strings.Join(convert(solo.Shortest[:min(len(solo.Shortest), most)], strconv.Itoa), ",")
	if len(solo.Shortest) > most {
		shortest += ",…"
	}
	row("a shortest game", words.Count(len(solo.Shortest), "roll")+": "+shortest)
}

func (a *app) printWhatIf(whatIfs []analysis.WhatIf, mean float64) {
	if len(whatIfs) == 0 {
		a.printf("\nThere is no entity to take away.\n")
		return
	}
	a.printf("\nA lone player's mean turns without each entity, the one that hurts most first\n")
	whatIfs = slices.Clone(whatIfs)
	slices.SortStableFunc(whatIfs, func(x, y analysis.WhatIf) int { return cmp.Compare(-y.MeanTurns, -x.MeanTurns) }) // NaN last
	for _, w := range whatIfs {
		name, change := fmt.Sprintf("%s on %d", w.Kind, w.Cell), mean-w.MeanTurns
		var remark string
		switch {
		case math.IsNaN(w.MeanTurns):
			a.printf("  %-20s without it, the game cannot end\n", name)
			continue
		case math.Abs(change) < 1e-9*mean:
			remark = "it changes nothing"
		case change > 0 && w.Kind == "ladder":
			remark = "this ladder makes the game longer, by " + amount(change, 2)
		case change > 0:
			remark = "it adds " + amount(change, 2)
		case w.Kind == "snake":
			remark = "this snake makes the game shorter, by " + amount(-change, 2)
		default:
			remark = "it saves " + amount(-change, 2)
		}
		a.printf("  %-20s %8s   %s\n", name, amount(w.MeanTurns, 2), remark)
	}
}
