package picture_test

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

var update = flag.Bool("update", false, "write the pictures' digests to "+pinsFile)

const pinsFile = "testdata/pinned.txt"

// twoPixels is a PNG, red beside blue. It is written out, as an encoder's bytes may change.
const twoPixels = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4zwAE/wEHAAH/4iOeWQAAAABJRU5ErkJggg=="

// Every line, shape and word of each kind of picture stays where it is. None needs an installed font.
// After a change that is meant, look at the pictures with -artifacts, and accept them with -update.
func TestNoPictureChangesUnnoticed(t *testing.T) {
	a := album{T: t, files: map[string][]byte{}}
	a.addBoards()
	a.addBoardsWithWords()
	a.addGames()
	a.addCharts()
	a.addClassSets()

	var pins []string
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		testkit.Must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), name), a.files[name], 0o600))
		pins = append(pins, fmt.Sprintf("%.8x %s\n", sha256.Sum256(unpacked(t, a.files[name])), name))
	}
	if fusesProducts(0.1, 10) {
		t.Skip("this processor may round a last digit otherwise")
	}
	if *update {
		testkit.Must(t, os.WriteFile(pinsFile, []byte(strings.Join(pins, "")), 0o600))
	}
	file, err := os.ReadFile(pinsFile)
	testkit.Must(t, err)
	pinned := strings.ReplaceAll(string(file), "\r", "")
	for _, pin := range pins {
		if !strings.Contains(pinned, pin) {
			t.Errorf("this has changed: %s", pin)
		}
	}
	testkit.Equal(t, "pictures", len(pins), strings.Count(pinned, "\n"))
}

//go:noinline
func fusesProducts(x, y float64) bool { return x*y-1 != float64(x*y)-1 }

var (
	packedStream = regexp.MustCompile(`(?s)/Length \d+/Filter/FlateDecode>>\nstream\n(.*?)\nendstream`)
	offsets      = regexp.MustCompile(`\d{10} 00000 n|startxref\n\d+`)
)

// unpacked takes from a PDF all that depends on how well Go compresses.
func unpacked(t *testing.T, file []byte) []byte {
	if !bytes.HasPrefix(file, []byte("%PDF")) {
		return file
	}
	return packedStream.ReplaceAllFunc(offsets.ReplaceAll(file, nil), func(stream []byte) []byte {
		unpacker, err := zlib.NewReader(bytes.NewReader(packedStream.FindSubmatch(stream)[1]))
		testkit.Must(t, err)
		data, err := io.ReadAll(unpacker)
		testkit.Must(t, err)
		return data
	})
}

// An album has pictures by the names of their files.
type album struct {
	*testing.T
	files map[string][]byte
}

// add leaves an SVG's text live, unless its name begins with "outlined".
func (a album) add(name string, options picture.Options, draw func(io.Writer, picture.Options) error) {
	var file bytes.Buffer
	options.Format, _ = picture.FormatOf(name)
	options.LiveText = options.Format == picture.SVG && !strings.HasPrefix(name, "outlined")
	err := draw(&file, options)
	if err != nil {
		a.Fatalf("%s: %v", name, err)
	}
	a.files[name] = file.Bytes()
}

func (a album) addBoard(name string, layout snakes.Layout, variant snakes.Variant, options picture.Options) {
	a.add(name, options, func(w io.Writer, options picture.Options) error {
		return picture.Board(a.Context(), w, testkit.Rules(a, layout, variant), options)
	})
}

func small() snakes.Layout {
	layout := testkit.Jumps(30, map[int]int{3: 16, 14: 22, 25: 7, 28: 19}, snakes.PowerUp{At: 9}, snakes.Skip{At: 5, Miss: 2}, snakes.Skip{At: 11, Miss: 1})
	layout.Columns = 5
	return layout
}

