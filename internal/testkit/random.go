package testkit

import (
	"errors"
	"flag"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
)

// Check runs a property test, with a fixed seed unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	setDefaults(t, map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"})
	rapid.Check(t, property)
}

// FuzzText fuzzes a parser. Left to itself, the fuzzer would stop for a minute to
// shrink each long input that reaches new code.
func FuzzText(f *testing.F, check func(t *testing.T, text string)) {
	setDefaults(f, map[string]string{"test.fuzzminimizetime": "20x"})
	f.Fuzz(check)
}

func setDefaults(t T, flags map[string]string) {
	for name, value := range flags {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			Must(t, f.Value.Set(value))
		}
	}
}

// DrawLayout draws a small, good layout with every kind of entity.
func DrawLayout(t *rapid.T) snakes.Layout {
	size := rapid.IntRange(4, 40).Draw(t, "size")
	layout := snakes.Layout{Size: size, AllowFirstCell: true}
	cell := rapid.IntRange(1, size)
	effect := rapid.Custom(func(t *rapid.T) snakes.Effect {
		return snakes.Effect{To: cell.Draw(t, "to"), ExtraTurn: rapid.Bool().Draw(t, "extra"), Miss: rapid.IntRange(0, 2).Draw(t, "miss")}
	})
	for _, at := range rapid.SliceOfNDistinct(rapid.IntRange(1, size-1), 0, size/2, rapid.ID).Draw(t, "cells") {
		var entity snakes.Entity
		switch kind := rapid.IntRange(0, 8).Draw(t, "kind"); {
		case kind <= 2 && at > 1:
			entity = snakes.Snake{Head: at, Tail: rapid.IntRange(1, at-1).Draw(t, "tail")}
		case kind <= 4:
			entity = snakes.Ladder{Bottom: at, Top: rapid.IntRange(at+1, size).Draw(t, "top")}
		case kind == 5:
			entity = snakes.PowerUp{At: at}
		case kind == 6:
			entity = snakes.Skip{At: at, Miss: rapid.IntRange(1, 3).Draw(t, "miss")}
		case kind == 7:
			entity = snakes.Portal{At: at, Ends: rapid.SliceOfN(cell, 0, 3).Draw(t, "ends")}
		default:
			entity = snakes.Custom{Name: "odd thing", At: at, OneOf: rapid.SliceOfN(effect, 1, 3).Draw(t, "effects")}
		}
		layout.Entities = append(layout.Entities, entity)
	}
	return layout
}

// DrawRules draws a board and any mix of dice and house rules that can be played on it.
func DrawRules(t *rapid.T) *snakes.Rules {
	board, err := snakes.NewBoard(DrawLayout(t))
	Must(t, err)
	notations := []string{"d6", "d3", "d2", "2d3", "2d6", "2-4", "2d4:max", "3d3:min", "weights:1,0,2,3"}
	variant := snakes.Variant{
		Dice:       Dice(t, rapid.SampledFrom(notations).Draw(t, "dice")),
		Overshoot:  snakes.Overshoot(rapid.IntRange(0, 2).Draw(t, "overshoot")),
		Chain:      rapid.Bool().Draw(t, "chain"),
		SixAgain:   rapid.Bool().Draw(t, "six_again"),
		ThreeSixes: snakes.ThreeSixes(rapid.IntRange(0, 2).Draw(t, "three_sixes")),
		Start:      rapid.SampledFrom([]int{0, 0, 1, 3}).Draw(t, "start"),
		Capture:    rapid.Bool().Draw(t, "capture"),
		PlayOn:     rapid.Bool().Draw(t, "play_on"),
	}
	variant.EnterOn = rapid.SampledFrom([]int{0, 0, variant.Dice.Min(), variant.Dice.Max()}).Draw(t, "enter_on")
	rules, err := snakes.NewRules(board, variant)
	if _, endless := errors.AsType[*snakes.EndlessError](err); endless {
		t.Skip(err)
	}
	Must(t, err)
	return rules
}

// RandomJumps returns the same jumps for the same arguments: so many, up or down
// with equal chance, none longer than longest.
func RandomJumps(size, count, longest int) map[int]int {
	random := rand.New(rand.NewPCG(1, 2))
	jumps := map[int]int{}
	for len(jumps) < count {
		from := 2 + random.IntN(size-2)
		if to := from - longest + random.IntN(2*longest+1); to != from && 1 <= to && to < size {
			jumps[from] = to
		}
	}
	return jumps
}
