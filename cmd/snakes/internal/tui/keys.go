package tui

import (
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
		return suspend()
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
	playing := m.Match.State() == snakes.InProgress
	switch {
	case key == "q" && playing && m.unsaved:
		m.help = false
		m.prompt = m.askBeforeQuitting()
	case key == "q":
		return tea.Quit
	case key == "?":
		m.help = true
		m.helpTop = 0
		m.autoLeft = 0
	case key == "s":
		m.prompt = m.askWhereToSave(nil)
	case key == "u":
		return m.undo()
	case key == "p" && m.Unnamed:
		m.prompt = m.askWhoPlays(nil)
	case playing:
		return m.actInPlay(key)
	case key == "n":
		return m.try(m.playAgain)
	}
	return nil
}

func (m *model) actInPlay(key string) tea.Cmd {
	seat := m.Match.Wanted().Seat
	if m.offers != nil {
		cmd, isForChoice := m.choose(seat.Name, key)
		if isForChoice {
			return cmd
		}
	}
	isRoll := key == "space" || key == "enter"
	isDigit := len(key) == 1 && "1" <= key && key <= "9"
	switch {
	case isRoll && seat.Computer:
		return m.try(m.Match.PlayComputer)
	case isRoll:
		return m.try(func() error { return m.Match.Roll(seat.Name) })
	case isDigit && seat.Computer:
		m.Notice = m.say("terminal.wait", seat.Name)
	case isDigit:
		m.prompt = m.askForRealRoll(seat.Name, key)
	case key == "j":
		m.prompt = m.askWhoJoins()
	case key == "l":
		m.prompt = m.askWhoLeaves()
	case key == "a" && m.autoLeft > 0:
		m.autoLeft = 0
	case key == "a":
		m.autoLeft = m.MaxTurns
		return m.advance()
	}
	return nil
}

func (m *model) undo() tea.Cmd {
	m.autoLeft = 0
	return m.try(m.Match.Undo)
}

func (m *model) playAgain() error {
	next, err := m.Match.Rematch()
	if err != nil {
		return err
	}
	m.Match = next
	return next.Start()
}
