package tui

import (
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/internal/words"
	"github.com/snakes/snakes/narration"
)

func TestAPictureIsToldOfWithoutItsName(t *testing.T) {
	layout := snakes.Layout{Size: 20, Pictures: map[int]string{7: "owl.png"}, Questions: map[int]snakes.Question{3: {Answer: "otter", Picture: "otter.png"}}}
	m := newTestModel(t, layout, snakes.Variant{}, "Ada,Ben", 3)
	shows(t, m, "│7      ▣│")
	m.send(space)
	screen := shows(t, m, "has a picture", "cell 3")
	testkit.Equal(t, "the answer shows", strings.Contains(screen, "otter"), false)
	m.send(space)
	shows(t, m, "has a picture", "otter")
}

func TestEveryLanguageFitsTheScreen(t *testing.T) {
	english := regexp.MustCompile(`\b(the|to|roll|rolled|quit|help|save)\b`)
	escape := tea.KeyPressMsg{Code: tea.KeyEscape}
	for _, language := range narration.Languages() {
		layout := testkit.Classic()
		layout.Language = string(language)
		m := newTestModel(t, layout, snakes.Variant{}, "Ada,Ben", 4, 3)
		m.turns(1)
		screens := shows(t, m, language.Say("keys.in_play"))
		for _, key := range "?jlsq3" {
			m.send(letter(key))
			screens += shows(t, m)
			m.send(escape)
		}
		testkit.Equal(t, "English in "+screens, english.MatchString(screens), language == narration.English)
	}
}

func TestPlayersWhoDoNotFitAreCounted(t *testing.T) {
	m := newTestModel(t, testkit.Classic(), snakes.Variant{}, strings.Join(words.PlayerNames(40), ","))
	screen := shows(t, m)
	listed := len(regexp.MustCompile(`Player \d+ +0 `).FindAllString(screen, -1))
	shows(t, m, m.say("terminal.more_players", 40-listed))
}
