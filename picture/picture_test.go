package picture_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

func draw(t *testing.T, layout snakes.Layout, options picture.Options) ([]byte, error) {
	t.Helper()
	var out bytes.Buffer
	err := picture.Board(t.Context(), &out, testkit.Rules(t, layout, snakes.Variant{Capture: true}), options)
	if err != nil && out.Len() > 0 {
		t.Errorf("%d bytes were written before: %v", out.Len(), err)
	}
	return out.Bytes(), err
}

type line struct {
	text string
	x, y float64
}

// linesOf parses an SVG strictly, and returns its text.
func linesOf(t *testing.T, svg []byte) (lines []line, all string) {
	t.Helper()
	var doc struct {
		Groups []struct {
			Transform string `xml:"transform,attr"`
			Text      string `xml:"text"`
		} `xml:"g"`
	}
	testkit.Must(t, xml.Unmarshal(svg, &doc))
	for _, g := range doc.Groups {
		l := line{text: g.Text}
		_, err := fmt.Sscanf(g.Transform, "translate(%f %f)", &l.x, &l.y)
		testkit.Must(t, err)
		lines, all = append(lines, l), all+g.Text+" "
	}
	return lines, all
}

func busy() snakes.Layout {
	layout := testkit.Classic(snakes.PowerUp{At: 12}, snakes.Skip{At: 30, Miss: 2}, snakes.Portal{At: 40, Ends: []int{3, 77}},
		snakes.Custom{Name: "trampoline", At: 15, OneOf: []snakes.Effect{{To: 25, ExtraTurn: true}}})
	layout.Name, layout.Labels = `</text> & "Zoë's"`, map[int]string{5: "Is 2 < 3 & Ж ≠ Ω? Say why, in a whole sentence", 16: "Ouch"}
	return layout
}

func TestTextStaysText(t *testing.T) {
	svg, err := draw(t, busy(), picture.Options{})
	testkit.Must(t, err)
	lines, all := linesOf(t, svg)
	for _, want := range []string{
		busy().Name, busy().Labels[5], "START", "FINISH", "Skip: on 30, miss 2 turns.", "Portal: on 40, go to 3 or 77",
		"Trampoline: on 15, go to 25 and roll again.", "sends it back to the start",
	} {
		if !strings.Contains(all, want) {
			t.Errorf("the picture lacks %q: %s", want, all)
		}
	}
	if slices.ContainsFunc(lines, func(l line) bool { return l.text == busy().Labels[5] }) {
		t.Error("the long label was not wrapped")
	}
}

func TestRowsRunBackAndForth(t *testing.T) {
	for size, want := range map[int]string{9: "7 8 9 6 5 4 1 2 3", 7: "7 6 5 4 1 2 3", 5: "5 4 1 2 3", -8: "7 8 4 5 6 1 2 3"} {
		svg, err := draw(t, snakes.Layout{Size: max(size, -size), StraightRows: size < 0, Labels: map[int]string{1: "x"}}, picture.Options{})
		testkit.Must(t, err)
		lines, _ := linesOf(t, svg)
		slices.SortFunc(lines, func(a, b line) int { return int(1000*(a.y-b.y) + a.x - b.x) })
		var numbers []string
		for _, l := range lines {
			if _, err := strconv.Atoi(l.text); err == nil {
				numbers = append(numbers, l.text)
			}
		}
		testkit.Equal(t, "cells as they are read", strings.Join(numbers, " "), want)
	}
}

func TestOneBoardGivesTheSameBytes(t *testing.T) {
	for format, start := range map[picture.Format]string{picture.SVG: "<?xml", picture.PDF: "%PDF-", picture.PNG: "\x89PNG"} {
		first, err := draw(t, busy(), picture.Options{Format: format, Heat: true})
		second, again := draw(t, busy(), picture.Options{Format: format, Heat: true})
		testkit.Must(t, errors.Join(err, again))
		testkit.Equal(t, string(format), bytes.Equal(first, second) && bytes.HasPrefix(first, []byte(start)), true)
	}
}

func TestPaper(t *testing.T) {
	for paper, box := range map[picture.Paper]string{picture.A4: "595.28 841.89", picture.A3: "841.89 1190.55", picture.Letter: "612.00 792.00"} {
		pdf, err := draw(t, busy(), picture.Options{Format: picture.PDF, Paper: paper})
		testkit.Must(t, err)
		testkit.Equal(t, box, bytes.Contains(pdf, []byte(box)), true)
	}
}

