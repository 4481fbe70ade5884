package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
)

func (m *model) askBeforeQuitting() *prompt {
	return &prompt{lines: []string{sayUnsaved}, keys: keysToQuit, choices: map[string]func() tea.Cmd{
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
	question := fmt.Sprintf(sayWhichFile, strings.Map(printable, usual))
	return &prompt{lines: []string{question}, keys: keysToSave, enter: func(path string) (tea.Cmd, error) {
		err := m.saveTo(cmp.Or(path, usual))
		if err != nil {
			return nil, err
		}
		m.Notice = cmp.Or(m.Notice, fmt.Sprintf(saySaved, m.Path))
		return then, nil
	}}
}

func (m *model) askForRealRoll(name, digit string) *prompt {
	return m.askForFaces(name, m.Match.Rules().Variant().Dice, digit, func(faces []int) error { return m.Match.RollReal(name, faces...) })
}

func (m *model) askForFaces(name string, dice snakes.Dice, digit string, roll func(faces []int) error) *prompt {
	question := sayWhatDice
	if dice.Spec().Count == 1 {
		question = sayWhatDie
	}
	return &prompt{lines: []string{fmt.Sprintf(question, name)}, keys: keysToMove, typed: digit, enter: func(typed string) (tea.Cmd, error) {
		var faces []int
		for field := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(" ,+", r) }) {
			face, err := strconv.Atoi(field)
			if err != nil {
				return nil, refusal(sayNotNumbers)
			}
			faces = append(faces, face)
		}
		return m.change(func() error { return roll(faces) })
	}}
}

// askWhoPlays takes names, until an empty line puts them in place of the numbered players.
func (m *model) askWhoPlays(names []string) *prompt {
	p := &prompt{lines: m.withLevels(sayWhoPlays), keys: keysToName}
	if names != nil {
		p.lines = append(p.lines, "", fmt.Sprintf(sayPlayers, strings.Join(names, ", ")))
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
		return []string{question, sayLevels}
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
	return lobby, lobby.Join(host.Named(names...)...)
}

func (m *model) askWhoJoins() *prompt {
	p := &prompt{lines: m.withLevels(sayWhoJoins), keys: keysToJoin}
	var away []string
	for _, player := range m.players {
		if player.Left {
			away = append(away, player.Name)
		}
	}
	if away != nil {
		p.lines = append(p.lines, "", fmt.Sprintf(sayMayComeBack, strings.Join(away, ", ")))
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
	return &prompt{lines: []string{sayWhoLeaves}, keys: keysToLeave, enter: func(typed string) (tea.Cmd, error) {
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
	p := &prompt{
		lines:   []string{wanted.Line, "", wanted.Question.Ask},
		keys:    keysToJudge,
		choices: map[string]func() tea.Cmd{"r": judge(true), "w": judge(false), "u": m.undo, "esc": m.undo},
	}
	if wanted.Question.Answer != "" {
		p.keys = keysToReveal
		p.choices["space"] = func() tea.Cmd {
			p.lines = append(p.lines[:3], "", fmt.Sprintf(sayAnswer, wanted.Question.Answer))
			p.keys, m.prompt = keysToJudge, p
			return nil
		}
	}
	return p
}
