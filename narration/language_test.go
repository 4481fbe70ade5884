package narration_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
)

// CLDR gives French a singular for 0, Arabic six forms, and Chinese one.
func TestEachLanguageHasItsOwnPlurals(t *testing.T) {
	for language, want := range map[narration.Language][]string{
		"en": {"0 snakes", "1 snake", "2 snakes", "3 snakes", "11 snakes", "1,000 snakes"},
		"fr": {"0 serpent", "1 serpent", "2 serpents", "3 serpents", "11 serpents", "1\u00a0000 serpents"},
		"de": {"0 Schlangen", "1 Schlange", "2 Schlangen", "3 Schlangen", "11 Schlangen", "1.000 Schlangen"},
		"ar": {"0 ثعبان", "ثعبان واحد", "ثعبانان", "3 ثعابين", "11 ثعبانًا", "1,000 ثعبان"},
		"zh": {"0条蛇", "1条蛇", "2条蛇", "3条蛇", "11条蛇", "1,000条蛇"},
	} {
		var got []string
		for _, count := range []int{0, 1, 2, 3, 11, 1000} {
			got = append(got, language.Say("has.snakes", count))
		}
		testkit.Equal(t, string(language), got, want)
	}
}

func TestALanguageIsFoundByAnyUsualCode(t *testing.T) {
	for code, want := range map[string]narration.Language{"es": "es", "ES": "es", "pt-BR": "pt", "zh_CN": "zh", "ar-EG": "ar"} {
		got, err := narration.FindLanguage(code)
		testkit.Must(t, err)
		testkit.Equal(t, code, got, want)
		testkit.Equal(t, code+" as it is", narration.Language(code).Name(), want.Name())
	}
	for _, code := range []string{"", "spanish", "ja"} {
		_, err := narration.FindLanguage(code)
		testkit.Fails(t, err, nil, "is not known: use ar, de, en, es")
		testkit.Equal(t, code+" as it is", narration.Language(code).Name(), "English")
	}
	fromTheRight := slices.DeleteFunc(narration.Languages(), func(l narration.Language) bool { return !l.RightToLeft() })
	testkit.Equal(t, "from the right", fromTheRight, []narration.Language{"ar"})
}

var (
	unfilled = regexp.MustCompile(`[{}]|%!|\b[a-z]+\.[a-z_]+\b`)
	latin    = regexp.MustCompile(`[a-z]{3}`)
)

func TestEveryGameIsToldInEveryLanguage(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		language := rapid.SampledFrom(narration.Languages()).Draw(t, "language")
		rules := testkit.DrawRules(t)
		game := testkit.DrawGame(t, rules)
		lines := slices.Concat(language.Rules(rules), language.Ending(game), []string{language.Board(rules.Board())})
		for _, entity := range rules.Board().Layout().Entities {
			lines = append(lines, language.Entity(entity, rules.Board().Size()))
		}
		for event := range game.Events() {
			lines = append(lines, language.Event(event, rules))
		}
		for turn := range game.History() {
			line := language.Turn(turn, rules)
			hasFacts := strings.Contains(line, turn.Player) && (turn.Movement == snakes.ThirdSix || strings.Contains(line, strconv.Itoa(turn.Roll)))
			testkit.Equal(t, line+": has the player and the roll", hasFacts, true)
		}
		text := strings.ReplaceAll(strings.Join(lines, "\n"), "odd thing", "")
		testkit.Equal(t, "what is left unfilled in "+text, unfilled.FindString(text), "")
		if slices.Contains([]narration.Language{"ar", "hi", "zh"}, language) {
			testkit.Equal(t, "English in "+text, latin.FindString(text), "")
		}
	})
}

func TestThePlainFunctionsGiveEnglishOnAnyBoard(t *testing.T) {
	rules := testkit.Rules(t, snakes.Layout{Size: 20, Language: "es"}, snakes.Variant{})
	turn := testkit.Roll(t, testkit.Game(t, rules, 2), 3)
	testkit.Equal(t, "the turn", narration.Turn(turn, rules), turn.Player+" rolled 3 and moved to 3")
	testkit.Equal(t, "the rules", narration.Rules(rules)[0], "Roll one die.")
}

func TestARefusalThatIsNotTranslatedSaysSo(t *testing.T) {
	spanish := narration.Language("es")
	_, err := snakes.NewBoard(testkit.Jumps(20, map[int]int{20: 3}))
	testkit.Equal(t, "a board's", spanish.Refusal(err), spanish.Say("refusal.on_last_cell", 20))
	testkit.Equal(t, "another", spanish.Refusal(errors.New("no ink")), spanish.Say("refusal.in_english", "no ink"))
	testkit.Equal(t, "that in English", narration.English.Refusal(errors.New("no ink")), "no ink")
}
