package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/words"
)

func TestEachEntityHasItsMark(t *testing.T) {
	layout := testkit.Jumps(99, nil, snakes.PowerUp{At: 2}, snakes.Skip{At: 3, Miss: 2}, snakes.Portal{At: 4, Ends: []int{9}},
		snakes.Custom{Name: "whirlpool", At: 5, OneOf: []snakes.Effect{{To: 9}}})
	m := newTestModel(t, layout, snakes.Variant{}, "Ada,Ben")
	testkit.Equal(t, "marks", []string{under(t, m, 2), under(t, m, 3), under(t, m, 4)}, []string{"★   ", "×2  ", "@9  "})
	shows(t, m, "│    │99  │98  │", "│◆whi│")
}

func TestACrowdEndsInAPlus(t *testing.T) {
	m := newTestModel(t, snakes.Layout{Size: 100}, snakes.Variant{Start: 1}, strings.Join(words.PlayerNames(9), ","))
	testkit.Equal(t, "the cell", under(t, m, 1), "123+")
	m.send(tea.WindowSizeMsg{Width: 112, Height: 35})
	shows(t, m, "│123456+│", "╭───────┬", "╰───────┴")
}

func TestAWideWordForTheEndBecomesAFlag(t *testing.T) {
	shows(t, newTestModel(t, snakes.Layout{Size: 9, Language: "zh"}, snakes.Variant{}, "Ada,Ben"), "⚑")
}

func TestDiceAreFiguresWherePipsDoNotFit(t *testing.T) {
	m := newTestModel(t, snakes.Layout{Size: 30}, snakes.Variant{Dice: testkit.Dice(t, "2d8")}, "Ada,Ben")
	dice := func(width, height int) string { return ansi.Strip(strings.Join(m.diceLines(width, height), "\n")) }
	testkit.Equal(t, "before a roll", dice(20, 18), m.say("terminal.dice", "2d8"))
	m.types("1 2")
	testkit.Equal(t, "pips", dice(20, 18), ""+
		"╭───────╮ ╭───────╮ \n"+
		"│       │ │     ● │ \n"+
		"│   ●   │ │       │ \n"+
		"│       │ │ ●     │ \n"+
		"╰───────╯ ╰───────╯ ")
	testkit.Equal(t, "too narrow", dice(19, 18), m.say("terminal.dice", "[1][2] = 3"))
	testkit.Equal(t, "too low", dice(20, 17), m.say("terminal.dice", "[1][2] = 3"))
	m.types("7 2")
	testkit.Equal(t, "too high a face", dice(20, 18), m.say("terminal.dice", "[7][2] = 9"))
}

func TestLongHelpScrolls(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben")
	m.send(tea.WindowSizeMsg{Width: 80, Height: 10}, letter('?'))
	lines := func() []string { return strings.Split(shows(t, m, m.say("keys.in_long_help")), "\n") }
	top := lines()
	m.send(letter('k'), letter('j'), letter('j'), letter('k'))
	testkit.Equal(t, "one line down", lines()[:8], top[1:9])
	m.send(slices.Repeat([]tea.Msg{letter('j')}, 50)...)
	bottom := lines()
	testkit.Equal(t, "the last line", strings.TrimSpace(bottom[8]), "")
	m.send(letter('k'))
	testkit.Equal(t, "one line up", lines()[1:9], bottom[:8])
	m.send(escape, letter('?'))
	testkit.Equal(t, "opened again", lines(), top)
}

func TestTheViewScrollsNoMoreThanItMust(t *testing.T) {
	const first, shown, all = 10, 7, 30 // rows 10 to 16 show
	for focus, want := range map[int]int{0: 0, 11: 9, 12: 10, 14: 10, 15: 11, 29: 23} {
		testkit.Equal(t, "the first row", scroll(first, focus, shown, all), want)
	}
}

func TestPlayingByItselfCanBeStopped(t *testing.T) {
	for _, keys := range [][]tea.Msg{{letter('a')}, {letter('u')}, {letter('?'), escape}} {
		m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben", 2)
		m.send(letter('a'))
		shows(t, m, m.say("keys.in_auto"))
		m.send(keys...)
		shows(t, m, m.say("keys.in_play"))
	}
}

func TestPlayingByItselfStopsAtTheTurnLimit(t *testing.T) {
	m := newTestModel(t, snakes.Layout{Size: 100}, snakes.Variant{}, "Ada,Ben", 1, 1, 1, 1)
	m.MaxTurns = 3
	m.send(letter('a'))
	for range 60 {
		m.send(tick{m.clock})
	}
	testkit.Equal(t, "turns", m.Match.Game().Turns(), 3)
}

func TestAPromptCanBeCorrectedOrDeclined(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben", 2)
	m.turns(1)
	m.send(letter('?'), letter('q'))
	shows(t, m, "not saved")
	testkit.Equal(t, "prompts after a no", m.press(letter('n')) != nil && m.prompt == nil, true)

	m.Save = func(*host.Match, string) (string, error) { return "the old one is kept", nil }
	m.send(letter('s'), letter('g'), letter('é'), tea.KeyPressMsg{Code: tea.KeyBackspace})
	shows(t, m, "> g▏")
	m.send(enter)
	shows(t, m, "the old one is kept")
	m.Save = func(*host.Match, string) (string, error) { return "", nil }
	m.types("s")
	shows(t, m, m.say("terminal.saved", "g"))
}

func TestABoxLiesInTheMiddle(t *testing.T) {
	m := &model{prompt: &prompt{lines: []string{"Hi"}}}
	lines := slices.Repeat([]string{"abcdefghijkl"}, 5)
	m.overlay(lines, 10)
	testkit.Equal(t, "lines", ansi.Strip(strings.Join(lines, "\n")), ""+
		"abcdefghijkl\n"+
		"a╔══════╗jkl\n"+
		"a║  Hi  ║jkl\n"+
		"a╚══════╝jkl\n"+
		"abcdefghijkl")
}

func TestOffersComeBeforeThePlayers(t *testing.T) {
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d2", "d3", "d4", "d6", "d8")}
	m := newTestModel(t, snakes.Layout{Size: 9}, variant, "Ada,Ben")
	m.send(tea.WindowSizeMsg{Width: 80, Height: 10})
	shows(t, m, "[1]", "[5]")
}

func TestOnlyTheStartOfALongChainIsShown(t *testing.T) {
	chain := map[int]int{2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10}
	m := newTestModel(t, testkit.Jumps(100, chain), snakes.Variant{Chain: true}, "Ada,Ben", 2)
	m.send(space)
	testkit.Equal(t, "the last cell shown", m.moving.frames[len(m.moving.frames)-1].cell, 8)
}
