package tui

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/teatest/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

var (
	space = tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
	enter = tea.KeyPressMsg{Code: tea.KeyEnter}
)

func letter(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }

func newTestModel(t *testing.T, layout snakes.Layout, variant snakes.Variant, names string, rolls ...int) *model {
	t.Helper()
	match, err := host.New(testkit.Rules(t, layout, variant), snakes.WithRolls(rolls...))
	testkit.Must(t, errors.Join(err, match.Join(host.Named(strings.Split(names, ",")...)...), match.Start()))
	return newModel(t.Context(), Config{Match: match, MaxTurns: 100})
}

// send drives the model with no clock: no timer runs out unless a test says so.
func (m *model) send(msgs ...tea.Msg) {
	for _, msg := range msgs {
		m.Update(msg)
	}
}

func (m *model) turns(n int) {
	for range n {
		m.send(space, enter)
	}
}

// shows checks that the screen fits the window exactly, and has all the words.
func shows(t *testing.T, m *model, words ...string) string {
	t.Helper()
	screen := ansi.Strip(m.View().Content)
	lines := strings.Split(screen, "\n")
	for _, line := range lines {
		if ansi.StringWidth(line) != m.width || len(lines) > m.height {
			t.Fatalf("the screen does not fit %d×%d:\n%s", m.width, m.height, screen)
		}
	}
	for _, word := range words {
		if !strings.Contains(screen, word) {
			t.Fatalf("the screen lacks %q:\n%s", word, screen)
		}
	}
	return screen
}

// under returns the lower line of a cell, whose number must stand alone on the upper.
func under(t *testing.T, m *model, cell int) string {
	t.Helper()
	number := "│" + fit(strconv.Itoa(cell), m.cellWidth()) + "│"
	lines := strings.Split(shows(t, m, number), "\n")
	row := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, number) })
	before, _, _ := strings.Cut(lines[row], number)
	left := ansi.StringWidth(before) + 1
	return ansi.Cut(lines[row+1], left, left+m.cellWidth())
}

func TestAWholeGameInTheProgram(t *testing.T) {
	m := newTestModel(t, testkit.Jumps(9, map[int]int{2: 8}), snakes.Variant{}, "Ada,Ben", 2, 1, 1)
	saves := 0
	m.Path, m.Save = "game.json", func(*host.Match, string) (string, error) { saves++; return "", nil }
	program := teatest.NewTestModel(t, m, teatest.WithInitialTermSize(80, 24))
	see := func(text string) {
		teatest.WaitFor(t, program.Output(), func(out []byte) bool { return bytes.Contains(out, []byte(text)) }, teatest.WithDuration(time.Minute))
	}
	see("%") // the odds have come
	program.Send(space)
	see("climbed")
	program.Send(letter('a'))
	see("another game")
	program.Send(letter('q'))
	program.WaitFinished(t, teatest.WithFinalTimeout(time.Minute))
	shows(t, m, "Ada won the game", "Ada wins!")
	testkit.Equal(t, "saves", saves, 3)
}

func TestAHundredCellsFitEightyByTwentyFour(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben")
	m.send(m.odds.ask(m.Match)())
	shows(t, m, "│100 │99  │98  │", "│1   │2   │", "│10  │", "▲100", "▼78", "start AB", "Ada to roll", "50.8%", "49.2%", "q quit")
}

func TestTheTokenWalksThenClimbs(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben", 4, 3)
	var path []int
	for m.send(space); m.moving != nil; m.send(tick{m.clock}) {
		path = append(path, m.players[0].Position)
	}
	testkit.Equal(t, "path", path, []int{0, 1, 2, 3, 4, 5, 6, 14})

	m.send(enter, letter('x'))
	testkit.Equal(t, "turns after a key in mid-move", m.Match.Game().Turns(), 2)
	shows(t, m, "Ben rolled 3")
	testkit.Equal(t, "cells with tokens", []string{under(t, m, 3), under(t, m, 14)}, []string{"   B", "   A"})
	m.send(letter('u'))
	shows(t, m, "start B", "Ben to roll")
	m.send(letter('u'), letter('u'))
	shows(t, m, "nothing to undo")
}

