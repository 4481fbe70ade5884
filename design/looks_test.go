package design

import (
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// looksOf is for ten rows of ten, where 3, 18, 23, 38, 43, 58 and 63 lie above one another.
func looksOf(t *testing.T, order Order) *looks {
	t.Helper()
	plain, err := snakes.NewBoard(snakes.Layout{})
	testkit.Must(t, err)
	return new(newLooks(plain, order))
}

func TestTheShapeOfOneJump(t *testing.T) {
	for name, c := range map[string]struct {
		order           Order
		jump            jump
		fits, fitsRoomy bool
	}{
		"upright":                   {Order{}, jump{3, 58}, true, true},
		"half a row long":           {Order{}, jump{8, 13}, false, false},
		"within a row":              {Order{}, jump{2, 9}, false, false},
		"to the last cell":          {Order{}, jump{80, 100}, false, false},
		"from the first":            {Order{}, jump{1, 21}, false, false},
		"from there, if allowed":    {Order{AllowFirstCell: true}, jump{1, 21}, true, true},
		"to the first":              {Order{}, jump{21, 1}, true, false},
		"six rows tall":             {Order{}, jump{3, 63}, true, false},
		"a stub":                    {Order{}, jump{3, 18}, true, false},
		"flat":                      {Order{}, jump{2, 26}, true, false},
		"slanted":                   {Order{}, jump{2, 25}, true, true},
		"slanted, with a question":  {Order{OnJumps: true}, jump{2, 25}, true, false},
		"slanted, on a full board":  {Order{Fill: true}, jump{2, 25}, true, false},
		"slanted, on a crowded one": {Order{Crowded: true}, jump{2, 25}, true, false},
	} {
		l := looksOf(t, c.order)
		testkit.Equal(t, name, l.fits(c.jump, nil), c.fits)
		l.roomy = true
		testkit.Equal(t, name+", if roomy", l.fits(c.jump, nil), c.fitsRoomy)
	}
}

func TestJumpsKeepClearOfEachOther(t *testing.T) {
	l := looksOf(t, Order{})
	upright := jump{3, 43}
	for name, c := range map[string]struct {
		other jump
		fits  bool
	}{
		"beside it":      {jump{4, 44}, true},
		"across it":      {jump{19, 37}, false},
		"starting on it": {jump{23, 36}, false},
		"ending on it":   {jump{36, 23}, false},
	} {
		testkit.Equal(t, name, l.fits(c.other, []jump{upright}), c.fits)
		testkit.Equal(t, name+", and drawn first", l.fits(upright, []jump{c.other}), c.fits)
	}
}

func TestWhatMakesAWall(t *testing.T) {
	l := looksOf(t, Order{})
	l.noWalls = true
	for name, c := range map[string]struct {
		others []jump
		isWall bool
	}{
		"two heads side by side":   {[]jump{{46, 26}}, true},
		"a ladder beside a head":   {[]jump{{46, 66}}, false},
		"two heads a cell apart":   {[]jump{{47, 27}}, false},
		"three within six cells":   {[]jump{{47, 27}, {50, 30}}, true},
		"three within seven cells": {[]jump{{43, 23}, {49, 29}}, false},
	} {
		testkit.Equal(t, name, !l.fits(jump{45, 25}, c.others), c.isWall)
	}
}

func TestJumpsAreSpreadOverTheBoard(t *testing.T) {
	l := looksOf(t, Order{})
	testkit.Equal(t, "one in each quarter", l.spread([]jump{{2, 22}, {9, 29}, {62, 82}, {69, 89}}), true)
	testkit.Equal(t, "all on the left", l.spread([]jump{{2, 22}, {4, 24}, {62, 82}, {64, 84}}), false)
	testkit.Equal(t, "all from the lower half", l.spread([]jump{{2, 22}, {9, 29}, {42, 82}, {49, 89}}), false)
}
