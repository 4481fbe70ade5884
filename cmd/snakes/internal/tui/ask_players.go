package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
)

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
	p := &prompt{lines: []string{m.say("terminal.who_leaves")}, keys: m.say("keys.to_leave")}
	p.enter = func(typed string) (tea.Cmd, error) {
		name := spelling(typed, names)
		seat := slices.Index(symbols, spelling(typed, symbols))
		if seat >= 0 && !slices.Contains(names, name) {
			name = names[seat]
		}
		return m.change(func() error { return m.Match.Leave(name) })
	}
	return p
}

// spelling returns the known text that was typed, whatever its capitals, or else what was typed.
func spelling(typed string, known []string) string {
	alike := slices.IndexFunc(known, func(text string) bool { return strings.EqualFold(text, typed) })
	if alike < 0 || slices.Contains(known, typed) {
		return typed
	}
	return known[alike]
}
