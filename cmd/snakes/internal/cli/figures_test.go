package cli

import (
	"testing"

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
