package picture_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"html"
	"image/png"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

type liveLine struct {
	line
	size float64
}

var liveText = regexp.MustCompile(`<text x="([\d.]+)" y="([\d.]+)" font-size="([\d.]+)"[^>]*>([^<]*)<`)

func liveLinesOf(svg []byte) (lines []liveLine) {
	for _, found := range liveText.FindAllStringSubmatch(string(svg), -1) {
		number := func(i int) float64 {
			value, _ := strconv.ParseFloat(found[i], 64)
			return value
		}
		lines = append(lines, liveLine{line: line{text: html.UnescapeString(found[4]), x: number(1), y: number(2)}, size: number(3)})
	}
	return lines
}

func find(t *testing.T, svg []byte, text string) liveLine {
	t.Helper()
	lines := liveLinesOf(svg)
	i := slices.IndexFunc(lines, func(l liveLine) bool { return l.text == text })
	testkit.Equal(t, "there is a line "+text, i >= 0, true)
	return lines[i]
}

func table(t *testing.T, name string, questions map[int]snakes.Question) *snakes.Rules {
	return testkit.Rules(t, snakes.Layout{Size: 20, Columns: 4, Name: name, Questions: questions}, snakes.Variant{})
}

// textsOf gives each page's lines, with a | between.
func textsOf(t *testing.T, options picture.Options, tables ...*snakes.Rules) (texts []string) {
	t.Helper()
	options.LiveText = true
	pages, err := picture.ClassSet(t.Context(), tables, 2, options)
	testkit.Must(t, err)
	for _, page := range pages {
		var lines []string
		for _, l := range liveLinesOf(page) {
			lines = append(lines, l.text)
		}
		texts = append(texts, strings.Join(lines, "|"))
	}
	return texts
}

type asked = map[int]snakes.Question

var (
	frog  = snakes.Question{Ask: "Pond?", Answer: "Frog"}
	goat  = snakes.Question{Ask: "Hill?\nA) Goat\nB) Eel", Answer: "A) Goat"}
	noKey = snakes.Question{Ask: "Sing"}
)

func TestOneKeyForTheWholeSet(t *testing.T) {
	listed := picture.Options{Questions: []snakes.Question{noKey, goat, frog}}
	for want, pages := range map[string][]string{
		"Answers: Farm|Cell|Question|Answer|3|Pond?|Frog|9|Hill?|A) Goat": textsOf(t, listed, table(t, "Farm", asked{3: frog, 5: noKey, 9: goat})),
		"Answers: Farm|No.|Question|Answer|1|Pond?|Frog":                  textsOf(t, picture.Options{}, table(t, "Farm", asked{3: frog, 9: frog})),
		"Answers: Farm|No.|Question|Answer|2|Hill?|A) Goat|3|Pond?|Frog": textsOf(t, listed,
			table(t, "Farm (1)", asked{3: frog, 9: goat}), table(t, "Farm (2)", asked{2: goat, 4: frog})),
		"Answers: Farm|Tables|Question|Answer|1–2, 4|Pond?|Frog|3|Hill?|A) Goat": textsOf(t, listed,
			table(t, "Farm (1)", asked{3: frog}), table(t, "", asked{3: frog}), table(t, "", asked{3: goat}), table(t, "", asked{3: frog})),
		"Answers:|כיתה ג!|Cell|Question|Answer|3|Pond?|Frog": textsOf(t, listed, table(t, "כיתה ג!", asked{3: frog})),
		"Answers: Farm|Cell|Question|Answer|3|Hill?|A) Goat|B) Eel|A": textsOf(t, listed,
			table(t, "Farm", asked{3: {Ask: goat.Ask, Answer: "A"}})),
	} {
		testkit.Equal(t, "the page before the kit", pages[len(pages)-2], want)
	}
	testkit.Equal(t, "pages with no answers", len(textsOf(t, listed, table(t, "", asked{3: noKey}))), 2)
}

