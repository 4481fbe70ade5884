package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// A prompt is a box over the board, which waits for one of some keys or for a line of text.
type prompt struct {
	lines []string
	keys  string // in words

	choices map[string]func() tea.Cmd
	enter   func(typed string) (tea.Cmd, error) // on an error the prompt stays, and shows it
	typed   string
	fault   string
}

// A refusal is a sentence for the players, as those of package host are.
type refusal string

func (r refusal) Error() string { return string(r) }

func (p *prompt) add(text string) {
	const longest = 500
	if p.enter != nil && len(p.typed)+len(text) <= longest {
		p.typed += strings.Map(printable, text)
	}
}

func (p *prompt) text() []string {
	text := slices.Clone(p.lines)
	if p.fault != "" {
		text = append(text, "", p.fault)
	}
	if p.enter != nil {
		text = append(text, "", "> "+p.typed+"▏")
	}
	return text
}

func (m *model) answer(key, text string) tea.Cmd {
	p := m.prompt
	letters := []rune(p.typed)
	switch {
	case p.choices[key] != nil:
		m.prompt = nil
		return tea.Batch(m.wait(autoPause), p.choices[key]())
	case key == "esc":
		m.prompt = nil
		return m.wait(autoPause)
	case key == "enter" && p.enter != nil:
		return m.submit(p)
	case key == "backspace":
		p.typed = string(letters[:max(0, len(letters)-1)])
	default:
		p.add(text)
	}
	return nil
}

func (m *model) submit(p *prompt) tea.Cmd {
	m.prompt = nil
	timer := m.wait(autoPause)
	cmd, err := p.enter(strings.TrimSpace(p.typed))
	if err != nil {
		p.fault = strings.Map(printable, err.Error())
		p.typed = ""
		m.prompt = p
	}
	return tea.Batch(timer, cmd)
}
