package tui

import (
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
)

var escape = tea.KeyPressMsg{Code: tea.KeyEscape}

func TestTheScriptOfEveryFrontEnd(t *testing.T) {
	match, err := host.Read(strings.NewReader(testkit.ScriptGame), "save")
	testkit.Must(t, err)
	m := newModel(t.Context(), Config{Match: match})
	for _, step := range testkit.Script() {
		key, isOneKey := map[string]tea.Msg{"roll": space, "right": letter('r'), "wrong": letter('w'), "undo": letter('u')}[step.Does]
		if isOneKey {
			m.send(key)
		} else {
			m.types(map[string]string{"real": strconv.Itoa(step.Face), "join": "j" + step.Player, "leave": "l" + step.Player}[step.Does])
		}
		for range 100 {
			m.send(tick{m.clock})
		}
		testkit.Equal(t, "a question is up", m.prompt != nil, step.Told == nil)
		for i, want := range step.Told {
			testkit.Equal(t, "told", m.recent[len(m.recent)-len(step.Told)+i].Line, want)
			shows(t, m, want[:15])
		}
	}
}

func TestTheWinnerIsNoPartOfANumber(t *testing.T) {
	m := newTestModel(t, testkit.Jumps(100, map[int]int{2: 100}), snakes.Variant{}, "Player 1,Player 2", 2)
	m.turns(1)
	testkit.Equal(t, "the last cell", under(t, m, 100), "   1")
}

func TestNamesAreTaken(t *testing.T) {
	const persian = "علی\u200cرضا"
	config := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Player 1,Player 2").Config
	config.Unnamed, config.AskNames = true, true
	m := newModel(t.Context(), config)
	shows(t, m, "Who is playing?")
	m.send(enter)
	shows(t, m, "Player 1 to roll", "p name the players")

	m.types("pAda, Abe,")
	m.types("Ada")
	shows(t, m, "Playing: Ada, Abe", "Ada is already in this game")
	m.send(tea.PasteMsg{Content: "\u200f" + persian + "\n"}, enter)
	m.types("computer")
	m.send(enter)
	var seats []any
	for _, player := range m.Match.Players() {
		seats = append(seats, player.Name, player.Computer)
	}
	testkit.Equal(t, "seats", seats, []any{"Ada", false, "Abe", false, persian, false, "computer", true})
	testkit.Equal(t, "the seed", m.Match.Game().Seed(), config.Match.Game().Seed())
	testkit.Equal(t, "quits unasked", quits(m.press(letter('q'))), true)
	m.send(letter('p'), space)
	testkit.Equal(t, "a token moves, and no name is asked", m.moving != nil && m.prompt == nil, true)
}

func TestComputersWaitAfterAnUndo(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Computer 1,Computer 2", 2, 3, 5)
	m.turns(2)
	m.send(letter('u'))
	m.send(tick{m.clock})
	shows(t, m, "Taken back: Computer 2", "Computer 2 to roll. Press space to go on.", "│ ●     │")
	m.send(letter('6'))
	shows(t, m, "Wait for Computer 2")
	testkit.Equal(t, "turns", m.Match.Game().Turns(), 1)
	m.turns(1)
	m.send(tick{m.clock})
	testkit.Equal(t, "turns once it goes on", m.Match.Game().Turns(), 3)
}

func TestRealDiceAreGivenByTheirFaces(t *testing.T) {
	layout := snakes.Layout{Size: 30, Questions: map[int]snakes.Question{3: {Ask: "Why?"}}}
	m := newTestModel(t, layout, snakes.Variant{Dice: testkit.Dice(t, "2d6:max")}, "Ada,Ben")
	m.types("5")
	shows(t, m, "each of Ada's own dice", "There are 2 dice")
	m.types("2 3")
	shows(t, m, "Ada rolled 3 and reached 3", "Why?")
	m.send(escape)
	shows(t, m, "Ada to roll", "Taken back")
}

func TestOneRealDieIsAskedForAsOne(t *testing.T) {
	m := newTestModel(t, snakes.Layout{Size: 30}, snakes.Variant{}, "Ada,Ben")
	m.send(letter('5'))
	shows(t, m, "What did Ada's own die show?")
}

func TestAPlayerComesBack(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, "Ada,Ben,b")
	m.types("lb")
	m.types("lBEN")
	m.send(letter('j'))
	shows(t, m, "These can come back: Ben, b")
	m.types("ben")
	shows(t, m, "Ben came back")
	m.types("lZed")
	shows(t, m, "Nobody in this game is called Zed.")
}

func TestFourPlayersUnderCaptureSeeAnEstimate(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{Capture: true}, "A,B,C,D")
	testkit.Equal(t, "estimates", strings.Count(shows(t, m), "≈2"), 4)

	// Work for those four is given up when one leaves, and begun again.
	work := m.odds.ask(m.Match)
	m.types("lD")
	late := work().(oddsMsg)
	_, again := m.Update(late)
	testkit.Equal(t, "it was stopped, and is asked again", []bool{late.err != nil, again != nil}, []bool{true, true})
}