func TestALongKeyRunsOverColumnsAndPages(t *testing.T) {
	questions := asked{}
	for cell := 1; cell <= 119; cell++ {
		questions[cell] = snakes.Question{Ask: fmt.Sprint("Q", cell), Answer: fmt.Sprint("A", cell)}
	}
	rules := testkit.Rules(t, snakes.Layout{Size: 120, Questions: questions}, snakes.Variant{})
	pages, err := picture.ClassSet(t.Context(), []*snakes.Rules{rules}, 2, picture.Options{LiveText: true})
	testkit.Must(t, err)
	testkit.Equal(t, "pages", len(pages), 4)
	places := map[[3]float64]bool{}
	for page := 1; page <= 2; page++ {
		for _, l := range liveLinesOf(pages[page]) {
			if regexp.MustCompile(`^A\d`).MatchString(l.text) {
				places[[3]float64{float64(page), l.x, l.y}] = true
				testkit.Equal(t, "within the margins", l.x < 561-20 && l.y < 808, true)
			}
		}
	}
	testkit.Equal(t, "answers, each in a place of its own", len(places), 119)
}

func TestCardsHaveTheNumbersThatTheCellsShow(t *testing.T) {
	listed := append(slices.Repeat([]snakes.Question{noKey}, 40), goat, frog)
	pages := textsOf(t, picture.Options{Cards: true, Questions: listed}, table(t, "Farm (1)", asked{3: frog, 9: goat, 11: frog}), table(t, "Farm (2)", asked{2: goat}))
	for _, want := range []string{"|3|Q42|4|", "|9|Q41|10|11|Q42|12|", "on the card with that"} {
		testkit.Equal(t, want, strings.Contains(strings.ReplaceAll(pages[0], "the|card", "the card"), want), true)
	}
	testkit.Equal(t, "the question is on the board", strings.Contains(pages[0], "Pond?"), false)
	testkit.Equal(t, "cards and key", pages[2:5], []string{
		"Cards: Farm (1)|Q41|Hill?|A) Goat|B) Eel|Table 1|Q42|Pond?|Table 1",
		"Cards: Farm (2)|Q41|Hill?|A) Goat|B) Eel|Table 2",
		"Answers: Farm|Card|Question|Answer|Q41|Hill?|A) Goat|Q42|Pond?|Frog",
	})
}

func TestCardsGrowToHoldTheirText(t *testing.T) {
	for letters, want := range map[int]int{20: 1, 350: 2, 1000: 6} {
		questions := asked{}
		for cell := 1; cell <= 18; cell++ {
			questions[cell] = snakes.Question{Ask: fmt.Sprint(cell, strings.Repeat(" word", letters/5))}
		}
		pages := textsOf(t, picture.Options{Cards: true}, table(t, "", questions))
		testkit.Equal(t, "pages of cards", len(pages)-2, want)
		testkit.Equal(t, "words", strings.Count(strings.Join(pages, ""), "word"), 18*letters/5)
	}
	mixed := asked{19: {Ask: strings.Repeat("word ", 200)}}
	for cell := 1; cell <= 18; cell++ {
		mixed[cell] = snakes.Question{Ask: fmt.Sprint("Short ", cell)}
	}
	pages := textsOf(t, picture.Options{Cards: true}, table(t, "", mixed))
	testkit.Equal(t, "one long card has a sheet of its own", []int{len(pages), strings.Count(pages[1], "Short"), strings.Count(pages[2], "word")}, []int{4, 18, 200})
	endless := table(t, "", asked{2: {Ask: strings.Repeat("a\n", 100)}})
	_, err := picture.ClassSet(t.Context(), []*snakes.Rules{endless}, 2, picture.Options{Cards: true})
	testkit.Fails(t, err, picture.ErrTooLarge, "question 1")
}

func TestAShortPromptFillsItsCell(t *testing.T) {
	layout := snakes.Layout{Size: 30, Columns: 5, Questions: asked{2: {Ask: "a"}, 3: {Ask: "sh"}, 4: {Ask: "12 × 12"}, 7: {Ask: "What is 7 × 8?"}}}
	svg, err := draw(t, layout, picture.Options{LiveText: true})
	testkit.Must(t, err)
	number := find(t, svg, "2").size
	testkit.Equal(t, "a letter is thrice its cell's number", find(t, svg, "a").size > 3*number, true)
	testkit.Equal(t, "letters are of one size", find(t, svg, "sh").size, find(t, svg, "a").size)
	testkit.Equal(t, "a sum is large, and on one line", find(t, svg, "12 × 12").size > 1.5*number, true)
	testkit.Equal(t, "a sentence is not", find(t, svg, "What is 7 × 8?").size <= 15, true)
}

