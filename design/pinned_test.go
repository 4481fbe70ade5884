package design_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/internal/testkit"
)

// sketch gives a board's jumps, and after a ? the cells that ask.
func sketch(b *snakes.Board) string {
	var parts []string
	jumps, _ := jumpsOf(b)
	for _, j := range jumps {
		parts = append(parts, fmt.Sprintf("%d>%d", j.from, j.to))
	}
	for _, cell := range slices.Sorted(maps.Keys(b.Layout().Questions)) {
		parts = append(parts, fmt.Sprint("?", cell))
	}
	return strings.Join(parts, " ")
}

// A change to the search or to the limits on looks may change these, but no platform may.
func TestASeedGivesItsBoardOnEveryPlatform(t *testing.T) {
	questions := slices.Repeat([]snakes.Question{{Ask: "Why?"}}, 14)
	for _, c := range []struct {
		order design.Order
		want  string
	}{
		{design.Order{Seed: 1}, "10>50 18>4 21>3 26>49 41>17 42>62 51>90 53>46 56>66 57>6 58>85 73>91 87>67 99>84"},
		{design.Order{Size: 50, Turns: 25, Tolerance: 0.01}, "6>14 22>2 25>35 26>16 30>13 36>46 37>45 38>44 39>23 48>28"},
		{design.Order{Size: 30, Snakes: new(5), Ladders: new(4)}, "3>9 8>4 10>16 12>2 15>11 19>29 21>17 22>26 23>13"},
		{design.Order{Size: 200, Snakes: new(3), Ladders: new(2), Turns: 70}, "52>108 99>42 124>101 164>193 199>158"},
		{design.Order{Size: 30, Turns: 20, AllowCrossings: true, AllowFirstCell: true}, "6>10 8>19 13>7 24>27 28>21 29>10"},
		{design.Order{Size: 30, Minutes: 5, Variant: snakes.Variant{Capture: true, Start: 3}}, "14>23 17>21 26>5 29>7"},
		{design.Order{Size: 42, Turns: 20, Questions: questions[:5]}, "2>14 5>11 10>35 13>3 16>4 32>38 36>24 41>28 ?6 ?15 ?21 ?27 ?39"},
		{design.Order{Size: 42, Turns: 17, Questions: questions[:10], OnJumps: true}, "13>3 16>4 19>23 26>6 27>31 30>40 32>38 36>24 ?9 ?13 ?16 ?19 ?26 ?27 ?29 ?30 ?32 ?36"},
		{design.Order{Size: 20, Questions: questions, Crowded: true}, "6>14 9>3 13>17 18>10 ?1 ?2 ?3 ?4 ?5 ?7 ?8 ?11 ?12 ?14 ?15 ?16 ?17 ?19"},
		{design.Order{Size: 20, Questions: questions[:2], Fill: true}, "6>14 9>3 13>17 18>10 ?1 ?2 ?3 ?4 ?5 ?7 ?8 ?10 ?11 ?12 ?14 ?15 ?16 ?17 ?19"},
		{design.Order{Size: 16, Snakes: new(2), Ladders: new(2), Questions: questions[:12], AllowCrossings: true}, "2>3 6>12 9>1 15>8 ?1 ?3 ?4 ?5 ?7 ?8 ?9 ?10 ?11 ?12 ?13 ?14"},
	} {
		testkit.Equal(t, "the board", sketch(board(t, c.order).Rules.Board()), c.want)
	}
}
