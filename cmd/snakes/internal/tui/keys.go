package tui

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
)

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	key := strings.ToLower(msg.String())
	switch {
	case key == "ctrl+c":
		m.interrupted = true
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.prompt != nil:
		return m.answer(key, msg.Text)
	case m.help && key != "q":
		m.pressInHelp(key)
		return m.wait(autoPause)
	case m.moving == nil:
		return m.act(key)
	case key == "space", key == "enter":
		return m.settle()
	}
	return tea.Batch(m.settle(), m.act(key))
}

func (m *model) act(key string) tea.Cmd {
	switch playing := m.Game.State() == snakes.InProgress; {
	case key == "q" && playing && m.unsaved:
		m.help, m.prompt = false, m.askBeforeQuitting()
	case key == "q":
		return tea.Quit
	case key == "?":
		m.help, m.helpTop, m.autoLeft = true, 0, 0
	case key == "s":
		m.prompt = m.askWhereToSave(nil)
	case key == "u":
		return m.undo()
	case playing:
		return m.actInPlay(key)
	case key == "n":
		m.Game.Reset(rand.Uint64N(1 << 53))
		_ = m.Game.Start() // it has just been reset
		return m.restart()
	}
	return nil
}

func (m *model) actInPlay(key string) tea.Cmd {
	switch key {
	case "space", "enter":
		return m.roll(snakes.Given{})
	case "1", "2", "3", "4", "5", "6", "7", "8", "9":
		m.prompt = m.askForRealRoll(key)
	case "j":
		m.prompt = m.askWhoJoins()
	case "l":
		m.prompt = m.askWhoLeaves()
	case "a":
		if m.autoLeft > 0 {
			m.autoLeft = 0
			return nil
		}
		m.autoLeft = m.MaxTurns
		return m.advance()
	}
	return nil
}

var computerName = regexp.MustCompile(`(?i)^computer( \d+)?$`)

func (m *model) computerToRoll() bool {
	current, _ := m.Game.Current()
	return computerName.MatchString(current.Name)
}

// roll looks ahead on a copy of the game, to put any question to a person first.
func (m *model) roll(given snakes.Given) tea.Cmd {
	if turn, err := m.Game.Clone().PlayWith(given); err == nil && turn.Asked != 0 && !m.computerToRoll() {
		m.prompt, m.last = m.askQuestion(turn, given), &turn
		return nil
	}
	return m.play(given)
}

func (m *model) play(given snakes.Given) tea.Cmd {
	turn, err := m.Game.PlayWith(given)
	if err != nil {
		m.Notice, m.autoLeft = err.Error(), 0
		return nil
	}
	m.save()
	m.moving = animate(turn, m.board)
	return m.advance()
}

// undo goes back past the computers' turns, which would only be played again.
func (m *model) undo() tea.Cmd {
	if m.autoLeft = 0; m.Game.UndoEvent() != nil {
		m.Notice = "There is no turn to undo."
		return nil
	}
	withPeople := slices.ContainsFunc(m.players, func(p snakes.Player) bool { return !p.Left && !computerName.MatchString(p.Name) })
	for withPeople && m.computerToRoll() && m.Game.Turns() > 0 {
		_ = m.Game.UndoEvent() // there is a turn
	}
	return m.restart()
}