// On the classic board many turns end on 99, and the snake on 98 is used a third of a time.
func TestHeatAndMargins(t *testing.T) {
	data, err := draw(t, testkit.Classic(), picture.Options{Format: picture.PNG, Heat: true})
	testkit.Must(t, err)
	page, err := png.Decode(bytes.NewReader(data))
	testkit.Must(t, err)
	brightness := func(x, y int) uint8 { return color.GrayModel.Convert(page.At(x, y)).(color.Gray).Y }
	for y := range page.Bounds().Dy() {
		testkit.Equal(t, "the margin", min(brightness(80, y), brightness(page.Bounds().Dx()-80, y)), 255)
	}
	if on99, on98 := brightness(370, 250), brightness(410, 370); on99 > 100 || on98 < 150 || on98 > 240 {
		t.Errorf("cell 99 has the brightness %d, and cell 98 has %d", on99, on98)
	}
}

func TestRefusals(t *testing.T) {
	label := func(text string) snakes.Layout { return snakes.Layout{Labels: map[int]string{7: text}} }
	for _, c := range []struct {
		layout   snakes.Layout
		options  picture.Options
		sentinel error
		words    []string
	}{
		{label("\u0378"), picture.Options{Format: picture.PDF, Font: gomono.TTF}, picture.ErrFont, []string{"U+0378", "install", "--font"}},
		{label("x"), picture.Options{Format: picture.PNG, LiveText: true}, picture.ErrOptions, []string{"SVG"}},
		{label("x"), picture.Options{Heat: true, LowInk: true}, picture.ErrOptions, nil},
		{label("x"), picture.Options{Font: []byte("not a font")}, picture.ErrFont, []string{".ttf"}},
		{label(strings.Repeat("word ", 100)), picture.Options{}, picture.ErrTooLarge, []string{"cell 7", "5 points"}},
		{snakes.Layout{Size: 900}, picture.Options{}, picture.ErrTooLarge, []string{"8 mm", "30 × 30 cells"}},
		{snakes.Layout{}, picture.Options{Format: "gif"}, picture.ErrOptions, nil},
		{snakes.Layout{}, picture.Options{Paper: "a5"}, picture.ErrOptions, nil},
	} {
		_, err := draw(t, c.layout, c.options)
		testkit.Fails(t, err, c.sentinel, c.words...)
	}
	_, err := draw(t, snakes.Layout{Size: 900}, picture.Options{Paper: picture.A3})
	testkit.Must(t, err)
	testkit.Fails(t, picture.Board(t.Context(), io.Discard, nil, picture.Options{}), snakes.ErrNotMade)
}

func TestTokensStandWhereTheGeometrySays(t *testing.T) {
	game := testkit.Game(t, testkit.Rules(t, busy(), snakes.Variant{}), 4)
	_, err := game.Place(snakes.Placement{Player: "A", Position: 55}, snakes.Placement{Player: "B", Position: 55}, snakes.Placement{Player: "D", Position: 7})
	_, left := game.Leave("D")
	testkit.Must(t, errors.Join(err, left))
	for _, options := range []picture.Options{{}, {Width: 568}} { // where a pixel is a unit of the SVG
		var svg bytes.Buffer
		geometry, err := picture.Measure(game.Rules(), options)
		testkit.Must(t, errors.Join(err, picture.Game(t.Context(), &svg, game, options)))
		holding := func(x, y float64) int {
			return slices.IndexFunc(geometry.Cells, func(r picture.Rect) bool { return r.X <= x && x <= r.X+r.Width && r.Y <= y && y <= r.Y+r.Height })
		}
		found := map[string]int{}
		lines, _ := linesOf(t, svg.Bytes())
		for _, l := range lines {
			if slices.Contains([]string{"A", "B", "C", "D", "42"}, l.text) {
				found[l.text] = holding(l.x, l.y)
			}
		}
		testkit.Equal(t, "positions", found, map[string]int{"A": 55, "B": 55, "C": 0, "42": 42})
		for from, to := range map[int]int{87: 24, 28: 84} {
			line := geometry.Lines[from]
			first, last := line[0], line[len(line)-1]
			testkit.Equal(t, "the ends of a line", []int{holding(first.X, first.Y), holding(last.X, last.Y)}, []int{from, to})
		}
	}
}

func TestAPictureForAScreen(t *testing.T) {
	for _, width := range []int{200, 801} {
		data, err := draw(t, busy(), picture.Options{Format: picture.PNG, Width: width})
		testkit.Must(t, err)
		size, err := png.DecodeConfig(bytes.NewReader(data))
		geometry, _ := picture.Measure(testkit.Rules(t, busy(), snakes.Variant{}), picture.Options{Width: width})
		testkit.Must(t, err)
		testkit.Equal(t, "size", []int{size.Width, size.Height}, []int{width, int(math.Round(geometry.Height))})
	}
	for width, sentinel := range map[int]error{-1: picture.ErrOptions, 8001: picture.ErrOptions, 100: picture.ErrTooLarge, 8000: picture.ErrTooLarge} {
		_, err := draw(t, busy(), picture.Options{Width: width})
		testkit.Fails(t, err, sentinel)
	}
}