func (a album) addBoards() {
	base := snakes.Variant{}
	a.addBoard("busy.svg", busy(), snakes.Variant{Capture: true}, picture.Options{})
	a.addBoard("counting.svg", small(), snakes.Variant{Start: 1}, picture.Options{Paper: picture.Letter})
	a.addBoard("low-ink.svg", small(), base, picture.Options{LowInk: true})
	a.addBoard("tiny-cells.svg", snakes.Layout{Size: 400, Name: "classic", StraightRows: true}, base, picture.Options{})
	a.addBoard("one-column.svg", snakes.Layout{Size: 20, Columns: 1, Words: snakes.Words{Start: "Off you all go"}}, base, picture.Options{})
	a.addBoard("outlined.svg", snakes.Layout{Size: 4, Name: "Zoë's"}, base, picture.Options{})
	a.addBoard("heat.svg", small(), base, picture.Options{Heat: true})
	a.addBoard("heat-arabic.svg", small(), base, picture.Options{Heat: true, Language: "ar"})
	a.addBoard("heat-after-3.svg", small(), base, picture.Options{After: new(3), Width: 500})
	a.addBoard("heat-after-0.svg", small(), base, picture.Options{After: new(0)})

	choices := snakes.Variant{ChooseDice: testkit.AllDice(a, "d3", "2d6", "2x1-12"), OptionalLadders: true, ThreeSixes: snakes.ThreeSixesCancel}
	trap := testkit.Jumps(30, map[int]int{2: 8, 5: 28, 9: 1, 10: 1, 12: 1})
	trap.Labels = map[int]string{4: "Mind the gap", 13: "Hop"}
	a.addBoard("best-play.svg", trap, choices, picture.Options{BestPlay: true})
}

// worded puts each of some contents in turn on every cell of a board that can have one.
func worded(contents ...snakes.Question) snakes.Layout {
	layout := testkit.Jumps(35, map[int]int{3: 23, 28: 6, 15: 32, 19: 9, 34: 23, 7: 10})
	layout.Columns = 5
	layout.Questions = asked{}
	for cell := 1; cell < layout.Size; cell++ {
		layout.Questions[cell] = contents[cell%len(contents)]
	}
	return layout
}

var (
	prompts   = []snakes.Question{{Ask: "a", Answer: "ant"}, {Ask: "sh", Answer: "ship"}, {Ask: "12 × 12", Answer: "144"}, {Ask: "caterpillar"}}
	sentences = []snakes.Question{
		goat, {Ask: "How many sides has a hexagon?", Answer: "Six, and as many corners"}, {Ask: "What is 1200 + 3400 + 5600 + 7800 = ?", Answer: "18000"},
		{Ask: "ما ناتج 7-3؟", Answer: "أربعة"}, {Ask: "Name the four seasons, and say which of them has the longest days and which has the shortest"},
	}
	pictured = []snakes.Question{{Picture: twoPixels, Answer: "Flag"}, {Picture: twoPixels, Ask: "Whose is this?", Answer: "Ours"}, {Ask: "🐸", Answer: "Frog"}}
)

func (a album) addBoardsWithWords() {
	base := snakes.Variant{}
	a.addBoard("prompts.svg", worded(prompts...), base, picture.Options{})
	a.addBoard("sentences.svg", worded(sentences...), snakes.Variant{Start: 1}, picture.Options{})
	a.addBoard("pictures.svg", worded(pictured...), base, picture.Options{})
	a.addBoard("pictures-low-ink.svg", worded(pictured...), base, picture.Options{LowInk: true})
	a.addBoard("card-signs.svg", worded(sentences...), snakes.Variant{Start: 1}, picture.Options{Cards: true})

	labelled := small()
	labelled.Labels = map[int]string{2: strings.Repeat("m", 40), 4: strings.Repeat("word ", 200), 9: "Again!", 30: "Home"}
	labelled.Pictures = map[int]string{5: twoPixels, 30: twoPixels}
	a.addBoard("labels.svg", labelled, base, picture.Options{Width: 400})
}

func (a album) addGames() {
	game := testkit.Game(a, testkit.Rules(a, small(), snakes.Variant{}), 19)
	positions := slices.Concat([]int{2, 8, 8, 12, 12, 12}, slices.Repeat([]int{20}, 11))
	for seat, position := range positions {
		_, err := game.Place(snakes.Placement{Player: game.Players()[seat].Name, Position: position})
		testkit.Must(a, err)
	}
	a.add("game.svg", picture.Options{Width: 700}, func(w io.Writer, options picture.Options) error {
		return picture.Game(a.Context(), w, game, options)
	})
	geometry, err := picture.Measure(game.Rules(), picture.Options{Width: 700})
	testkit.Must(a, err)
	a.files["geometry.txt"] = fmt.Appendf(nil, "%.2f %.2f %.2f %.2f", geometry.Width, geometry.Height, geometry.Cells, geometry.Lines[25])
}

