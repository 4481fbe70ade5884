package picture

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// flag is twice as wide as it is high: red and green above, and blue and nothing below.
func flag() image.Image {
	pixels := image.NewNRGBA(image.Rect(0, 0, 64, 32))
	quarters := [2][2]color.NRGBA{{{R: 255, A: 255}, {G: 255, A: 255}}, {{B: 255, A: 255}, {}}}
	for y := range 32 {
		for x := range 64 {
			pixels.SetNRGBA(x, y, quarters[y/16][x/32])
		}
	}
	return pixels
}

func flagAsPNG(t *testing.T) string {
	var file bytes.Buffer
	testkit.Must(t, png.Encode(&file, flag()))
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}

func flagAsJPEG(t *testing.T) (url string, file []byte) {
	var out bytes.Buffer
	testkit.Must(t, jpeg.Encode(&out, flag(), nil))
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(out.Bytes()), out.Bytes()
}

// smallPage writes a page of 200 × 100 points, which as a PNG has a pixel for each.
func smallPage(t *testing.T, options Options, layOut func(*scene) error) []byte {
	t.Helper()
	options.Width = 200
	var out bytes.Buffer
	testkit.Must(t, render(&out, options, func(s *scene) error {
		s.page = point{200, 100}
		return layOut(s)
	}))
	return out.Bytes()
}

// seen has Poppler draw a PDF.
func seen(t *testing.T, options Options, layOut func(*scene) error) image.Image {
	t.Helper()
	file := smallPage(t, options, layOut)
	if options.Format == PDF {
		file = throughPoppler(t, file, "pdftoppm", "-png", "-r", "72", "-")
	}
	pixels, err := png.Decode(bytes.NewReader(file))
	testkit.Must(t, err)
	return pixels
}

func throughPoppler(t *testing.T, file []byte, program string, arguments ...string) []byte {
	t.Helper()
	_, err := exec.LookPath(program)
	testkit.Needs(t, program, err)
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Stdin = bytes.NewReader(file)
	out, err := command.Output()
	testkit.Must(t, err)
	return out
}

func hasColours(t *testing.T, pixels image.Image, colours map[image.Point]uint32) {
	t.Helper()
	isNear := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 8 }
	for at, hex := range colours {
		got := color.RGBAModel.Convert(pixels.At(at.X, at.Y)).(color.RGBA)
		want := rgb(hex)
		if !isNear(got.R, want.R) || !isNear(got.G, want.G) || !isNear(got.B, want.B) {
			t.Errorf("at %v is %v, and not %v", at, got, want)
		}
	}
}

func TestAPictureIsCentredAmongTheOtherItems(t *testing.T) {
	const yellow = 0xffff00
	photograph, _ := flagAsJPEG(t)
	layOut := func(s *scene) error {
		s.rectangle(rgb(yellow), box{0, 0, 200, 100})
		testkit.Must(t, s.picture(flagAsPNG(t), box{0, 0, 100, 100}))
		s.rectangle(white, box{0, 40, 10, 20})
		return s.picture(photograph, box{100, 0, 100, 20})
	}
	for _, format := range []Format{PNG, PDF} {
		t.Run(string(format), func(t *testing.T) {
			hasColours(t, seen(t, Options{Format: format}, layOut), map[image.Point]uint32{
				{25, 22}: yellow, {25, 28}: 0xff0000, {75, 28}: 0x00ff00, {25, 72}: 0x0000ff, {75, 72}: yellow, {25, 78}: yellow,
				{5, 45}:  0xffffff,
				{127, 5}: yellow, {135, 4}: 0xff0000, {165, 4}: 0x00ff00, {173, 5}: yellow,
			})
			turned := seen(t, Options{Format: format}, func(s *scene) error {
				s.isTurned = true
				return layOut(s)
			})
			hasColours(t, turned, map[image.Point]uint32{{22, 175}: yellow, {28, 175}: 0xff0000, {28, 125}: 0x00ff00, {72, 175}: 0x0000ff, {72, 125}: yellow})
		})
	}
}

