package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/words"
)

// printFindings gives the answer first, in plain words.
func (a *app) printFindings(s *setup, found findings, options analysis.Options) {
	report := found.report
	a.printMoment(s)
	heading, lengths := a.printAnswer(s, found, options.SecondsPerTurn)
	a.printf("\n")
	a.printRules(s)
	a.printPlan(found.plan, s.rules.Variant())
	if lengths.Total() > 0 {
		a.printHistogram(heading, lengths, func(share float64) string { return fmt.Sprintf("%5.1f%%", 100*share/lengths.Total()) })
	}
	if !options.MeanOnly {
		a.printSolo(report.Solo)
	}
	if report.WhatIf != nil {
		a.printWhatIf(report.WhatIf, report.Solo.MeanTurns)
	}
	if report.Cells != nil {
		a.printf("\nA lone player's turns that end on each cell, and the turns left from it\n")
		a.printf("%9s %12s %12s\n", "cell", "visits", "turns left")
		for _, cell := range report.Cells {
			a.printf("%9d %12s %12s\n", cell.Cell, amount(cell.Visits, 4), cmp.Or(amount(cell.TurnsLeft, 2), "stuck"))
		}
	}
	if len(report.Entities) > 0 {
		a.printf("\nHow often each entity acts on a lone player\n")
		for _, entity := range report.Entities {
			a.printf("  %-20s %8s\n", fmt.Sprintf("%s on %d", entity.Kind, entity.Cell), amount(entity.Uses, 4))
		}
	}
	if report.After != nil {
		a.printf("\nWhere a lone player is after %s\n%9s %12s\n", words.Count(*options.After, "round"), "cell", "chance")
		for _, position := range report.After {
			a.printf("%9d %12s\n", position.Cell, percent(position.Probability))
		}
	}
}

// printAnswer says how long a game lasts, and returns the histogram that goes with that.
func (a *app) printAnswer(s *setup, found findings, secondsPerTurn float64) (heading string, lengths analysis.Distribution) {
	solo, game := found.report.Solo, found.report.Game
	winner, won := s.from.Winner()
	switch {
	case won:
		a.printf("%s has already won.\n", winner.Name)
	case game != nil && game.StalemateProbability == 1:
		a.printf("Nobody can win any more.\n")
	case found.estimate != nil:
		a.printf("This game is past the budget for exact figures, so these are estimates.\n")
		a.printOutcomes(s, found.estimate, secondsPerTurn)
		return gameHeading, lengthsOf(found.estimate)
	case game != nil && game.Distribution != nil:
		a.printGameLength(s, game, secondsPerTurn)
		a.printChancesToWin(s, game.WinProbability)
		return gameHeading, game.Distribution
	case math.IsNaN(solo.MeanTurns):
		a.printf("The length of a game is out of reach.\n")
	default:
		a.printSoloMean(solo)
	}
	return "The round in which a lone player finishes", solo.Distribution
}

func (a *app) printSoloMean(solo analysis.Solo) {
	a.printf("A lone player takes %s turns on average", amount(solo.MeanTurns, 4))
	if solo.MeanRounds != solo.MeanTurns {
		a.printf(", in %s rounds", amount(solo.MeanRounds, 4))
	}
	a.printf(".\n")
	if solo.FinishProbability < 1 {
		a.printf("That counts only the games in which they do not get stuck: %s of all.\n", percent(solo.FinishProbability))
	}
}

// printMoment says where the figures begin, unless at the start.
func (a *app) printMoment(s *setup) {
	if s.from == nil {
		return
	}
	a.printf("From these positions, with the present round as round 1:\n")
	players := s.from.Players()
	toRoll := seatToRoll(s.from)
	a.printSeats(s.players, func(seat int) string {
		player := players[seat]
		where := fmt.Sprint("on ", player.Position)
		switch {
		case player.Left:
			where = "has left"
		case player.Miss > 0:
			where = fmt.Sprintf("misses %d, %s", player.Miss, where)
		case seat == toRoll:
			where = "to roll, " + where
		}
		return fmt.Sprintf("%16s", where)
	})
	a.printf("\n")
}

// seatToRoll returns -1 if the game is over. One that has yet to start is asked by way of a copy.
func seatToRoll(game *snakes.Game) int {
	if game.State() == snakes.NotStarted {
		game = game.Clone()
		_ = game.Start() // if it cannot, nobody is to roll
	}
	current, _ := game.Current()
	return slices.Index(game.Players(), current)
}

func (a *app) printGameLength(s *setup, game *analysis.Game, seconds float64) {
	playing := game.Players
	for _, player := range s.from.Players() {
		if player.Left {
			playing--
		}
	}
	who := "A lone player usually finishes"
	small := []string{2: "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"}
	if playing >= len(small) {
		who = words.Number(playing) + " players usually finish"
	} else if playing > 1 {
		who = small[playing] + " players usually finish"
	}
	low, high := usualRounds(game.Distribution)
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
}

func (a *app) printChancesToWin(s *setup, wins []float64) {
	const clearLead = 1.1 // the first seat's chance over the last's
	if len(wins) == 1 {
		return
	}
	first, last := wins[0], wins[len(wins)-1]
	var verdict string
	switch {
	case s.from != nil: // the positions count for more than the order
	case first < last:
		verdict = "Going first does not help. "
	case first < clearLead*last:
		verdict = "Going first helps only a little. "
	default:
		verdict = "Going first helps. "
	}
	a.printf("\n%sThe chances to win:\n", verdict)
	a.printSeats(s.players, func(seat int) string { return fmt.Sprintf("%8s", percentTo(wins[seat], 3)) })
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
	const roundingError = 1e-9
	if len(whatIfs) == 0 {
		a.printf("\nThere is no entity to take away.\n")
		return
	}
	a.printf("\nA lone player's mean turns without each entity, the one that hurts most first\n")
	whatIfs = slices.Clone(whatIfs)
	slices.SortStableFunc(whatIfs, func(x, y analysis.WhatIf) int { return cmp.Compare(-y.MeanTurns, -x.MeanTurns) }) // NaN last
	for _, w := range whatIfs {
		name := fmt.Sprintf("%s on %d", w.Kind, w.Cell)
		change := mean - w.MeanTurns
		var remark string
		switch {
		case math.IsNaN(w.MeanTurns):
			a.printf("  %-20s without it, the game cannot end\n", name)
			continue
		case math.Abs(change) < roundingError*mean:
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
