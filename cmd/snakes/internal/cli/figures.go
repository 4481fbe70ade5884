package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/simulation"
)

// amount writes a figure to so many decimals, and nothing for NaN. One that would
// look like 0, or run to many digits, gets an exponent.
func amount(value float64, decimals int) string {
	switch {
	case math.IsNaN(value):
		return ""
	case value >= 1e10:
		return strconv.FormatFloat(value, 'e', 5, 64)
	case value > 0 && value < math.Pow10(-decimals):
		return strconv.FormatFloat(value, 'g', 2, 64)
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

func percent(share float64) string { return percentTo(share, 2) }

func percentTo(share float64, decimals int) string {
	switch {
	case math.IsNaN(share):
		return ""
	case share == 1:
		return "100%"
	case share > 0.9999:
		return "over 99.99%"
	}
	return amount(100*share, decimals) + "%"
}

// estimate writes a figure and its standard error, both as far as the error's first
// digit, or its second if the first is 1.
func estimate(e simulation.Estimate, scale float64, unit string) string {
	value, stdErr := scale*e.Value, scale*e.StdErr
	if math.IsNaN(stdErr) {
		return fmt.Sprintf("%.0f%s (too few games for a standard error)", value, unit)
	}
	place := int(math.Floor(math.Log10(stdErr / 1.95)))
	rounded := func(x float64) float64 { return math.Round(x/math.Pow10(place)) * math.Pow10(place) }
	return fmt.Sprintf("%.*f%s ± %.*f", max(-place, 0), rounded(value), unit, max(-place, 0), rounded(stdErr))
}

// printSeats prints a line for each seat, or for the first and last few of many.
func (a *app) printSeats(names []string, text func(seat int) string) {
	const few = 5
	for seat, name := range names {
		if len(names) <= 2*few+2 || seat < few || seat >= len(names)-few {
			a.printf("  %s  %s\n", text(seat), name)
		} else if seat == few {
			a.printf("  … (--json lists all)\n")
		}
	}
}

const gameHeading = "The round in which the game is won"

// printHistogram draws about ten bars over the rounds in which games are won.
func (a *app) printHistogram(heading string, lengths analysis.Distribution, label func(total float64) string) {
	const bars, longest = 12, 44
	first, last := lengths.Quantile(0.001), lengths.Quantile(0.99)
	step := 1
	for i := 0; (last-first)/step >= bars; i++ {
		step = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	var names []string
	var totals []float64
	for low := (first-1)/step*step + 1; low <= last; low += step {
		from, to, name := low, min(low+step, len(lengths)), words.Number(low)
		if step > 1 {
			name += "–" + words.Number(low+step-1)
		}
		if len(names) == 0 && lengths[:low].Total() > 0 {
			from, name = 0, "up to "+words.Number(low+step-1)
		}
		names, totals = append(names, name), append(totals, lengths[from:to].Total())
		if low+step > last && lengths[to:].Total() > 0 {
			names, totals = append(names, "later"), append(totals, lengths[to:].Total())
		}
	}
	a.printf("\n%s\n", heading)
	width := max(len(names[0]), len(names[max(len(names)-2, 0)]), len("later"))
	for i, name := range names {
		bar := strings.Repeat("█", int(math.Round(longest*totals[i]/slices.Max(totals))))
		a.printf("%s\n", strings.TrimRight(fmt.Sprintf("  %*s %s %s", width, name, label(totals[i]), bar), " "))
	}
}
