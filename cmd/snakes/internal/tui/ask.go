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
	return &prompt{lines: []string{m.say("terminal.unsaved")}, keys: m.say("keys.to_quit"), choices: map[string]func() tea.Cmd{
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
	question := m.say("terminal.which_file", strings.Map(printable, usual))
	return &prompt{lines: []string{question}, keys: m.say("keys.to_save"), enter: func(path string) (tea.Cmd, error) {
		err := m.saveTo(cmp.Or(path, usual))
		if err != nil {
			return nil, err
		}
		m.Notice = cmp.Or(m.Notice, m.say("terminal.saved", m.Path))
		return then, nil
	}}
}

func (m *model) askForRealRoll(name, digit string) *prompt {
	return m.askForFaces(name, m.Match.Rules().Variant().Dice, digit, func(faces []int) error { return m.Match.RollReal(name, faces...) })
}

func (m *model) askForFaces(name string, dice snakes.Dice, digit string, roll func(faces []int) error) *prompt {
	question := "terminal.what_dice"
	if dice.Spec().Count == 1 {
		question = "terminal.what_die"
	}
	return &prompt{lines: []string{m.say(question, name)}, keys: m.say("keys.to_move"), typed: digit, enter: func(typed string) (tea.Cmd, error) {
		var faces []int
		for field := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(" ,+", r) }) {
			face, err := strconv.Atoi(field)
			if err != nil {
				return nil, refusal(m.say("terminal.not_numbers"))
			}
			faces = append(faces, face)
		}
		return m.change(func() error { return roll(faces) })
	}}
}

// askWhoPlays takes names, until an empty line puts them in place of the numbered players.
func (m *model) askWhoPlays(names []string) *prompt {
	p := &prompt{lines: m.withLevels(m.say("terminal.who_plays")), keys: m.say("keys.to_name")}
	if names != nil {
		p.lines = append(p.lines, "", m.say("terminal.players", strings.Join(names, m.say("list.comma"))))
	}
	p.enter = func(typed string) (tea.Cmd, error) {
		all := slices.Concat(names, namesIn(typed))
		lobby, err := m.lobbyOf(all)
		switch {
		case err != nil || all == nil:
			return nil, err
		case typed != "":
			m.prompt = m.askWhoPlays(all)
			return nil, nil
		}
		m.Match = lobby
		lobby.Listen(m.hear)
		cmd, err := m.change(lobby.Start)
		m.unsaved = false // there is no turn to lose
		return cmd, err
	}
	return p
}

// withLevels tells of easy and hard computers, where that makes a difference.
func (m *model) withLevels(question string) []string {
	if m.Match.Rules().Variant().HasChoices() {
		return []string{question, m.say("terminal.levels")}
	}
	return []string{question}
}

func namesIn(typed string) (names []string) {
	for part := range strings.SplitSeq(typed, ",") {
		name := strings.TrimSpace(part)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (m *model) lobbyOf(names []string) (*host.Match, error) {
	lobby, err := host.New(m.Match.Rules(), snakes.WithSeed(m.Match.Game().Seed()))
	if err != nil {
		return nil, err
	}
	lobby.SetLanguage(m.Match.Language())
	return lobby, lobby.Join(host.Named(names...)...)
}

func (m *model) askWhoJoins() *prompt {
	p := &prompt{lines: m.withLevels(m.say("terminal.who_joins")), keys: m.say("keys.to_join")}
	var away []string
	for _, player := range m.players {
		if player.Left {
			away = append(away, player.Name)
		}
	}
	if away != nil {
		p.lines = append(p.lines, "", m.say("terminal.may_come_back", strings.Join(away, m.say("list.comma"))))
	}
	p.enter = func(typed string) (tea.Cmd, error) {
		return m.change(func() error { return m.Match.Join(host.Named(spelling(typed, away))...) })
	}
	return p
}

func (m *model) askWhoLeaves() *prompt {
	var names, symbols []string
	for _, player := range m.players {
		names = append(names, player.Name)
		symbols = append(symbols, player.Symbol)
	}
	return &prompt{lines: []string{m.say("terminal.who_leaves")}, keys: m.say("keys.to_leave"), enter: func(typed string) (tea.Cmd, error) {
		name := spelling(typed, names)
		seat := slices.Index(symbols, spelling(typed, symbols))
		if seat >= 0 && !slices.Contains(names, name) {
			name = names[seat]
		}
		return m.change(func() error { return m.Match.Leave(name) })
	}}
}

// spelling returns the known text that was typed, whatever its capitals, or else what was typed.
func spelling(typed string, known []string) string {
	alike := slices.IndexFunc(known, func(text string) bool { return strings.EqualFold(text, typed) })
	if alike < 0 || slices.Contains(known, typed) {
		return typed
	}
	return known[alike]
}

func (m *model) askQuestion(wanted host.Wanted) *prompt {
	judge := func(right bool) func() tea.Cmd {
		return func() tea.Cmd { return m.try(func() error { return m.Match.Answer(wanted.Seat.Name, right) }) }
	}
	asked := wanted.Question.Ask
	if wanted.Question.Picture != "" { // whose name may be the answer
		asked = strings.TrimSpace(asked + "\n" + m.say("terminal.has_picture", wanted.Cell))
	}
	p := &prompt{
		lines:   []string{wanted.Line, "", asked},
		keys:    m.say("keys.to_judge"),
		choices: map[string]func() tea.Cmd{"r": judge(true), "w": judge(false), "u": m.undo, "esc": m.undo},
	}
	if wanted.Question.Answer != "" {
		p.keys = m.say("keys.to_reveal")
		p.choices["space"] = func() tea.Cmd {
			p.lines = append(p.lines[:3], "", m.say("terminal.answer", wanted.Question.Answer))
			p.keys, m.prompt = m.say("keys.to_judge"), p
			return nil
		}
	}
	return p
}
