package cli

import (
	"fmt"
	"math"
	"strconv"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/simulation"
)

// amount writes a figure to so many decimals, and nothing for NaN. One that would
// look like 0, or run to many digits, gets an exponent.
func amount(value float64, decimals int) string {
	const manyDigits = 1e10
	switch {
	case math.IsNaN(value):
		return ""
	case value >= manyDigits:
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
	const roundsToTwo = 1.95
	place := int(math.Floor(math.Log10(stdErr / roundsToTwo)))
	decimals := max(-place, 0)
	rounded := func(x float64) float64 { return math.Round(x/math.Pow10(place)) * math.Pow10(place) }
	return fmt.Sprintf("%.*f%s ± %.*f", decimals, rounded(value), unit, decimals, rounded(stdErr))
}

// usualRounds returns the span in which at least 8 games in 10 are won.
func usualRounds(lengths analysis.Distribution) (low, high int) {
	return lengths.Quantile(0.1), lengths.Quantile(0.9)
}

// printSeats prints a line for each seat, or for the first and last few of many.
func (a *app) printSeats(names []string, text func(seat int) string) {
	const few = 5
	allFit := len(names) <= 2*few+2
	for seat, name := range names {
		isNearAnEnd := seat < few || seat >= len(names)-few
		if allFit || isNearAnEnd {
			a.printf("  %s  %s\n", text(seat), name)
		} else if seat == few {
			a.printf("  … (--json lists all)\n")
		}
	}
}
