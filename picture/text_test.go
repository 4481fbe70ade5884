package picture

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture/internal/typeset"
)

func blankScene(t *testing.T, options Options) *scene {
	t.Helper()
	s, err := newScene(options)
	testkit.Must(t, err)
	return s
}

func TestAWordWiderThanALineIsCutOnLinesOfItsOwn(t *testing.T) {
	s := blankScene(t, Options{})
	st := style{size: 10}
	lines, _ := s.wrap("Say mmmmmmmmmm", s.width("mmmmmm", st), st)
	testkit.Equal(t, "lines", lines, []string{"Say", "mmmmmm", "mmmm"})
}

func TestASumIsBrokenBeforeAWordIs(t *testing.T) {
	s := blankScene(t, Options{})
	width := s.width("Approximate", style{size: 8})
	lines, _, ok := s.fit("Approximate 1200 + 3400 + 5600 + 7800", width, 200, smallestText, style{size: 12})
	testkit.Equal(t, "it fits", ok, true)
	testkit.Equal(t, "the first line", lines[0], "Approximate")
}

func TestASumOnACellShrinksALittleToStayWhole(t *testing.T) {
	const sum = "1200 + 3400"
	b := boardScene{scene: blankScene(t, Options{})}
	room := box{w: b.width(sum, style{size: 13}) + 2*padding, h: 100}
	words, _ := b.largestIn([]box{room}, sum, smallestText, style{size: 15})
	testkit.Equal(t, "lines", words.lines, []string{sum})
}

func TestAnAccentTypedApartIsWrittenWithItsLetter(t *testing.T) {
	s := blankScene(t, Options{})
	s.write("Zoe\u0308", point{}, style{size: 10})
	testkit.Equal(t, "the text", s.items[0].text, "Zoë")
}

// With low ink the disc of a counter is white too.
func TestWithLowInkWhiteTextIsBlack(t *testing.T) {
	s := blankScene(t, Options{LowInk: true})
	s.write("1", point{}, style{size: 10, colour: white})
	testkit.Equal(t, "the colour", s.items[0].colour, ink)
}

func TestADamagedEmojiNamesItsFont(t *testing.T) {
	s := blankScene(t, Options{})
	snake := &typeset.Letter{Text: "🐍", Pictures: []typeset.Picture{{URL: flagAsPNG(t)[:102]}}}
	s.addEmojiOf(item{line: typeset.Line{Glyphs: []typeset.Glyph{{Letter: snake}}}})
	testkit.Fails(t, s.fonts.Err, nil, "🐍", "damaged", "--font")
}

func TestACardsWordsLieBetweenItsPictureAndItsFoot(t *testing.T) {
	card := box{w: 180, h: 240}
	face := faceOf(card, snakes.Question{Ask: "Whose is this?", Picture: flagAsPNG(t)})
	downwards := []float64{face.forPicture.at(0, 1).y, face.forWords.y, face.forWords.at(0, 1).y, card.h}
	testkit.Equal(t, "the edges are in order", slices.IsSorted(downwards), true)
}

func TestAnArabicSentenceMayBeginWithALatinName(t *testing.T) {
	s := blankScene(t, Options{Language: "ar"})
	sentence := s.say("sheet.legend", "Trampoline", "5")
	testkit.Equal(t, "the name comes first", strings.HasPrefix(strings.TrimPrefix(sentence, "\u200f"), "Trampoline"), true)
	testkit.Equal(t, "it runs from the right", typeset.RightToLeft(sentence), true)
}