func TestLateOddsAreDropped(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben", 1)
	late := m.odds.ask(m.Match)()
	m.turns(1)
	_, askAgain := m.Update(late)
	testkit.Equal(t, "the odds of the start", strings.Contains(shows(t, m, "≈"), "50.8%"), false)
	m.send(askAgain())
	testkit.Equal(t, "estimates", strings.Contains(shows(t, m, "%"), "≈"), false)
}

func TestCrowdsLabelsAndWideNames(t *testing.T) {
	layout := testkit.Jumps(100, map[int]int{2: 30, 30: 5})
	layout.Labels = map[int]string{2: "Name a fruit", 30: "果物の名前を言ってください。長い長い質問です"}
	m := newTestModel(t, layout, snakes.Variant{Start: 1}, "花子花子花子花子花子花子,Ben,Bea,👩‍🚀", 1, 1, 1)
	shows(t, m, "│ABEC│", "花子")
	m.turns(3)
	shows(t, m, "│ EAB│", "Cell 2", "fruit", "果物")
}

func TestLargeBoardsScrollAndResize(t *testing.T) {
	m := newTestModel(t, testkit.Jumps(10_000, map[int]int{3: 7777}), snakes.Variant{Capture: true}, "Ada,Ben", 3, 1)
	m.turns(1)
	for _, size := range [][2]int{{80, 24}, {40, 10}, {200, 60}} {
		m.send(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
		testkit.Equal(t, "the cell", under(t, m, 7777), "     A")
	}
	m.turns(1)
	testkit.Equal(t, "the cell", under(t, m, 1), "     B")
	shows(t, m, "(rows 1–28 of ")
	for width := range 45 {
		m.send(tea.WindowSizeMsg{Width: width, Height: width/3 + 1}, letter('?'))
		shows(t, m)
	}
}

func TestEndings(t *testing.T) {
	m := newTestModel(t, snakes.Layout{Size: 10}, snakes.Variant{Dice: testkit.Dice(t, "2d6")}, "Ada,Ben", 9, 9)
	m.turns(3)
	shows(t, m, "Stalemate", "is stuck", "n another game")
	m.send(letter('n'))
	shows(t, m, "Ada to roll", "start AB")

	m = newTestModel(t, snakes.Layout{Size: 4}, snakes.Variant{PlayOn: true}, "Ada,Ben,Cy", 1, 4, 4)
	m.turns(3)
	shows(t, m, "Ben won the game", "1st Ben, 2nd Cy", "finished 2nd")
}

func TestHelpAndAFailedSave(t *testing.T) {
	m := newTestModel(t, testkit.Classic(snakes.Portal{At: 40, Ends: []int{3, 77}}), snakes.Variant{SixAgain: true}, "Ada,Ben", 1)
	m.send(tea.WindowSizeMsg{Width: 80, Height: 30}, letter('?'))
	shows(t, m, "undo the last thing", "A roll of 6 earns an extra turn.", "portal on 40: go to 3 or 77")
	m.send(tea.WindowSizeMsg{Width: 80, Height: 60})
	shows(t, m, "On the board", "any key back to the game")
	m.Path, m.Save = "game.json", func(*host.Match, string) (string, error) { return "", errors.New("disk \x1b[2J full") }
	m.send(space, space)
	shows(t, m, "Not saved: disk  [2J full")
	m.send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	testkit.Equal(t, "interrupted", m.interrupted, true)
}

func TestCtrlZSaysWhenThereIsNoShell(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben")
	testkit.Equal(t, "it tries", m.press(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl}) != nil, true)
	m.send(resumed{wasStopped: true})
	shows(t, m, "Ada to roll")
	m.send(resumed{})
	shows(t, m, "no shell to go back to")
}

func TestAnyNoColorTurnsColourOff(t *testing.T) {
	for value, want := range map[string]colorprofile.Profile{"": colorprofile.ANSI256, "yes": colorprofile.ASCII, "0": colorprofile.ASCII} {
		testkit.Equal(t, "NO_COLOR="+value, colorprofile.Env(withNoColor([]string{"TERM=xterm-256color", "NO_COLOR=" + value})), want)
	}
}

