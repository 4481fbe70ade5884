package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/defaults"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

func summarise(result *design.Result, order design.Order) []string {
	decimals := words.Decimals(order.Tolerance)
	lines := []string{
		fmt.Sprintf("%s; %s; seed %d.", narration.Board(result.Rules.Board()), houserule.Summary(order.Variant), order.Seed),
		fmt.Sprintf("A lone player takes %s turns on average.", amount(result.Report.Solo.MeanTurns, decimals)),
	}
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	length := lengthOf(result, decimals)
	if length != "" {
		add("At %v seconds a turn, a game of %s takes %s.", order.SecondsPerTurn, words.Count(order.Players, "player"), length)
	}
	game := result.Report.Game
	if game != nil && game.StalemateProbability > 0 {
		add("With these dice, %s of games end in a stalemate.", percent(game.StalemateProbability))
	}
	if result.KinderSize > 0 {
		add("So long a game makes this board cruel, with many slides. It would be kinder on about %s.", words.Count(result.KinderSize, "cell"))
	}
	return lines
}

// lengthOf tells a game's minutes and how they were found, or nothing if they were not.
func lengthOf(result *design.Result, decimals int) string {
	game := result.Report.Game
	switch {
	case result.Minutes != nil:
		return estimate(*result.Minutes, 1, "") + " minutes on average, by simulation"
	case game == nil || math.IsNaN(game.MeanMinutes):
		return ""
	}
	mean := amount(game.MeanMinutes, decimals) + " minutes on average"
	if result.Rules.Variant().TokensInteract() {
		mean += " by the exact analysis"
	}
	minutes := func(rounds int) string { return amount(float64(rounds)*game.MeanMinutes/game.MeanRounds, 0) }
	low, high := usualRounds(game.Distribution)
	return fmt.Sprintf("%s, and usually %s to %s", mean, minutes(low), minutes(high))
}

func designedFile(result *design.Result, players []string, seconds float64) *boardfile.File {
	file := &boardfile.File{Board: result.Rules.Board(), Variant: result.Rules.Variant()}
	if len(players) > 1 {
		file.Players = players
	}
	if seconds != defaults.SecondsPerTurn {
		file.SecondsPerTurn = seconds
	}
	return file
}

// writeBoard writes JSON to a file that is named so, and otherwise YAML.
func (a *app) writeBoard(o *output, file *boardfile.File, summary []string) error {
	if strings.EqualFold(filepath.Ext(o.path), ".json") {
		return a.writeFile(o, boardJSON(file))
	}
	return a.writeFile(o, boardYAML(file, summary))
}

func boardJSON(file *boardfile.File) json.RawMessage {
	var out bytes.Buffer // which never fails
	_ = file.WriteJSON(&out)
	return out.Bytes()
}

func boardYAML(file *boardfile.File, summary []string) []byte {
	var out bytes.Buffer // which never fails
	out.WriteString("\n")
	_ = file.WriteYAML(&out)
	if file.Board.Layout().Questions == nil {
		out.WriteString(`
# For a title, or text on a cell, add lines like these without the "# ".
# name: "Our board"
# labels:
#   2: "Name a fruit"
`)
	}
	remark := "# As designed: " + strings.Join(summary, "\n# ") + "\n"
	return withChecksum([]byte(remark), out.Bytes())
}
