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
