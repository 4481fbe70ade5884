package host_test

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// The baseline is the exact figure, for three players under capture.
func BenchmarkChancesAtOnce(b *testing.B) {
	match := newMatch(b, testkit.Rules(b, testkit.Classic(), snakes.Variant{Capture: true}), "join A B C, start")
	exact := func() {
		_, err := match.ExactChances(nil)(b.Context())
		testkit.Must(b, err)
	}
	testkit.Ratio(b, exact, func() { match.Chances() })
}