func TestChancesUnderCapture(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{Capture: true}, "Ada,Ben")
	m.send(m.odds.ask(m.Match)())
	shows(t, m, "50.6%", "49.4%")
}

func (m *model) types(text string) {
	for _, r := range text {
		m.send(letter(r))
	}
	m.send(enter)
}

func quits(cmd tea.Cmd) bool {
	if cmd == nil {
		return false
	}
	msg := cmd()
	batch, _ := msg.(tea.BatchMsg)
	_, quit := msg.(tea.QuitMsg)
	return quit || len(batch) > 0 && quits(batch[len(batch)-1])
}

func TestAnUnsavedGameIsNotThrownAway(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben", 2, 3)
	testkit.Equal(t, "quits a game not begun", quits(m.press(letter('q'))), true)
	m.turns(1)
	testkit.Equal(t, "quits", quits(m.press(letter('q'))), false)
	shows(t, m, "not saved", "s save and quit")
	m.Save = func(*host.Match, string) (string, error) { return "", errors.New("disk full") }
	m.send(letter('s'))
	testkit.Equal(t, "quits after a failed save", quits(m.press(enter)), false)
	shows(t, m, "Save to which file?", "disk full")
	m.send(escape)

	var paths []string
	m.Save = func(_ *host.Match, path string) (string, error) { paths = append(paths, path); return "", nil }
	m.types("sQ.json")
	m.turns(1)
	testkit.Equal(t, "saves", paths, []string{"Q.json", "Q.json"})
	testkit.Equal(t, "quits once saved", quits(m.press(letter('q'))), true)
}

func TestAFamilysGame(t *testing.T) {
	layout := snakes.Layout{Size: 10, Questions: map[int]snakes.Question{3: {Ask: "7 × 8?", Answer: "fifty-six"}}}
	m := newTestModel(t, layout, snakes.Variant{}, "Mum,Computer 2", 3, 3, 3, 3, 3, 3)
	m.types("7")
	shows(t, m, "This die shows 1 to 6")
	m.types("x")
	shows(t, m, "Type only the numbers")
	testkit.Equal(t, "turns after an impossible roll", m.Match.Game().Turns(), 0)
	m.types("3")
	testkit.Equal(t, "the answer shows", strings.Contains(shows(t, m, "7 × 8?"), "fifty-six"), false)
	m.send(space)
	shows(t, m, "Answer: fifty-six")
	m.send(letter('w'), enter)
	testkit.Equal(t, "Mum's cell", m.players[0].Position, 0)
	m.send(tick{m.clock}, enter)
	testkit.Equal(t, "turns, with the computer's", m.Match.Game().Turns(), 2)
	m.send(letter('u'))
	testkit.Equal(t, "turns after an undo", m.Match.Game().Turns(), 0)

	m.types("jDad")
	m.types("l2")
	shows(t, m, "Dad joined", "Computer 2 left", "start MD")
	m.types("5")
	m.types("")
	m.types("1")
	m.types("")
	shows(t, m, "Mum to roll. Mum can finish with a roll of 5", "│   ●   │")
}

func TestALargeTerminalGetsALargeBoard(t *testing.T) {
	m := newTestModel(t, testkit.Classic(snakes.Custom{Name: "果物", At: 15, OneOf: []snakes.Effect{{To: 25}}}), snakes.Variant{}, "Ada,Ben", 2, 2)
	m.turns(2)
	m.send(tea.WindowSizeMsg{Width: 140, Height: 45})
	screen := shows(t, m, "┼", "├──", "(oo)", "▒▒", "╫", " B  A ", "▼24")
	testkit.Equal(t, "lines", strings.Count(screen, "\n")+1, 45)
	m.send(letter('j'))
	for width := 40; width < 220; width += 7 {
		m.send(tea.WindowSizeMsg{Width: width, Height: width / 4})
		shows(t, m, "Who joins")
	}
}
