package snakes_test

import (
	"errors"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestEndlessSetupsNameTheirCells(t *testing.T) {
	for name, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
		cells   []int
	}{
		"six heads in a row": {testkit.Jumps(100, jumps{5: 2, 50: 2, 51: 2, 52: 2, 53: 2, 54: 2, 55: 2}), snakes.Variant{}, []int{50, 51, 52, 53, 54, 55}},
		"no roll fits":       {snakes.Layout{Size: 9}, snakes.Variant{Dice: testkit.Dice(t, "2-2")}, []int{8}},
		"a cycle":            {testkit.Jumps(100, jumps{3: 10, 10: 20, 20: 30, 30: 10}), snakes.Variant{Chain: true}, []int{10, 20, 30}},
		"the dice never pass": {
			testkit.Jumps(9, nil, snakes.Portal{At: 4, Ends: []int{9, 8}}), snakes.Variant{Dice: testkit.Dice(t, "2-2"), SixAgain: true}, []int{8},
		},
	} {
		board, err := snakes.NewBoard(c.layout)
		testkit.Must(t, err)
		_, err = snakes.NewRules(board, c.variant)
		endless, ok := errors.AsType[*snakes.EndlessError](err)
		if !ok {
			t.Fatalf("%s: got %v", name, err)
		}
		testkit.Equal(t, name, endless.Cells, c.cells)
	}
}

func TestBudgets(t *testing.T) {
	var portals []snakes.Entity
	longChain := jumps{}
	for cell := 2; cell < 9000; cell++ {
		portals = append(portals, snakes.Portal{At: cell})
		longChain[cell] = cell + 1
	}
	_, err := snakes.NewBoard(snakes.Layout{Size: 100_000, Entities: portals})
	testkit.Fails(t, err, snakes.ErrLimit, "2,000,000")

	costly := testkit.Jumps(100, nil, snakes.Custom{Name: "mud", At: 4, OneOf: []snakes.Effect{{To: 9, Miss: 600}}}, snakes.Skip{At: 9, Miss: 600})
	for words, c := range map[string]struct {
		layout  snakes.Layout
		variant snakes.Variant
	}{
		"15,000,000":  {snakes.Layout{Size: 100_000}, snakes.Variant{Dice: testkit.Dice(t, "1-1000")}},
		"100,000,000": {testkit.Jumps(10_000, longChain), snakes.Variant{Chain: true}},
		"1200 turns":  {costly, snakes.Variant{Chain: true}},
	} {
		board, err := snakes.NewBoard(c.layout)
		testkit.Must(t, err)
		_, err = snakes.NewRules(board, c.variant)
		testkit.Fails(t, err, snakes.ErrLimit, words)
	}
}
