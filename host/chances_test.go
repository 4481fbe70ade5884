package host_test

import (
	"context"
	"math"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/simulation"
)

func within(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	testkit.Equal(t, what+": seats", len(got), len(want))
	for seat := range want {
		if math.Abs(got[seat]-want[seat]) > tolerance {
			t.Fatalf("%s: got %.4f, want %.4f", what, got, want)
		}
	}
}

func TestAnEstimateComesFirstAndThenTheExactChances(t *testing.T) {
	// On three cells with a die of 1 or 2, each roll finishes with a chance of a half, so the first player wins 2 games in 3.
	small := testkit.Rules(t, snakes.Layout{Size: 3}, snakes.Variant{Dice: testkit.Dice(t, "d2"), Start: 1})
	// From 18 of 20 two dice must show 2, and nobody can leave 19.
	stuck := testkit.Rules(t, snakes.Layout{Size: 20}, snakes.Variant{Dice: testkit.Dice(t, "2d6")})
	for _, test := range []struct {
		rules  *snakes.Rules
		script string
		want   []float64
	}{
		{small, "join Ada Ben", []float64{2.0 / 3, 1.0 / 3}},
		{small, two + "pass Ada", []float64{1.0 / 3, 2.0 / 3}},
		{small, "join Ada Ben Cy, start, leave Ada", []float64{0, 2.0 / 3, 1.0 / 3}},
		{stuck, two + "place Ada 19 Ben 17", []float64{0, 2.0 / 3}},
	} {
		match := newMatch(t, test.rules, test.script)
		atOnce, work := match.Chances(), match.ExactChances(nil)
		testkit.Must(t, run(match, "join Di"))
		exact, err := work(t.Context())
		testkit.Must(t, err)
		testkit.Equal(t, "estimates", []bool{atOnce.Estimate, exact.Estimate}, []bool{true, false})
		within(t, test.script+", at once", atOnce.BySeat, test.want, 0.02)
		within(t, test.script, exact.BySeat, test.want, 1e-9)
	}
}

func TestFourPlayersUnderCaptureHaveChances(t *testing.T) {
	match := newMatch(t, testkit.Rules(t, testkit.Classic(), snakes.Variant{Capture: true}), "join A B C D, place B 79 C 50, start")
	result, err := simulation.Simulate(t.Context(), nil, simulation.Options{From: match.Game(), Games: 100_000})
	testkit.Must(t, err)
	var want []float64
	for _, wins := range result.Wins {
		want = append(want, result.Share(wins).Value)
	}
	closer, err := match.ExactChances(nil)(t.Context())
	testkit.Must(t, err)
	testkit.Equal(t, "it is an estimate", closer.Estimate, true)
	within(t, "at once", match.Chances().BySeat, want, 0.03)
	within(t, "later", closer.BySeat, want, 0.015)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = match.ExactChances(nil)(ctx)
	testkit.Fails(t, err, context.Canceled)
}

func TestAGameTooLongToPlayOutGoesToThoseAhead(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 20_000}, snakes.Variant{Dice: testkit.Dice(t, "d1")})
	match := newMatch(t, rules, "join A B C D, place A 9000 B 10 C 5000 D 5000, start, leave A")
	testkit.Equal(t, "chances", match.Chances(), host.Chances{BySeat: []float64{0, 0, 0.5, 0.5}, Estimate: true})
}

func TestSettledChancesAreExactAtOnce(t *testing.T) {
	rules := quiz(t, snakes.Variant{PlayOn: true, Dice: testkit.Dice(t, "2d6")})
	for script, want := range map[string][]float64{
		"": nil,
		"join A B C, start, place A 18, real A 2": {1, 0, 0},
		two + "leave Ada, leave Ben":              {0, 0},
		two + "place Ada 19 Ben 19":               {0, 0},
	} {
		match := newMatch(t, rules, script)
		exact, err := match.ExactChances(nil)(t.Context())
		testkit.Must(t, err)
		testkit.Equal(t, script, []host.Chances{match.Chances(), exact}, []host.Chances{{BySeat: want}, {BySeat: want}})
	}
}

func TestChancesAsText(t *testing.T) {
	chances := host.Chances{BySeat: []float64{0, 0.0004, 0.3421, 0.9996, 1 - 1e-13}}
	for seat, want := range []string{"0.0%", "<0.1%", "34.2%", ">99.9%", "100.0%", ""} {
		testkit.Equal(t, "exact", chances.Text(seat), want)
	}
	chances.Estimate = true
	testkit.Equal(t, "estimates", []string{chances.Text(2), chances.Text(-1)}, []string{"≈34%", ""})
}
