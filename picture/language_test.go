package picture_test

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/narration"
	"github.com/snakes/snakes/picture"
)

// everySheet draws each kind, for a board that has every kind of thing and no words of its own.
func everySheet(t *testing.T, language narration.Language) (sheets [][]byte) {
	t.Helper()
	layout := testkit.Jumps(30, map[int]int{3: 12, 25: 7}, snakes.PowerUp{At: 8}, snakes.Skip{At: 5, Miss: 2}, snakes.Portal{At: 15, Ends: []int{2, 20}})
	layout.Name = "classic"
	layout.Language = string(language)
	layout.Questions = asked{3: {Ask: "7 × 8", Answer: "56"}, 10: {Answer: "9", Picture: testkit.PictureURL(testkit.Cyan)}, 25: {Ask: "1 + 1", Answer: "2"}}
	variant := snakes.Variant{ChooseDice: testkit.AllDice(t, "d3", "2d6"), OptionalLadders: true, SixAgain: true, Chain: true, PlayOn: true, Overshoot: snakes.OvershootBounce}
	rules := testkit.Rules(t, layout, variant)
	sheets, err := picture.ClassSet(t.Context(), []*snakes.Rules{rules, rules}, 2, picture.Options{LiveText: true, Cards: true})
	testkit.Must(t, err)
	after := 3
	for _, options := range []picture.Options{{Heat: true}, {After: &after}, {BestPlay: true}} {
		var svg bytes.Buffer
		options.LiveText = true
		testkit.Must(t, picture.Board(t.Context(), &svg, rules, options))
		sheets = append(sheets, svg.Bytes())
	}
	report, err := analysis.Analyze(t.Context(), rules, analysis.Options{Players: 2})
	testkit.Must(t, err)
	var chart bytes.Buffer
	testkit.Must(t, picture.Chart(&chart, rules, report, picture.Options{LiveText: true}))
	return append(sheets, chart.Bytes())
}

func TestNoSheetHasEnglishOnIt(t *testing.T) {
	english := map[narration.Language]*regexp.Regexp{"ar": regexp.MustCompile(`[A-Za-z]{2}`)}
	english["hi"], english["zh"] = english["ar"], english["ar"]
	for _, language := range []narration.Language{"es", "fr", "de", "pt"} {
		english[language] = regexp.MustCompile(`(?i)\b(the|and|to|of|roll|snakes?|ladders?|finish|answers?|rounds?|cards?|mean)\b`)
	}
	for language, word := range english {
		for _, sheet := range everySheet(t, language) {
			for _, line := range liveLinesOf(sheet) {
				testkit.Equal(t, string(language)+": English in "+line.text, word.FindString(line.text), "")
			}
		}
	}
}

func TestOptionsAndWordsComeBeforeTheBoardsLanguage(t *testing.T) {
	layout := snakes.Layout{Size: 20, Language: "es", Words: snakes.Words{Start: "¡YA!"}}
	for language, finish := range map[narration.Language]string{"": "META", "de": "ZIEL"} {
		svg, err := draw(t, layout, picture.Options{LiveText: true, Language: language})
		testkit.Must(t, err)
		find(t, svg, finish)
		find(t, svg, "¡YA!")
	}
}

func TestArabicTurnsTheSheetsAndNotTheCells(t *testing.T) {
	rules := table(t, "", asked{3: {Ask: "111", Answer: "222"}, 9: {Ask: "333", Answer: "444"}})
	for language, fromTheRight := range map[narration.Language]bool{"en": false, "ar": true} {
		pages, err := picture.ClassSet(t.Context(), []*snakes.Rules{rules}, 2, picture.Options{LiveText: true, Cards: true, Language: language})
		testkit.Must(t, err)
		board, cards, key := pages[0], pages[1], pages[2]
		isRightOf := func(page []byte, one, other string) bool { return find(t, page, one).x > find(t, page, other).x }
		got := []bool{isRightOf(board, "1", "2"), isRightOf(cards, "111", "333"), isRightOf(key, "111", "222")}
		testkit.Equal(t, string(language)+": the first cell, card and column are on the right", got, []bool{false, fromTheRight, fromTheRight})

		rule := liveLinesOf(board)[slices.IndexFunc(liveLinesOf(board), func(l liveLine) bool { return strings.Contains(l.text, language.Rules(rules)[0]) })]
		testkit.Equal(t, string(language)+": the rules begin on the right", rule.x > 400, fromTheRight)
	}
}

func TestAMatchIsDrawnInItsLanguage(t *testing.T) {
	match, err := host.New(table(t, "", nil))
	testkit.Must(t, err)
	match.SetLanguage("es")
	var svg bytes.Buffer
	testkit.Must(t, picture.Match(t.Context(), &svg, match, picture.Options{LiveText: true}))
	find(t, svg.Bytes(), "SALIDA")
}

func TestAHeatMapHasTheLanguagesDecimalMark(t *testing.T) {
	layout := testkit.Jumps(20, map[int]int{2: 9}) // one roll in six lands there, and one in 36 from cell 1
	for language, uses := range map[narration.Language]string{"en": "×0.19", "de": "×0,19"} {
		svg, err := draw(t, layout, picture.Options{LiveText: true, Heat: true, Language: language})
		testkit.Must(t, err)
		find(t, svg, uses)
	}
}

var corner = regexp.MustCompile(` (-?[\d.]+),-?[\d.]+`)

// A line's own width, as of a card's edge, may reach a little way in.
func TestNoShapeLiesInTheSideMarginsInEitherDirection(t *testing.T) {
	const margin, spill = 12 * 72 / 25.4, 4
	for _, language := range []narration.Language{"en", "ar"} {
		board := everySheet(t, language)[0]
		for _, found := range corner.FindAllSubmatch(board, -1) {
			x, _ := strconv.ParseFloat(string(found[1]), 64)
			if x < margin-spill || x > 595.28-margin+spill {
				t.Fatalf("%s: a shape reaches %v", language, x)
			}
		}
	}
}

func TestAHebrewLineOfAnEnglishLegendStartsAtTheRightMargin(t *testing.T) {
	const name, rightMargin = "קפיצה", 595.28 - 12*72/25.4
	spring := snakes.Custom{Name: name, At: 5, OneOf: []snakes.Effect{{To: 9}}}
	svg, err := draw(t, snakes.Layout{Size: 20, Columns: 4, Entities: []snakes.Entity{spring}}, live)
	testkit.Must(t, err)
	start := find(t, svg, name+": on 5, go to 9.").x
	testkit.Equal(t, "it is at the margin", math.Abs(start-rightMargin) < 0.1, true)
}
