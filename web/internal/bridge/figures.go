package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"strings"

	"golang.org/x/text/number"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/simulation"
)

// usualSeconds is the time of a turn on a board that gives none.
const usualSeconds = 10

type figures struct{ Time, Detail, Chart string }

// measure says how long a game takes.
func (b *Bridge) measure(r struct {
	Board   json.RawMessage
	Players int
}) (*figures, error) {
	file, rules, err := rulesOf(r.Board)
	if err != nil {
		return nil, err
	}
	options := analysis.Options{Players: r.Players, SecondsPerTurn: cmp.Or(file.SecondsPerTurn, usualSeconds)}
	report, err := analysis.Analyze(context.Background(), rules, options)
	if err != nil {
		return nil, err
	}
	if report.Game == nil {
		return b.simulatedFigures(rules, options)
	}
	return b.exactFigures(rules, report)
}

func (b *Bridge) exactFigures(rules *snakes.Rules, report *analysis.Report) (*figures, error) {
	const (
		shortGames = 0.1 // eight games in ten lie between these shares
		longGames  = 0.9
		chartWidth = 450
	)
	game := report.Game
	if math.IsNaN(game.MeanMinutes) {
		return nil, b.tooLongToTell()
	}
	minutesOf := func(share float64) number.Formatter {
		rounds := float64(game.Distribution.Quantile(share))
		return rounded(rounds*game.MeanMinutes/game.MeanRounds, 0)
	}
	var chart strings.Builder
	err := picture.Chart(&chart, rules, report, picture.Options{LiveText: true, Width: chartWidth, Language: b.language})
	return &figures{
		Time:   b.language.Say("page.minutes", rounded(game.MeanMinutes, 1)),
		Detail: b.language.Say("page.most_games", minutesOf(shortGames), minutesOf(longGames)),
		Chart:  chart.String(),
	}, err
}

func (b *Bridge) simulatedFigures(rules *snakes.Rules, options analysis.Options) (*figures, error) {
	trials := simulation.Options{Players: options.Players, Turns: 2_000_000, MaxRounds: 10_000}
	result, err := simulation.Simulate(context.Background(), rules, trials)
	if err != nil {
		return nil, err
	}
	if result.MeanTurns == nil || result.Unfinished > 0 {
		return nil, b.tooLongToTell()
	}
	minutes := result.MeanTurns.Value * options.SecondsPerTurn / 60
	return &figures{
		Time:   b.language.Say("page.about_minutes", rounded(minutes, 0)),
		Detail: b.language.Say("page.by_simulation"),
	}, nil
}

func (b *Bridge) tooLongToTell() error {
	return &fault{Text: b.language.Say("page.too_long_to_tell")}
}

func rounded(amount float64, digits int) number.Formatter {
	return number.Decimal(amount, number.Scale(digits))
}
