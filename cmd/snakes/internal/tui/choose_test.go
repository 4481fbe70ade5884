package tui

import (
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func TestChoosingDiceAndALadder(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "2d6"), OptionalLadders: true}
	m := newTestModel(t, testkit.Jumps(9, map[int]int{2: 8}), variant, "Ada", 2)
	screen := shows(t, m, "Ada to choose and roll", "[1] the 1–3 die", "[2] the sum of 2 dice", "1–2 choose and roll")
	testkit.Equal(t, "a hint unasked, or the usual die", strings.Contains(screen, "best") || strings.Contains(screen, "d6"), false)
	for _, key := range []rune{'3', '0'} {
		m.send(letter(key))
		shows(t, m, "press a number from 1 to 2")
	}
	m.send(space, letter('1'))
	shows(t, m, "Ada rolled 2 and reached 2", "[1] climb to 8", "[2] stay on 2", "1 climb · 2 stay")
	m.send(letter('r'), letter('h'))
	shows(t, m, "climb to 8: best", "slower on average")
	m.send(letter('2'), enter)
	screen = shows(t, m, "(with the 1–3 die)", "[1] the 1–3 die")
	testkit.Equal(t, "the hint stays on", strings.Contains(screen, "best"), false)

	m.send(letter('r'))
	shows(t, m, "Which of their own dice did Ada roll?")
	m.send(letter('2'), enter)
	shows(t, m, "Type only the numbers")
	m.send(letter('3'), space, letter('4'), enter, enter)
	shows(t, m, "Ada wins!", "Ada chose best in", "n another game")
	m.send(letter('?'))
	shows(t, m, "at a choice, take that way")
}

func TestComputersAreEasyOrHardOnlyWhereThereIsAChoice(t *testing.T) {
	for _, optional := range []bool{false, true} {
		m := newTestModel(t, testkit.Classic(), snakes.Variant{OptionalLadders: optional}, "Ada,Ben")
		m.send(letter('j'))
		testkit.Equal(t, "told of levels", strings.Contains(shows(t, m), "Easy"), optional)
	}
}

func TestASmallScreenLosesNoOfferAndNoReview(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "d3", "d4", "d6", "2d6", "3d6")}
	m := newTestModel(t, snakes.Layout{Size: 9}, variant, "Ada,Ben,Cy,Di", 1, 1, 1, 9)
	m.width, m.height = 80, 16
	m.send(letter('h'))
	shows(t, m, "[1]", "[6]", "With the")
	m.send(letter('1'), enter, letter('1'), enter, letter('1'), enter, letter('6'), enter)
	shows(t, m, "Di wins!", "Ada chose best in", "press ? for the rest")
	m.send(letter('?'))
	shows(t, m, "How well each chose", "Ada chose best in")
}