// Red, green and blue are 30%, 59% and 11% as light as white. Each then goes 30% of the way to white.
func TestLowInkMakesAPictureGreyAndLighter(t *testing.T) {
	layOut := func(s *scene) error { return s.picture(flagAsPNG(t), box{0, 0, 200, 100}) }
	hasColours(t, seen(t, Options{Format: PNG, LowInk: true}, layOut), map[image.Point]uint32{
		{50, 25}: 0x828282, {150, 25}: 0xb5b5b5, {50, 75}: 0x616161, {150, 75}: 0xffffff,
	})
	live := string(smallPage(t, Options{LiveText: true, LowInk: true}, layOut))
	testkit.Equal(t, "filters, and their uses", []int{strings.Count(live, "<filter "), strings.Count(live, ` filter="url(#`)}, []int{1, 1})
	testkit.Equal(t, "the URL is kept", strings.Contains(live, flagAsPNG(t)), true)
}

func TestAPictureIsHeldOnceInAFile(t *testing.T) {
	url, file := flagAsJPEG(t)
	blank, err := newScene(Options{})
	testkit.Must(t, err)
	pages := []*scene{new(*blank), new(*blank)}
	for i := range 200 {
		testkit.Must(t, pages[i%2].picture(url, box{float64(i), 0, 50, 50}))
	}
	var pdf, svg bytes.Buffer
	testkit.Must(t, writePDF(&pdf, pages...))
	testkit.Must(t, writeSVG(&svg, pages[1]))
	testkit.Equal(t, "copies in the PDF", bytes.Count(pdf.Bytes(), file), 1)
	testkit.Equal(t, "copies in the SVG", strings.Count(svg.String(), url), 1)
	testkit.Equal(t, "uses in the SVG", strings.Count(svg.String(), "<use "), 100)
}

func TestLiveTextLeavesAPictureToTheBrowser(t *testing.T) {
	url := strings.Replace(flagAsPNG(t), ";", `;name="<a>";`, 1)
	svg := string(smallPage(t, Options{LiveText: true}, func(s *scene) error { return s.picture(url, box{10, 20, 30, 70}) }))
	for _, want := range []string{
		`xlink:href="data:image/png;name=&#34;&lt;a&gt;&#34;;base64,`, `preserveAspectRatio="xMidYMid meet"`, `x="10.00" y="20.00" width="30.00" height="70.00"`,
	} {
		testkit.Equal(t, want, strings.Contains(svg, want), true)
	}
}

func TestOnlyAWholePictureIsShown(t *testing.T) {
	for _, isLive := range []bool{false, true} {
		s, err := newScene(Options{LiveText: isLive})
		testkit.Must(t, err)
		testkit.Fails(t, s.picture("cat.png", box{0, 0, 10, 10}), nil, "data: URL")
		testkit.Fails(t, s.picture(flagAsPNG(t)[:102], box{0, 0, 10, 10}), nil, "cut short")
		testkit.Must(t, s.picture(flagAsPNG(t), box{0, 0, 10, -1}))
		testkit.Equal(t, "items", len(s.items), 0)
	}
}

// Under a veil, black is 72% of the way to white.
func TestAVeilShowsWhatLiesBeneath(t *testing.T) {
	layOut := func(s *scene) error {
		s.rectangle(rgb(0), box{0, 0, 200, 100})
		s.rectangle(white, box{0, 0, 100, 100})
		s.items[1].veil = true
		return nil
	}
	for _, format := range []Format{PNG, PDF} {
		hasColours(t, seen(t, Options{Format: format}, layOut), map[image.Point]uint32{{50, 50}: 0xb8b8b8, {150, 50}: 0})
	}
}

func TestAPDFKeepsAGreyJPEGAsItIs(t *testing.T) {
	var file bytes.Buffer
	testkit.Must(t, jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	url := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
	pdf := smallPage(t, Options{Format: PDF}, func(s *scene) error { return s.picture(url, box{0, 0, 10, 10}) })
	testkit.Equal(t, "its bytes, as grey", bytes.Contains(pdf, file.Bytes()) && bytes.Contains(pdf, []byte("DeviceGray")), true)
}

func TestAPDFDoesNotTakeAGreyPNGForAJPEG(t *testing.T) {
	var file bytes.Buffer
	testkit.Must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))))
	url := "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
	page := seen(t, Options{Format: PDF}, func(s *scene) error { return s.picture(url, box{0, 0, 100, 100}) })
	hasColours(t, page, map[image.Point]uint32{{50, 50}: 0})
}