func TestAQuestionOnASmallCellStillHasNinePoints(t *testing.T) {
	svg, err := draw(t, snakes.Layout{Size: 144, Questions: asked{5: {Ask: "Name a\nred fruit"}}}, live)
	testkit.Must(t, err)
	testkit.Equal(t, "its size", find(t, svg, "red fruit").size, 9)
}

func TestAQuestionStandsBesideItsSnakeOrLadder(t *testing.T) {
	for _, text := range []string{"sh", "12 × 7", "How many sides has a hexagon?"} {
		layout := testkit.Jumps(35, map[int]int{3: 13, 18: 8, 22: 33, 26: 17})
		layout.Columns, layout.Questions = 5, asked{}
		for _, cell := range []int{3, 13, 18, 8, 22, 33, 26, 17} {
			layout.Questions[cell] = snakes.Question{Ask: text}
		}
		rules := testkit.Rules(t, layout, snakes.Variant{})
		var svg bytes.Buffer
		testkit.Must(t, picture.Board(t.Context(), &svg, rules, picture.Options{LiveText: true}))
		lines := strings.Split(svg.String(), "\n")
		for i, l := range liveLinesOf(svg.Bytes()) {
			testkit.Equal(t, fmt.Sprint("line ", i, " can be read"), l.size >= 9, true)
		}
		for i, l := range lines[1:] {
			isOnAPlate := strings.Contains(lines[i], "fill-opacity")
			testkit.Equal(t, text+" lies on a jump", isOnAPlate && !strings.Contains(l, "bold"), false)
		}
	}
}

func TestAPromptMovesUpBesideItsNumberToStayLarge(t *testing.T) {
	layout := testkit.Jumps(48, map[int]int{20: 8})
	layout.Questions = asked{20: {Ask: "sh"}, 40: {Ask: "ch"}}
	svg, err := draw(t, layout, picture.Options{LiveText: true})
	testkit.Must(t, err)
	testkit.Equal(t, "nearly as large over a snake's head", find(t, svg, "sh").size > 0.95*find(t, svg, "ch").size, true)
}

func TestACardSignShrinksToClearAJump(t *testing.T) {
	layout := testkit.Jumps(35, map[int]int{3: 23, 28: 6, 15: 32})
	layout.Columns, layout.Questions = 5, asked{}
	for cell := 1; cell < 35; cell++ {
		layout.Questions[cell] = snakes.Question{Ask: fmt.Sprint("Why ", cell)}
	}
	options := picture.Options{LiveText: true, Cards: true}
	pages, err := picture.ClassSet(t.Context(), []*snakes.Rules{testkit.Rules(t, layout, snakes.Variant{})}, 2, options)
	testkit.Must(t, err)
	free, crossed := find(t, pages[0], "Q16").size, find(t, pages[0], "Q17").size
	testkit.Equal(t, "smaller, and still large", []bool{crossed < free, crossed >= 14}, []bool{true, true})
}

func TestWhatIsTooLongIsWhatWouldBeSmall(t *testing.T) {
	for count := 1; count < 24; count++ {
		layout := testkit.Jumps(48, map[int]int{20: 8})
		layout.Questions = asked{[]int{20, 30}[count%2]: {Ask: strings.TrimSpace(strings.Repeat("quiz ", count))}}
		rules := testkit.Rules(t, layout, snakes.Variant{})
		var svg bytes.Buffer
		testkit.Must(t, picture.Board(t.Context(), &svg, rules, picture.Options{LiveText: true}))
		smallest := slices.MinFunc(liveLinesOf(svg.Bytes()), func(a, b liveLine) int { return cmp.Compare(a.size, b.size) })
		testkit.Equal(t, fmt.Sprint(count, " words are too long"), picture.TooLong(t.Context(), []*snakes.Rules{rules}, picture.Options{LiveText: true}) != nil, smallest.size < 9)
	}
	broken := table(t, "", asked{2: {Ask: strings.Repeat("m", 25)}})
	testkit.Equal(t, "a word that would be broken", len(picture.TooLong(t.Context(), []*snakes.Rules{broken}, picture.Options{})), 1)
	testkit.Equal(t, "at two tables", len(picture.TooLong(t.Context(), []*snakes.Rules{broken, broken}, picture.Options{})), 1)
	wordless := table(t, "", asked{2: {Picture: cat, Answer: "Cat"}})
	testkit.Equal(t, "a picture alone", len(picture.TooLong(t.Context(), []*snakes.Rules{wordless}, picture.Options{})), 0)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	testkit.Equal(t, "once the context has ended", len(picture.TooLong(ended, []*snakes.Rules{broken}, picture.Options{})), 0)
	testkit.Equal(t, "with no board", len(picture.TooLong(t.Context(), []*snakes.Rules{nil}, picture.Options{})), 0)
}

