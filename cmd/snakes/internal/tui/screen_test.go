package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

func lacks(t *testing.T, m *model, words ...string) {
	t.Helper()
	screen := shows(t, m)
	for _, word := range words {
		if strings.Contains(screen, word) {
			t.Fatalf("the screen has %q:\n%s", word, screen)
		}
	}
}

func plainGame(t *testing.T, variant snakes.Variant, rolls ...int) *model {
	t.Helper()
	return newTestModel(t, snakes.Layout{Size: 99}, variant, "Ada,Ben", rolls...)
}

func TestAQuestionsKeysFollowWhatIsShown(t *testing.T) {
	layout := snakes.Layout{Size: 99, Questions: map[int]snakes.Question{3: {Ask: "7 × 8?", Answer: "56"}}}
	m := newTestModel(t, layout, snakes.Variant{}, "Ada,Ben", 3)
	testkit.Equal(t, "the mark", under(t, m, 3), "?   ")
	m.send(space)
	shows(t, m, "space show the answer")
	m.send(space)
	lacks(t, m, "space show the answer")
	m.send(letter('r'), enter)
	testkit.Equal(t, "Ada's cell", m.players[0].Position, 3)
}

func TestNamingThePlayersKeepsTheLanguage(t *testing.T) {
	m := plainGame(t, snakes.Variant{})
	m.Unnamed = true
	m.Match.SetLanguage("es")
	m.types("pAna, Luis")
	m.send(enter)
	shows(t, m, "Le toca tirar a Ana")
}

func TestPlayingByItselfStopsAtARefusalAndAtTheEnd(t *testing.T) {
	for want, m := range map[string]*model{
		"space roll":     plainGame(t, snakes.Variant{}), // whose rolls have run out
		"n another game": newTestModel(t, snakes.Layout{Size: 2}, snakes.Variant{}, "Ada,Ben", 2),
	} {
		m.send(letter('a'), enter)
		shows(t, m, want)
	}
}

func TestAWinIsKeptBackUntilTheTokenArrives(t *testing.T) {
	m := newTestModel(t, snakes.Layout{Size: 4}, snakes.Variant{}, "Ada,Ben", 4)
	m.send(space)
	lacks(t, m, "✦", "n another game")
	m.send(enter)
	shows(t, m, "★  ✦  ★  ✦  ★  ✦  ★", "n another game")
}

func TestOtherKeysWorkDuringAChoice(t *testing.T) {
	m := plainGame(t, snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "d6")}, 2)
	m.send(letter('j'))
	shows(t, m, "Who joins?")
	m.send(escape, space, letter('h'))
	lacks(t, m, "press a number")
	m.send(letter('r'))
	testkit.Equal(t, "the dice to pick from", m.prompt.lines[2:], []string{"[1] the 1–3 die", "[2] the 1–6 die"})
	m.send(escape, letter('1'))
	lacks(t, m, "[1] the 1–3 die")
	m.send(enter)
	lacks(t, m, "best")
}

func TestALongQuestionIsCutWithinItsBox(t *testing.T) {
	layout := snakes.Layout{Size: 99, Questions: map[int]snakes.Question{3: {Ask: strings.Repeat("Why is that so? ", 50)}}}
	m := newTestModel(t, layout, snakes.Variant{}, "Ada,Ben", 3)
	m.send(tea.WindowSizeMsg{Width: 80, Height: 12}, space)
	shows(t, m, "╚═")
	lacks(t, m, "press ? for the rest")
}

func TestNamesCannotReplaceAGameThatHasBegun(t *testing.T) {
	m := plainGame(t, snakes.Variant{}, 2)
	m.Unnamed = true
	m.turns(1)
	lacks(t, m, "p name the players")
	before := shows(t, m)
	for _, key := range []tea.Msg{letter('p'), letter('x'), letter('0'), tea.KeyPressMsg{Code: tea.KeyUp}} {
		m.send(key)
		testkit.Equal(t, "the screen after a key with no use", shows(t, m), before)
	}
}

func TestAnUndoIsShownUntilTheGameGoesOn(t *testing.T) {
	m := plainGame(t, snakes.Variant{}, 1, 2, 2)
	m.send(letter('u'))
	m.turns(1)
	lacks(t, m, "nothing to undo")
	m.send(space)
	testkit.Equal(t, "the seat in view while Ben moves", m.focus(), 1)
	m.send(enter, letter('u'))
	testkit.Equal(t, "and once that is taken back", m.focus(), 0)
	lacks(t, m, "Press space to go on")
	m.types("7")
	m.send(escape)
	testkit.Equal(t, "computers still wait after a refusal", m.isPaused(), true)
	m.turns(1)
	lacks(t, m, "Taken back")
}
