package tui

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes/host"
)

// offerLines lists the ways to choose by their keys. They stand beside the board, which a player needs to see.
func (m *model) offerLines(width int) (lines []string) {
	if m.moving != nil {
		return nil
	}
	for i, offer := range m.offers {
		text := fmt.Sprintf("[%d] %s", i+1, offer.Label)
		if m.showsHint {
			text = m.say("terminal.offer_with_hint", i+1, offer.Label, offer.Hint)
		}
		lines = append(lines, styled(wrap(text, width, "   "), bold.Render)...)
	}
	return lines
}

// whyBest is empty unless a hint is asked for.
func (m *model) whyBest() string {
	for _, offer := range m.offers {
		if m.showsHint && offer.IsBest {
			return offer.Why
		}
	}
	return ""
}

func (m *model) isChoosingDice() bool { return len(m.offers) > 0 && m.offers[0].Dice != nil }

// choose reports false of a key that has nothing to do with the choice.
func (m *model) choose(name, key string) (tea.Cmd, bool) {
	number, err := strconv.Atoi(key)
	isNumber := err == nil
	switch {
	case isNumber && 1 <= number && number <= len(m.offers):
		way := m.offers[number-1].Way
		return m.try(func() error { return m.Match.Choose(name, way) }), true
	case isNumber, key == "space", key == "enter":
		m.Notice = m.say("terminal.press_to_choose", name, len(m.offers))
	case key == "h":
		m.showsHint = !m.showsHint
		m.Notice = ""
	case key == "r" && m.isChoosingDice():
		m.prompt = m.askWhichRealDice(name)
	default:
		return nil, false
	}
	return nil, true
}

func (m *model) askWhichRealDice(name string) *prompt {
	p := &prompt{
		lines:   []string{m.say("terminal.which_dice", name), ""},
		keys:    m.say("keys.to_pick_dice"),
		choices: map[string]func() tea.Cmd{},
	}
	for i, offer := range m.offers {
		p.lines = append(p.lines, fmt.Sprintf("[%d] %s", i+1, offer.Label))
		p.choices[strconv.Itoa(i+1)] = func() tea.Cmd {
			m.prompt = m.askForChosenRoll(name, offer)
			return nil
		}
	}
	return p
}

func (m *model) askForChosenRoll(name string, offer host.Offer) *prompt {
	return m.askForFaces(name, *offer.Dice, "", func(faces []int) error {
		if faces == nil { // which would roll the game's own dice
			return refusal(m.say("terminal.not_numbers"))
		}
		return m.Match.Choose(name, offer.Way, faces...)
	})
}
