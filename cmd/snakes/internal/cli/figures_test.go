package cli

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func TestAnEstimateShowsNoMoreDigitsThanItsErrorSupports(t *testing.T) {
	for want, e := range map[string]simulation.Estimate{
		"26.33 ± 0.04":   {Value: 26.33456, StdErr: 0.0412},
		"26.335 ± 0.014": {Value: 26.33456, StdErr: 0.0141},
		"17900 ± 300":    {Value: 17855.6, StdErr: 312},
	} {
		testkit.Equal(t, "estimate", estimate(e, 1, ""), want)
	}
}

func TestALongListOfCellsIsCut(t *testing.T) {
	cells := []int{1, 2, 3}
	for cell := 10; cell < 70; cell += 2 {
		cells = append(cells, cell)
	}
	testkit.Equal(t, "the list", listRanges(cells),
		"1–3, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54 and 7 more")
}

func TestFiguresAtTheExtremes(t *testing.T) {
	got := []string{amount(math.NaN(), 2), amount(1.5e10, 2), amount(0.00012, 2), percent(math.NaN()), percent(0.99995), percent(1)}
	testkit.Equal(t, "figures", got, []string{"", "1.50000e+10", "0.00012", "", "over 99.99%", "100%"})
	lone := simulation.Estimate{Value: 12, StdErr: math.NaN()}
	testkit.Equal(t, "one game", estimate(lone, 1, ""), "12 (too few games for a standard error)")
}

func TestBarsSpanARoundNumberOfRounds(t *testing.T) {
	for span, want := range map[int]int{0: 1, 11: 1, 12: 2, 23: 2, 24: 5, 60: 10, 120: 20, 240: 50, 600: 100} {
		testkit.Equal(t, "rounds", roundsInBar(span), want)
	}
}

func TestRareGamesAreGatheredAtTheEnds(t *testing.T) {
	lengths := analysis.Distribution{1: 1, 3: 4000, 4: 6000, 9: 2}
	want := []histogramBar{{name: "up to 3", total: 4001}, {name: "4", total: 6000}, {name: "later", total: 2}}
	testkit.Equal(t, "bars", barsOf(lengths), want)
}

func TestABarOfSeveralRoundsNamesItsFirstAndLast(t *testing.T) {
	bars := barsOf(analysis.Distribution{1: 10, 20: 10})
	testkit.Equal(t, "the first and the last", []string{bars[0].name, bars[len(bars)-1].name}, []string{"1–2", "19–20"})
}

func TestTheVerdictOnGoingFirst(t *testing.T) {
	for first, want := range map[float64]string{0.49: "does not help. ", 0.52: "helps only a little. ", 0.53: "helps. "} {
		var printed strings.Builder
		a := &app{text: &printed}
		a.printChancesToWin(&setup{}, []float64{first, 1 - first})
		testkit.Equal(t, "the verdict", printed.String(), "\nGoing first "+want+"The chances to win:\n")
	}
}

func TestCtrlCDuringAnEstimateIsNoNote(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := &setup{rules: testkit.Rules(t, snakes.Layout{Size: 9}, snakes.Variant{}), players: []string{"Ada", "Ben"}}
	_, err := estimateGame(ctx, s, &analysis.Report{})
	testkit.Fails(t, err, context.Canceled)
}