// bell is a distribution of lengths that falls away on both sides of a peak.
func bell(peak, width float64) analysis.Distribution {
	lengths := make(analysis.Distribution, int(peak+3*width))
	for round := range lengths {
		lengths[round] = max(0, 1-math.Abs(float64(round)-peak)/width)
	}
	return lengths
}

func (a album) addCharts() {
	layout := small()
	layout.Name = "Farm"
	rules := testkit.Rules(a, layout, snakes.Variant{})
	addChart := func(name string, report *analysis.Report, options picture.Options) {
		a.add(name, options, func(w io.Writer, options picture.Options) error { return picture.Chart(w, rules, report, options) })
	}
	game := &analysis.Report{Game: &analysis.Game{Players: 3, MeanRounds: 12.5, Distribution: bell(12, 9)}}
	addChart("chart.svg", game, picture.Options{LowInk: true})
	addChart("chart-arabic.svg", game, picture.Options{Language: "ar"})
	addChart("chart-screen.svg", game, picture.Options{Width: 600, Language: "de"})
	alone := &analysis.Report{}
	alone.Solo.MeanRounds = 990
	alone.Solo.Distribution = bell(1000, 250)
	addChart("chart-long.svg", alone, picture.Options{})
}

// addClassSet leaves out the first pages of an SVG set, which are its boards.
func (a album) addClassSet(name string, players int, options picture.Options, tables ...*snakes.Rules) {
	options.LiveText = true
	pages, err := picture.ClassSet(a.Context(), tables, players, options)
	testkit.Must(a, err)
	for i, page := range pages[len(tables):] {
		a.files[fmt.Sprintf("%s-%d.svg", name, i+1)] = page
	}
}

func (a album) addClassSets() {
	tableOf := func(variant snakes.Variant, questions ...snakes.Question) *snakes.Rules {
		layout := snakes.Layout{Size: len(questions) + 4, Name: "Farm", Questions: asked{}}
		for i, question := range questions {
			layout.Questions[i+2] = question
		}
		return testkit.Rules(a, layout, variant)
	}
	base := snakes.Variant{}
	essay := snakes.Question{Ask: strings.Repeat("Say it again. ", 40), Answer: strings.Repeat("It again. ", 20)}
	var sums []snakes.Question
	for i := range 50 {
		sums = append(sums, snakes.Question{Ask: fmt.Sprint(i, " + 1"), Answer: fmt.Sprint(i + 1)})
	}
	mixed := []*snakes.Rules{tableOf(base, slices.Concat(sentences, pictured)...), tableOf(base, prompts...), tableOf(base, append(sums[:17:17], essay)...)}
	a.addClassSet("cards", 8, picture.Options{Cards: true}, mixed...)
	a.addClassSet("cards-arabic", 2, picture.Options{Cards: true, Language: "ar"}, mixed[:2]...)
	a.addClassSet("dealt", picture.MaxCounters, picture.Options{}, mixed[0], mixed[1], mixed[1], mixed[0], mixed[1])
	a.addClassSet("sums", 4, picture.Options{}, tableOf(snakes.Variant{ChooseDice: testkit.AllDice(a, "d4", "2d4", "weights:3,0,1", "d40")}, sums...))
	for i := range sums[:20] {
		sums[i].Picture = twoPixels
	}
	a.addClassSet("pictured-sums", 1, picture.Options{}, tableOf(base, sums[:20]...))

	wide := testkit.Jumps(12, map[int]int{2: 9})
	wide.Columns = 6
	wide.Questions = asked{4: pictured[1], 9: frog}
	files, err := picture.ClassSet(a.Context(), []*snakes.Rules{testkit.Rules(a, wide, base)}, 2, picture.Options{Format: picture.PDF})
	testkit.Must(a, err)
	a.files["set.pdf"] = files[0]
}
