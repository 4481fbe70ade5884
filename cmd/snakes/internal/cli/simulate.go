package cli

import (
	"cmp"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/simulation"
)

func (a *app) simulateCommand() *cobra.Command {
	var options simulation.Options
	cmd := &cobra.Command{
		Use:   "simulate [BOARD]",
		Short: "Estimate a board's odds by playing many games",
		Long: `Estimate a board's odds by playing many games. Use it where exact figures are
too much work for analyze, as with --capture and many players.
Ctrl-C prints the figures for the games done so far.`,
		Example: `  snakes simulate classic --capture --players 4
  snakes simulate classic --games 100000000 --seed 1 --json`,
		Args:              oneBoard,
		ValidArgsFunction: completeBoard,
		RunE:              work(func(cmd *cobra.Command, args []string) error { return a.simulate(cmd, args, options) }),
	}
	flags := cmd.Flags()
	flags.Var(whole(&options.Games, defaults.Games), "games", "how many games to play")
	addSeedFlag(cmd, &options.Seed)
	a.addSeatFlags(cmd)
	flags.Var(whole(&options.Workers, 0), "workers", "how many games to play at once (default: one for each core)")
	flags.Var(whole(&options.MaxRounds, defaults.MaxRounds), "max-rounds", "cut a game off after this round")
	return cmd
}

func (a *app) simulate(cmd *cobra.Command, args []string, options simulation.Options) error {
	if err := mustBePositive(cmd, "games", "workers", "max-rounds"); err != nil {
		return err
	}
	s, err := a.loadMoment(cmd, args, nil)
	if err != nil {
		return err
	}
	pickSeed(cmd, &options.Seed)
	bar := a.newProgress()
	options.Players = len(s.players)
	options.From = s.from
	options.Progress = func(games int64) { bar.update("playing", float64(games)/float64(options.Games)) }
	result, err := simulation.Simulate(cmd.Context(), s.rules, options)
	bar.stop()
	if result == nil {
		return err
	}
	if a.json {
		err = cmp.Or(err, a.printJSON(newResultJSON(result, options.Seed)))
	} else {
		a.printResult(s, result, options)
	}
	if result.Unfinished > 0 {
		a.notef("%s got cut off, after --max-rounds %d or in a round of over a million turns, so the lengths leave out the longest games; "+
			"raise the first, or use dice that earn fewer extra turns", words.Count(result.Unfinished, "game"), options.MaxRounds)
	}
	return err
}

type resultJSON struct {
	Games                      int64    `json:"games"`
	Partial                    bool     `json:"partial"`
	Seed                       uint64   `json:"seed"`
	Wins                       []int64  `json:"wins"`
	Stalemates                 int64    `json:"stalemates"`
	Unfinished                 int64    `json:"unfinished"`
	WinProbability             []figure `json:"win_probability"`
	WinProbabilityStdErr       []figure `json:"win_probability_stderr"`
	StalemateProbability       figure   `json:"stalemate_probability"`
	StalemateProbabilityStdErr figure   `json:"stalemate_probability_stderr"`
	MeanRounds                 figure   `json:"mean_rounds"`
	MeanRoundsStdErr           figure   `json:"mean_rounds_stderr"`
	MeanTurns                  figure   `json:"mean_turns"`
	MeanTurnsStdErr            figure   `json:"mean_turns_stderr"`
	Histogram                  []int64  `json:"histogram"`
}

func newResultJSON(r *simulation.Result, seed uint64) resultJSON {
	stalemate := r.Share(r.Stalemates)
	rounds := r.MeanRounds()
	turns := cmp.Or(r.MeanTurns, &simulation.Estimate{Value: math.NaN(), StdErr: math.NaN()})
	return resultJSON{
		Games:                      r.Games,
		Partial:                    r.Partial,
		Seed:                       seed,
		Wins:                       r.Wins,
		Stalemates:                 r.Stalemates,
		Unfinished:                 r.Unfinished,
		WinProbability:             convert(r.Wins, func(wins int64) figure { return figure(r.Share(wins).Value) }),
		WinProbabilityStdErr:       convert(r.Wins, func(wins int64) figure { return figure(r.Share(wins).StdErr) }),
		StalemateProbability:       figure(stalemate.Value),
		StalemateProbabilityStdErr: figure(stalemate.StdErr),
		MeanRounds:                 figure(rounds.Value),
		MeanRoundsStdErr:           figure(rounds.StdErr),
		MeanTurns:                  figure(turns.Value),
		MeanTurnsStdErr:            figure(turns.StdErr),
		Histogram:                  r.Histogram,
	}
}

func (a *app) printResult(s *setup, r *simulation.Result, options simulation.Options) {
	if r.Partial {
		a.printf("Partial figures: the run was interrupted after %s of %s.\n", words.Number(r.Games), words.Count(options.Games, "game"))
	}
	a.printMoment(s)
	a.printOutcomes(s, r, cmp.Or(s.file.SecondsPerTurn, defaults.SecondsPerTurn))
	a.printf("\n")
	a.printRules(s)
	a.printf("Seed:  %d\n", options.Seed)
	lengths := lengthsOf(r)
	if lengths.Total() > 0 {
		a.printHistogram(gameHeading, lengths, func(count float64) string {
			return fmt.Sprintf("%*s", len(words.Number(r.Games))+1, words.Number(int64(count)))
		})
	}
}

func lengthsOf(r *simulation.Result) analysis.Distribution {
	return convert(r.Histogram, func(count int64) float64 { return float64(count) })
}

func (a *app) printLength(s *setup, r *simulation.Result, secondsPerTurn float64) {
	won := r.Games - r.Stalemates - r.Unfinished
	game := "A game of " + words.Count(len(s.players), "player")
	switch won {
	case 0:
		a.printf("No game was won.\n")
		return
	case 1:
		a.printf("%s lasted %s. Only one was won, which is too few for a mean.\n", game, words.Count(len(r.Histogram)-1, "round"))
		return
	}
	low, high := usualRounds(lengthsOf(r))
	a.printf("%s lasts %s rounds on average, and usually %d to %d.\n", game, estimate(r.MeanRounds(), 1, ""), low, high)
	if r.MeanTurns != nil {
		minutes := estimate(*r.MeanTurns, secondsPerTurn/60, "")
		a.printf("That is %s rolls: %s minutes at %v seconds a turn.\n", estimate(*r.MeanTurns, 1, ""), minutes, secondsPerTurn)
	}
	if r.Unfinished > 0 {
		a.printf("Those figures are too low, as they leave out the %s of games that were cut off.\n", percent(r.Share(r.Unfinished).Value))
	}
}

func (a *app) printOutcomes(s *setup, r *simulation.Result, secondsPerTurn float64) {
	a.printLength(s, r, secondsPerTurn)
	width := len(words.Number(r.Games))
	line := func(count int64) string {
		return fmt.Sprintf("%*s  %-18s", width, words.Number(count), estimate(r.Share(count), 100, "%"))
	}
	if r.Games > 0 {
		a.printf("\nHow %s ended (± is one standard error)\n", words.Count(r.Games, "game"))
		outcomes := convert(s.players, func(name string) string { return name + " won" })
		a.printSeats(outcomes, func(seat int) string { return line(r.Wins[seat]) })
		a.printf("  %s  stalemate\n  %s  cut off\n", line(r.Stalemates), line(r.Unfinished))
	}
}
