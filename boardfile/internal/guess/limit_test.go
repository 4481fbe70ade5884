package guess

import (
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

func TestOnlyPairsOfNumbersCountTowardsTheLimit(t *testing.T) {
	full := strings.Repeat("3,4;", maxPairs)
	for more, want := range map[string]bool{
		"\n32,9":                true,
		"\n# 32,9\nsize = 1000": false,
	} {
		testkit.Equal(t, more, hasTooManyPairs(full+more, ';'), want)
	}
}
