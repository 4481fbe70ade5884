package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

var cat, dog = testkit.PictureURL(testkit.Magenta), testkit.PictureURL(testkit.Cyan)

// patchOf returns the bounds of a colour in a PNG, and the share of them that it fills.
func patchOf(t *testing.T, file []byte, colour color.RGBA) (bounds image.Rectangle, filled float64) {
	t.Helper()
	pixels, err := png.Decode(bytes.NewReader(file))
	testkit.Must(t, err)
	count := 0
	for y := range pixels.Bounds().Dy() {
		for x := range pixels.Bounds().Dx() {
			if color.RGBAModel.Convert(pixels.At(x, y)) == colour {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
				count++
			}
		}
	}
	return bounds, float64(count) / float64(bounds.Dx()*bounds.Dy())
}

func TestAPictureFillsItsCellAndHidesNothing(t *testing.T) {
	options := picture.Options{Format: picture.PNG, Width: 800}
	for name, c := range map[string]struct {
		layout      snakes.Layout
		least, most float64 // its side, as a share of the cell's
	}{
		"alone":           {snakes.Layout{Pictures: map[int]string{6: cat}}, 0.7, 0.9},
		"with a label":    {snakes.Layout{Pictures: map[int]string{6: cat}, Labels: map[int]string{6: "Name it"}}, 0.5, 0.7},
		"as a question":   {snakes.Layout{Questions: asked{6: {Picture: cat}}}, 0.7, 0.9},
		"beside a ladder": {snakes.Layout{Questions: asked{6: {Picture: cat}}, Entities: []snakes.Entity{snakes.Ladder{Bottom: 6, Top: 15}}}, 0.4, 0.9},
	} {
		c.layout.Size = 16
		file, err := draw(t, c.layout, options)
		testkit.Must(t, err)
		geometry, err := picture.Measure(testkit.Rules(t, c.layout, snakes.Variant{}), options)
		testkit.Must(t, err)
		cell := geometry.Cells[6]
		patch, filled := patchOf(t, file, testkit.Magenta)
		side := float64(patch.Dx()) / cell.Width
		isInside := patch.In(image.Rect(int(cell.X), int(cell.Y), int(cell.X+cell.Width), int(cell.Y+cell.Height)))
		if !isInside || side < c.least || side > c.most || filled < 0.97 {
			t.Errorf("%s: the picture is at %v in the cell %v, with a side of %.2f, and %.2f of it shows", name, patch, cell, side, filled)
		}
	}
}

func TestAPictureThatCannotAvoidALadderIsSmallAndWhole(t *testing.T) {
	layout := snakes.Layout{Size: 100, Pictures: map[int]string{25: cat}, Entities: []snakes.Entity{snakes.Ladder{Bottom: 3, Top: 47}}}
	file, err := draw(t, layout, picture.Options{Format: picture.PNG, Width: 1000})
	testkit.Must(t, err)
	patch, filled := patchOf(t, file, testkit.Magenta)
	if patch.Dx() < 30 || patch.Dx() > 50 || filled < 0.97 {
		t.Errorf("the picture is at %v, and %.2f of it shows", patch, filled)
	}
}

func TestCardsAndTheKeyShowThePictures(t *testing.T) {
	rules := table(t, "Pets", asked{3: {Answer: "gato", Picture: cat}, 9: {Ask: "Who barks?", Picture: dog}})
	for hasCards, want := range map[bool][]string{false: {"cat dog", "cat", ""}, true: {"", "cat dog", "cat", ""}} {
		pages, err := picture.ClassSet(t.Context(), []*snakes.Rules{rules}, 2, picture.Options{LiveText: true, Cards: hasCards})
		testkit.Must(t, err)
		var got []string
		answers := 0
		for _, page := range pages {
			pets := strings.Repeat("cat ", bytes.Count(page, []byte(cat))) + strings.Repeat("dog", bytes.Count(page, []byte(dog)))
			got = append(got, strings.TrimSpace(pets))
			answers += bytes.Count(page, []byte("gato"))
		}
		testkit.Equal(t, "the pictures on each page, and the answers on all", []any{got, answers}, []any{want, 1})
	}
}

func TestAPictureThatCannotBeDrawnIsNamed(t *testing.T) {
	layout := snakes.Layout{Size: 20, Questions: asked{7: {Picture: "cat.png"}}}
	_, err := draw(t, layout, picture.Options{})
	testkit.Fails(t, err, nil, "the picture on cell 7", "data: URL")
	_, err = picture.ClassSet(t.Context(), []*snakes.Rules{testkit.Rules(t, layout, snakes.Variant{})}, 2, picture.Options{Cards: true})
	testkit.Fails(t, err, nil, "the picture of question 1")
}

func TestALoneEmojiIsAsLargeAsAPicture(t *testing.T) {
	svg, err := draw(t, snakes.Layout{Size: 16, Labels: map[int]string{3: " 🐸", 6: "a 🐸 hops and hops", 9: "☀", 10: "©"}}, picture.Options{LiveText: true})
	testkit.Must(t, err)
	cell := find(t, svg, "2").x - find(t, svg, "1").x
	testkit.Equal(t, "over half a cell high", find(t, svg, "🐸").size > cell/2, true)
	testkit.Equal(t, "a bare pictograph", find(t, svg, "☀\ufe0f").size, find(t, svg, "🐸").size)
	find(t, svg, "©")
}

func TestOnlyShortWordsThatStandAloneFillTheirCell(t *testing.T) {
	layout := snakes.Layout{Size: 16, Labels: map[int]string{2: "cat", 3: "dog", 6: "Say your name"}, Pictures: map[int]string{3: dog}}
	svg, err := draw(t, layout, picture.Options{LiveText: true})
	testkit.Must(t, err)
	isLarge := func(text string) bool { return find(t, svg, text).size > 15 }
	testkit.Equal(t, "large", []bool{isLarge("cat"), isLarge("dog"), isLarge("Say your name")}, []bool{true, false, false})
}
