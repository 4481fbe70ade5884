package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
)

// A prompt is a box over the board, which waits for one of some keys or for a line of text.
type prompt struct {
	lines []string
	keys  string // in words

	choices map[string]func() tea.Cmd
	enter   func(typed string) tea.Cmd
	typed   string
}

func (p *prompt) add(text string) {
	const longest = 500
	if p.enter != nil && len(p.typed)+len(text) <= longest {
		p.typed += strings.Map(printable, text)
	}
}

func (m *model) answer(key, text string) tea.Cmd {
	p := m.prompt
	switch letters := []rune(p.typed); {
	case key == "esc":
		m.prompt = nil
		m.recall()
		return m.wait(autoPause)
	case p.choices[key] != nil:
		m.prompt = nil
		return tea.Batch(m.wait(autoPause), p.choices[key]())
	case key == "enter" && p.enter != nil:
		m.prompt = nil
		return tea.Batch(m.wait(autoPause), p.enter(strings.TrimSpace(p.typed)))
	case key == "backspace":
		p.typed = string(letters[:max(0, len(letters)-1)])
	default:
		p.add(text)
	}
	return nil
}

func (m *model) askBeforeQuitting() *prompt {
	return &prompt{lines: []string{"This game is not saved. Quit all the same?"}, keys: "s save and quit · y quit · n go on", choices: map[string]func() tea.Cmd{
		"y": func() tea.Cmd { return tea.Quit },
		"n": func() tea.Cmd { return nil },
		"s": func() tea.Cmd {
			m.prompt = m.askWhereToSave(tea.Quit)
			return nil
		},
	}}
}

func (m *model) askWhereToSave(then tea.Cmd) *prompt {
	usual := cmp.Or(m.Path, "snakes-game.json")
	return &prompt{lines: []string{"Save to which file? Enter alone takes " + strings.Map(printable, usual) + "."}, keys: "enter save · esc back", enter: func(path string) tea.Cmd {
		if !m.saveTo(cmp.Or(path, usual)) {
			return nil
		}
		m.Notice = cmp.Or(m.Notice, "Saved to "+m.Path+", and again after every turn.")
		return then
	}}
}

func (m *model) askForRealRoll(digit string) *prompt {
	return &prompt{lines: []string{"What did your own dice show?"}, keys: "enter move · esc back", typed: digit, enter: func(typed string) tea.Cmd {
		total, err := strconv.Atoi(typed)
		if err != nil || total == 0 {
			m.Notice = fmt.Sprintf("%q is not a roll: type the total of your dice.", typed)
			return nil
		}
		return m.roll(snakes.Given{Roll: total})
	}}
}

func (m *model) askWhoJoins() *prompt {
	return &prompt{lines: []string{"Who joins, or comes back? A player named Computer rolls by itself."}, keys: "enter join · esc back", enter: func(name string) tea.Cmd {
		return m.afterAction(m.Game.Join(name))
	}}
}

func (m *model) askWhoLeaves() *prompt {
	return &prompt{lines: []string{"Who leaves? Type their name, or their token's letter."}, keys: "enter leave · esc back", enter: func(name string) tea.Cmd {
		seat := slices.IndexFunc(m.players, func(p snakes.Player) bool { return strings.EqualFold(p.Name, name) })
		if seat < 0 {
			seat = slices.Index(m.symbols, name)
		}
		if seat < 0 {
			seat = slices.Index(m.symbols, strings.ToUpper(name))
		}
		if seat >= 0 && !slices.ContainsFunc(m.players, func(p snakes.Player) bool { return p.Name == name }) {
			name = m.players[seat].Name
		}
		return m.afterAction(m.Game.Leave(name))
	}}
}

func (m *model) afterAction(_ snakes.Action, err error) tea.Cmd {
	if err != nil {
		m.Notice = err.Error()
		return nil
	}
	return m.restart()
}

func (m *model) askQuestion(turn snakes.Turn, given snakes.Given) *prompt {
	const verdicts = "r right · w wrong"
	question, _ := m.board.Question(turn.Asked)
	judge := func(answer snakes.Answer) func() tea.Cmd {
		return func() tea.Cmd {
			given.Answer = answer
			return m.play(given)
		}
	}
	p := &prompt{
		lines: []string{fmt.Sprintf("%s rolled %d and reached %d.", turn.Player, turn.Roll, turn.Asked), "", question.Ask},
		keys:  verdicts, choices: map[string]func() tea.Cmd{"r": judge(snakes.Right), "w": judge(snakes.Wrong)},
	}
	if question.Answer != "" {
		p.keys = "space show the answer · " + verdicts
		p.choices["space"] = func() tea.Cmd {
			p.lines, p.keys, m.prompt = append(p.lines[:3], "", "Answer: "+question.Answer), verdicts, p
			return nil
		}
	}
	return p
}