// Were they black, a cut-out would have a dark rim in a reader that smooths it.
func TestUnseenPixelsAreWhiteInAPDF(t *testing.T) {
	colours, alphas := samplesOf(image.NewNRGBA(image.Rect(0, 0, 1, 1)))
	testkit.Equal(t, "the colour and the alpha", [][]byte{colours, alphas}, [][]byte{{255, 255, 255}, {0}})
}

func TestAPNGShowsItsLetters(t *testing.T) {
	page := seen(t, Options{Format: PNG}, func(s *scene) error {
		s.write("█ █", point{100, 50}, style{size: 60, colour: rgb(0xff0000), align: alignCentre})
		return nil
	})
	hasColours(t, page, map[image.Point]uint32{{70, 50}: 0xff0000, {100, 50}: 0xffffff, {130, 50}: 0xff0000})
}

// Poppler mends a wrong index without a word, but other readers do not.
func TestAPDFsIndexPointsAtItsObjects(t *testing.T) {
	pdf := string(smallPage(t, Options{Format: PDF}, func(s *scene) error {
		s.write("Hi", point{50, 50}, style{size: 10})
		return s.picture(flagAsPNG(t), box{0, 0, 10, 10})
	}))
	_, index, _ := strings.Cut(pdf, "65535 f \n")
	for i := range strings.Count(pdf, "\nendobj\n") {
		want := fmt.Sprintf("%010d 00000 n \n", strings.Index(pdf, fmt.Sprintf("\n%d 0 obj\n", i+1))+1)
		testkit.Equal(t, "an object's place", index[20*i:][:20], want)
	}
	end := fmt.Sprintf("startxref\n%d\n%%%%EOF\n", strings.Index(pdf, "\nxref\n")+1)
	testkit.Equal(t, "the index's place", strings.HasSuffix(pdf, end), true)
}

func TestTwoDigitsNeedNoExponentBelowAHundredThousand(t *testing.T) {
	var s scene
	for amount, want := range map[float64]string{0.123: "0.12", 99.4: "99", 99.6: "100", 1234: "1234", 123456: "1.2e+05"} {
		testkit.Equal(t, want, s.twoDigits(amount), want)
	}
}

func TestACardSignTakesTheRoomWhereItIsLargest(t *testing.T) {
	s, err := newScene(Options{})
	testkit.Must(t, err)
	b := boardScene{scene: s}
	sign := b.placeCardSign([]box{{0, 0, 100, 5}, {0, 0, 40, 40}, {0, 0, 5, 100}}, "Q1", style{size: 10})
	testkit.Equal(t, "its centre and size", []any{sign.centre(), sign.style.size}, []any{point{20, 20}, 10.0})
}

func TestOnlyColoursAreFilteredForLowInk(t *testing.T) {
	for text, want := range map[string]int{"Frog": 0, "A 🐸": 1} {
		svg := string(smallPage(t, Options{LiveText: true, LowInk: true}, func(s *scene) error {
			s.write(text, point{50, 50}, style{size: 10})
			return nil
		}))
		testkit.Equal(t, text, []int{strings.Count(svg, "<filter "), strings.Count(svg, ` filter="url(#`)}, []int{want, want})
	}
}

func TestATokenWhoseSymbolNoFontHasShowsItsSeat(t *testing.T) {
	s, err := newScene(Options{})
	testkit.Must(t, err)
	b, err := planBoard(s, testkit.Rules(t, snakes.Layout{Size: 4}, snakes.Variant{}), Options{})
	testkit.Must(t, err)
	b.drawTokens([]token{{seat: 2, symbol: "\u0378"}})
	testkit.Must(t, s.fonts.Err)
	testkit.Equal(t, "its text", s.items[len(s.items)-1].text, "3")
}
