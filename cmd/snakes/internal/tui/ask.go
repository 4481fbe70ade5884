package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
)

func (m *model) askBeforeQuitting() *prompt {
	p := &prompt{lines: []string{m.say("terminal.unsaved")}, keys: m.say("keys.to_quit")}
	p.choices = map[string]func() tea.Cmd{
		"y": func() tea.Cmd { return tea.Quit },
		"n": func() tea.Cmd { return nil },
		"s": func() tea.Cmd {
			m.prompt = m.askWhereToSave(tea.Quit)
			return nil
		},
	}
	return p
}

func (m *model) askWhereToSave(then tea.Cmd) *prompt {
	usual := cmp.Or(m.Path, "snakes-game.json")
	question := m.say("terminal.which_file", strings.Map(printable, usual))
	p := &prompt{lines: []string{question}, keys: m.say("keys.to_save")}
	p.enter = func(path string) (tea.Cmd, error) {
		err := m.saveTo(cmp.Or(path, usual))
		if err != nil {
			return nil, err
		}
		m.Notice = cmp.Or(m.Notice, m.say("terminal.saved", m.Path))
		return then, nil
	}
	return p
}

func (m *model) askForRealRoll(name, digit string) *prompt {
	dice := m.Match.Rules().Variant().Dice
	return m.askForFaces(name, dice, digit, func(faces []int) error { return m.Match.RollReal(name, faces...) })
}

func (m *model) askForFaces(name string, dice snakes.Dice, digit string, roll func(faces []int) error) *prompt {
	question := "terminal.what_dice"
	if dice.Spec().Count == 1 {
		question = "terminal.what_die"
	}
	p := &prompt{lines: []string{m.say(question, name)}, keys: m.say("keys.to_move"), typed: digit}
	p.enter = func(typed string) (tea.Cmd, error) {
		var faces []int
		for field := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(" ,+", r) }) {
			face, err := strconv.Atoi(field)
			if err != nil {
				return nil, refusal(m.say("terminal.not_numbers"))
			}
			faces = append(faces, face)
		}
		return m.change(func() error { return roll(faces) })
	}
	return p
}

func (m *model) askQuestion(wanted host.Wanted) *prompt {
	judge := func(right bool) func() tea.Cmd {
		return func() tea.Cmd { return m.try(func() error { return m.Match.Answer(wanted.Seat.Name, right) }) }
	}
	asked := wanted.Question.Ask
	if wanted.Question.Picture != "" { // whose name may be the answer
		asked = strings.TrimSpace(asked + "\n" + m.say("terminal.has_picture", wanted.Cell))
	}
	question := []string{wanted.Line, "", asked}
	p := &prompt{
		lines:   question,
		keys:    m.say("keys.to_judge"),
		choices: map[string]func() tea.Cmd{"r": judge(true), "w": judge(false), "u": m.undo, "esc": m.undo},
	}
	if wanted.Question.Answer != "" {
		p.keys = m.say("keys.to_reveal")
		p.choices["space"] = func() tea.Cmd {
			p.lines = slices.Concat(question, []string{"", m.say("terminal.answer", wanted.Question.Answer)})
			p.keys = m.say("keys.to_judge")
			m.prompt = p
			return nil
		}
	}
	return p
}
