package analysis_test

import (
	"fmt"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/markov"
	"github.com/snakes/snakes/internal/testkit"
)

func BenchmarkClassic(b *testing.B) {
	rules := testkit.Rules(b, testkit.Classic(), snakes.Variant{})
	b.Run("report", func(b *testing.B) {
		for b.Loop() {
			analyze(b, rules, analysis.Options{Cells: true, WhatIf: true})
		}
	})
	for name, rules := range map[string]*snakes.Rules{
		"win chances":              rules,
		"win chances, three sixes": testkit.Rules(b, testkit.Classic(), snakes.Variant{ThreeSixes: snakes.ThreeSixesCancel}),
	} {
		game := testkit.Game(b, rules, 4)
		testkit.Roll(b, game, 1, 2, 3, 4, 5)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := analysis.WinChances(b.Context(), game)
				testkit.Must(b, err)
			}
		})
	}
}

func BenchmarkSolve1000Cells(b *testing.B) {
	rules := testkit.Rules(b, testkit.Jumps(1000, testkit.RandomJumps(1000, 100, 1000)), snakes.Variant{})
	testkit.Ratio(b, func() { denseMean(b, markov.Unseal(rules.Table())) }, func() { analyze(b, rules, analysis.Options{MeanOnly: true}) })
}

// Every case starts from a layout, so it includes checking and building the table.
func BenchmarkMean(b *testing.B) {
	run := func(name string, layout snakes.Layout) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if report := analyze(b, testkit.Rules(b, layout, snakes.Variant{}), analysis.Options{MeanOnly: true}); report.Notes != nil {
					b.Fatal(report.Notes)
				}
			}
		})
	}
	run("10000 cells/long jumps", testkit.Jumps(10_000, testkit.RandomJumps(10_000, 1000, 10_000)))
	for _, size := range []int{10_000, 100_000, 1_000_000} {
		run(fmt.Sprint(size, " cells/short jumps"), testkit.Jumps(size, testkit.RandomJumps(size, size/10, 50)))
	}
}

// Both sides start from a layout, as best play is worked out with the rules.
func BenchmarkChoices(b *testing.B) {
	run := func(name string, layout snakes.Layout, options analysis.Options) {
		report := func(variant snakes.Variant) {
			rules := testkit.Rules(b, layout, variant)
			analyze(b, rules, options)
			if !options.MeanOnly {
				_, err := analysis.BestPlay(b.Context(), rules)
				testkit.Must(b, err)
			}
		}
		for _, dice := range [][]string{{"d3", "d6"}, {"d6", "2d6"}} {
			choices := snakes.Variant{ChooseDice: testkit.AllDice(b, dice...)}
			b.Run(fmt.Sprint(name, "/", dice[0], " or ", dice[1]), func(b *testing.B) {
				testkit.Ratio(b, func() { report(snakes.Variant{}) }, func() { report(choices) })
			})
		}
	}
	run("classic report", testkit.Classic(), analysis.Options{})
	run("classic report with what-if", testkit.Classic(), analysis.Options{Cells: true, WhatIf: true})
	run("mean of 100000 cells", testkit.Jumps(100_000, testkit.RandomJumps(100_000, 10_000, 50)), analysis.Options{MeanOnly: true})
}