func TestTheKitCutsShortALongListOfWeights(t *testing.T) {
	dice := testkit.Dice(t, "weights:"+strings.Repeat("1,2,", 149)+"3")
	pages := textsOf(t, picture.Options{}, testkit.Rules(t, snakes.Layout{Size: 20}, snakes.Variant{Dice: dice}))
	const most = 4
	testkit.Equal(t, "lines of weights are few", strings.Count(pages[1], ",|") <= most, true)
	testkit.Equal(t, "the counters follow", strings.HasSuffix(pages[1], "|1|2"), true)
}

func TestAGivenFontComesFirst(t *testing.T) {
	widthOf := func(text string, font []byte) string {
		svg, err := draw(t, snakes.Layout{Size: 20, Name: text}, picture.Options{Font: font})
		testkit.Must(t, err)
		return regexp.MustCompile(`textLength="(\d+)"[^>]*>` + text).FindStringSubmatch(string(svg))[1]
	}
	testkit.Equal(t, "four letters of Go Mono", []string{widthOf("I ii", gomono.TTF), widthOf("WWWW", gomono.TTF)}, []string{"2400", "2400"})
	testkit.Equal(t, "as wide without it", widthOf("I ii", nil) == widthOf("WWWW", nil), false)
}

// The gold of the last cell is at the top left of this board, so turned it is at the foot of the page.
func TestAWideBoardIsTurnedOnUprightPaper(t *testing.T) {
	wide := []*snakes.Rules{testkit.Rules(t, snakes.Layout{Size: 40, Columns: 10}, snakes.Variant{})}
	set := func(format picture.Format) []byte {
		files, err := picture.ClassSet(t.Context(), wide, 2, picture.Options{Format: format})
		testkit.Must(t, err)
		return files[0]
	}
	check := func(data []byte) {
		page, err := png.Decode(bytes.NewReader(data))
		testkit.Must(t, err)
		size := page.Bounds().Size()
		r, g, b, _ := page.At(size.X*30/100, size.Y*95/100).RGBA()
		testkit.Equal(t, "upright, and gold", []any{size.X < size.Y, r >> 12, g >> 12, b >> 12}, []any{true, uint32(0xf), uint32(0xd), uint32(0x3)})
	}
	check(set(picture.PNG))
	testkit.Equal(t, "the SVG", regexp.MustCompile(`(?s)viewBox="0 0 595.28 841.89".*"translate\(0 841.89\) rotate\(-90\)"`).Match(set(picture.SVG)), true)
	linesOf(t, set(picture.SVG))

	_, err := exec.LookPath("pdftoppm")
	testkit.Needs(t, "pdftoppm", err)
	poppler := exec.CommandContext(t.Context(), "pdftoppm", "-png", "-singlefile", "-")
	poppler.Stdin = bytes.NewReader(set(picture.PDF))
	rendered, err := poppler.Output()
	testkit.Must(t, err)
	check(rendered)
}

func TestALongLiveLineKeepsItsWidthInAnyFont(t *testing.T) {
	for text, want := range map[string]bool{"The pond in spring": true, "The pond": false, "तालाब में कौन है": false} {
		svg, err := draw(t, snakes.Layout{Size: 20, Name: text}, picture.Options{LiveText: true})
		testkit.Must(t, err)
		testkit.Equal(t, text, bytes.Contains(svg, []byte(`"spacingAndGlyphs">`+text+"<")), want)
	}
}
