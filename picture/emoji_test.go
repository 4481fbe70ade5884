package picture

import (
	"image"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture/internal/typeset"
)

func needsColourEmoji(t *testing.T) {
	t.Helper()
	fonts, err := typeset.New(nil, false)
	testkit.Must(t, err)
	fonts.Set("🫠", false) // newer than the fonts of plain symbols
	testkit.Needs(t, "a colour emoji font", fonts.Err)
}

func redPart(pixels image.Image) (area image.Rectangle) {
	for y := range pixels.Bounds().Dy() {
		for x := range pixels.Bounds().Dx() {
			r, g, _, _ := pixels.At(x, y).RGBA()
			if r > 2*g {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestALoneEmojiFillsItsRoom(t *testing.T) {
	needsColourEmoji(t)
	layOut := func(s *scene) error {
		s.emoji("🟥", box{20, 10, 160, 80})
		return nil
	}
	square := image.Rect(60, 10, 140, 90)
	for _, format := range []Format{PNG, PDF} {
		red := redPart(seen(t, Options{Format: format}, layOut))
		if !red.In(square) || !square.Inset(12).In(red) {
			t.Errorf("in the %s it covers %v, and not most of %v", format, red, square)
		}
		testkit.Equal(t, "with low ink, no red", redPart(seen(t, Options{Format: format, LowInk: true}, layOut)).Empty(), true)
	}
}

func TestTextWithEmojiCanBeSearched(t *testing.T) {
	needsColourEmoji(t)
	const text = "A 🐍 and 👨‍👩‍👧 or 1️⃣ 🐍"
	layOut := func(s *scene) error {
		s.write(text, point{10, 50}, style{size: 12, colour: ink})
		return nil
	}
	found := throughPoppler(t, smallPage(t, Options{Format: PDF}, layOut), "pdftotext", "-enc", "UTF-8", "-", "-")
	testkit.Equal(t, "the PDF's text", strings.TrimSpace(string(found)), text)

	svg := string(smallPage(t, Options{}, layOut))
	testkit.Equal(t, "the SVG has the text", strings.Contains(svg, text), true)
	testkit.Equal(t, "pictures in the SVG", strings.Count(svg, "<image "), 3)
}

func TestALiveEmojiIsText(t *testing.T) {
	svg := string(smallPage(t, Options{LiveText: true, LowInk: true}, func(s *scene) error {
		s.emoji("👨‍👩‍👧", box{0, 0, 200, 100})
		s.write("plain", point{10, 50}, style{size: 12})
		return nil
	}))
	testkit.Equal(t, "its place", strings.Contains(svg, `<text x="100.00" y="78.80" font-size="80.00" text-anchor="middle"`), true)
	testkit.Equal(t, "lines made pale", strings.Count(svg, ` filter="url(#`), 1)
}
