package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/words"
)

const gameHeading = "The round in which the game is won"

// A histogramBar holds the games that are won in some rounds.
type histogramBar struct {
	name  string
	total float64
}

// printHistogram draws about ten bars over the rounds in which games are won.
func (a *app) printHistogram(heading string, lengths analysis.Distribution, label func(total float64) string) {
	const longest = 44
	bars := barsOf(lengths)
	nameWidth := len("later")
	var highest float64
	for _, bar := range bars {
		nameWidth = max(nameWidth, len(bar.name))
		highest = max(highest, bar.total)
	}
	a.printf("\n%s\n", heading)
	for _, bar := range bars {
		blocks := strings.Repeat("█", int(math.Round(longest*bar.total/highest)))
		line := fmt.Sprintf("  %*s %s %s", nameWidth, bar.name, label(bar.total), blocks)
		a.printf("%s\n", strings.TrimRight(line, " "))
	}
}

// barsOf gathers the rare games at either end, in the first bar and in one more after the last.
func barsOf(lengths analysis.Distribution) (bars []histogramBar) {
	first, last := lengths.Quantile(0.001), lengths.Quantile(0.99)
	step := roundsInBar(last - first)
	end := 0 // of the bars so far
	for low := (first-1)/step*step + 1; low <= last; low += step {
		high := low + step - 1
		name := words.Number(low)
		switch {
		case lengths[end:low].Total() > 0:
			name = "up to " + words.Number(high)
		case step > 1:
			name += "–" + words.Number(high)
		}
		start := end
		end = min(high+1, len(lengths))
		bars = append(bars, histogramBar{name: name, total: lengths[start:end].Total()})
	}
	later := lengths[end:].Total()
	if later > 0 {
		bars = append(bars, histogramBar{name: "later", total: later})
	}
	return bars
}

// roundsInBar returns the least of 1, 2, 5, 10, 20 and so on that covers a span in few enough bars.
func roundsInBar(span int) int {
	const mostBars = 12
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if span/step < mostBars {
				return step
			}
		}
	}
}