// The baseline is the page of paper.
func BenchmarkGameForAScreen(b *testing.B) {
	game := testkit.Game(b, testkit.Rules(b, testkit.Classic(), snakes.Variant{}), 4)
	drawAt := func(width int) func() {
		return func() {
			testkit.Must(b, picture.Game(b.Context(), io.Discard, game, picture.Options{Format: picture.PNG, Width: width}))
		}
	}
	testkit.Ratio(b, drawAt(0), drawAt(800))
}

func TestChart(t *testing.T) {
	for _, c := range []struct {
		layout snakes.Layout
		rules  snakes.Variant
		words  string
	}{
		{testkit.Classic(), snakes.Variant{}, "mean 26.3"},
		{testkit.Classic(), snakes.Variant{}, "75% 100% Share won by this round"},
		{testkit.Classic(), snakes.Variant{Capture: true}, "mean 28.0"},
		{snakes.Layout{Size: 2}, snakes.Variant{Dice: testkit.Dice(t, "2-2")}, "median 1 mean 1.0"},
		{snakes.Layout{Size: 3000}, snakes.Variant{}, "Round in which the game is won"},
	} {
		rules := testkit.Rules(t, c.layout, c.rules)
		report, err := analysis.Analyze(t.Context(), rules, analysis.Options{})
		var out bytes.Buffer
		testkit.Must(t, errors.Join(err, picture.Chart(&out, rules, report, picture.Options{})))
		if _, all := linesOf(t, out.Bytes()); !strings.Contains(all, c.words) {
			t.Errorf("the chart lacks %q: %s", c.words, all)
		}
		testkit.Fails(t, picture.Chart(&out, rules, &analysis.Report{}, picture.Options{}), analysis.ErrOutOfReach)
	}
}

func TestTheChartOfABoardWithNoNameHasATitle(t *testing.T) {
	report := &analysis.Report{Game: &analysis.Game{Players: 2, MeanRounds: 5, Distribution: bell(5, 3)}}
	var svg bytes.Buffer
	testkit.Must(t, picture.Chart(&svg, table(t, "", nil), report, live))
	find(t, svg.Bytes(), "How long a game lasts")
}

func TestLiveTextNeedsNoFont(t *testing.T) {
	layout := snakes.Layout{Size: 20, Labels: map[int]string{2: "\u0378<🐍>", 3: "שלום", 4: "Tell me what 127 × 38 makes"}, Words: snakes.Words{Start: "SALIDA", Finish: "META", Rules: "Tira."}}
	svg, err := draw(t, layout, picture.Options{LiveText: true})
	testkit.Must(t, errors.Join(err, xml.Unmarshal(svg, new(struct{}))))
	for text, want := range map[string]bool{
		"&lt;🐍&gt;": true, `direction="rtl">שלום`: true, "127 × 38": true, "SALIDA": true, "META": true, "Tira.": true, "@page{size:": true,
		"START": false, "FINISH": false, "Roll": false, "<use": false,
	} {
		testkit.Equal(t, text, strings.Contains(string(svg), text), want)
	}
}

func TestLowInkIsBlackOnWhite(t *testing.T) {
	data, err := draw(t, busy(), picture.Options{Format: picture.PNG, LowInk: true})
	testkit.Must(t, err)
	testkit.Equal(t, "7,874 dots to the metre", bytes.Contains(data, []byte("pHYs\x00\x00\x1e\xc2")), true)
	page, err := png.Decode(bytes.NewReader(data))
	testkit.Must(t, err)
	area, inked := page.Bounds().Dx()*page.Bounds().Dy(), 0
	for i := range area {
		r, _, b, _ := page.At(i%page.Bounds().Dx(), i/page.Bounds().Dx()).RGBA()
		if inked += 1 - int(r>>15); max(r, b)-min(r, b) > 0x1000 {
			t.Fatalf("pixel %d is coloured", i)
		}
	}
	testkit.Equal(t, "under an eighth is inked", inked > 0 && inked < area/8, true)
}

func TestTextStepsAsideForALadder(t *testing.T) {
	layout := snakes.Layout{Size: 16, Entities: []snakes.Entity{snakes.Ladder{Bottom: 5, Top: 12}}, Labels: map[int]string{12: "Name a fruit that is green"}}
	svg, err := draw(t, layout, picture.Options{LiveText: true})
	testkit.Must(t, err)
	testkit.Equal(t, "plates over the ladder", bytes.Count(svg, []byte("fill-opacity")), 0)
}

// After Arabic letters 7-3 is set from the right. The line that it wraps to must know that.
func TestAWrappedSumKeepsItsOrder(t *testing.T) {
	layout := snakes.Layout{Labels: map[int]string{7: "استخرجوا الناتج 7000-3000"}}
	svg, err := draw(t, layout, picture.Options{LiveText: true})
	testkit.Must(t, err)
	testkit.Equal(t, "a line of its own, marked as Arabic", bytes.Contains(svg, []byte(">\u061c7000-3000<")), true)
}
