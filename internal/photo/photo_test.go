package photo_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/internal/testkit"
)

// fitted also checks that the result is left alone from then on.
func fitted(t *testing.T, file []byte) string {
	t.Helper()
	url, err := photo.Fit(file)
	testkit.Must(t, err)
	again, err := photo.FitURL(url)
	testkit.Must(t, err)
	testkit.Equal(t, "a second fitting changes nothing", again == url, true)
	return url
}

// The corners follow from the standard's table of where the first row and column are seen.
func TestEachOrientationComesUpright(t *testing.T) {
	stored := quarters(64, 32)
	for number, corners := range map[byte]string{0: "RGBW", 1: "RGBW", 2: "GRWB", 3: "WBGR", 4: "BWRG", 5: "RBGW", 6: "BRWG", 7: "WGBR", 8: "GWRB", 9: "RGBW"} {
		size := image.Pt(64, 32)
		if 5 <= number && number <= 8 {
			size = image.Pt(32, 64)
		}
		for format, file := range map[string][]byte{"JPEG": jpegWith(asJPEG(t, stored), exif(number)), "PNG": pngWith(asPNG(t, stored), exif(number))} {
			what := fmt.Sprint(format, " ", number)
			pixels, written := opened(t, fitted(t, file))
			testkit.Equal(t, what, cornersOf(pixels), corners)
			testkit.Equal(t, what, pixels.Bounds().Size(), size)
			testkit.Equal(t, what+" keeps its notes", bytes.Contains(written, []byte(secret)), false)
		}
	}
}

// A camera writes other entries before the orientation, and a second list for its thumbnail.
func TestOnlyThePicturesOwnOrientationCounts(t *testing.T) {
	const (
		start       = "MM\x00\x2a\x00\x00\x00\x08"
		one, two    = "\x00\x01", "\x00\x02"
		maker       = "\x01\x0f\x00\x02\x00\x00\x00\x04Cam\x00"
		quarterTurn = "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
		nextList    = "\x00\x00\x00\x1a"
		end         = "\x00\x00\x00\x00"
	)
	for what, c := range map[string]struct{ exif, corners string }{
		"after the maker": {start + two + maker + quarterTurn + end, "BRWG"},
		"the thumbnail's": {start + one + maker + nextList + one + quarterTurn + end, "RGBW"},
	} {
		pixels, _ := opened(t, fitted(t, jpegWith(asJPEG(t, quarters(64, 32)), []byte(c.exif))))
		testkit.Equal(t, what, cornersOf(pixels), c.corners)
	}
}

func TestDamagedEXIFIsNoFault(t *testing.T) {
	whole := exif(6)
	plain := asJPEG(t, quarters(16, 8))
	const beforeTheValue = 18
	for place := range beforeTheValue {
		pixels, _ := opened(t, fitted(t, jpegWith(plain, whole[:place])))
		testkit.Equal(t, "the size with EXIF cut short", pixels.Bounds().Size(), image.Pt(16, 8))

		spoilt := bytes.Clone(whole)
		spoilt[place] = 0xff
		fitted(t, jpegWith(plain, spoilt))
	}
}

func TestAPictureIsOnlyScaledDown(t *testing.T) {
	for given, want := range map[image.Point]image.Point{{2000, 1500}: {600, 450}, {300, 900}: {200, 600}, {600, 20}: {600, 20}, {2, 2}: {2, 2}, {90_000, 2}: {600, 1}} {
		pixels, _ := opened(t, fitted(t, asPNG(t, quarters(given.X, given.Y))))
		testkit.Equal(t, given.String(), pixels.Bounds().Size(), want)
		if want.Y > 1 {
			testkit.Equal(t, given.String(), cornersOf(pixels), "RGBW")
		}
	}
}

func TestEveryKindOfPixelIsRead(t *testing.T) {
	area := image.Rect(0, 0, 700, 10)
	filled := func(pixels draw.Image, colour color.Color) image.Image {
		draw.Draw(pixels, area, image.NewUniform(colour), image.Point{}, draw.Src)
		return pixels
	}
	for kind, c := range map[string]struct {
		file []byte
		want color.NRGBA
	}{
		"grey":        {asJPEG(t, filled(image.NewGray(area), color.Gray{80})), color.NRGBA{80, 80, 80, 255}},
		"paletted":    {asPNG(t, filled(image.NewPaletted(area, palette.WebSafe), colours['R'])), color.NRGBA{255, 0, 0, 255}},
		"16-bit":      {asPNG(t, filled(image.NewNRGBA64(area), colours['B'])), color.NRGBA{0, 0, 255, 255}},
		"transparent": {asPNG(t, filled(image.NewNRGBA(area), color.NRGBA{0, 255, 0, 51})), color.NRGBA{0, 255, 0, 51}},
		"progressive": {progressive(1, 1), color.NRGBA{128, 128, 128, 255}},
		"CMYK":        {progressive(4, 1), color.NRGBA{64, 64, 64, 255}},
	} {
		pixels, _ := opened(t, fitted(t, c.file))
		testkit.Equal(t, kind, color.NRGBAModel.Convert(pixels.At(3, 3)), color.Color(c.want))
	}
}

func TestTheFormatSuitsThePicture(t *testing.T) {
	file := asPNG(t, grainy(800, 600))
	url := fitted(t, file)
	testkit.Equal(t, "a photo", url[:15], "data:image/jpeg")
	testkit.Equal(t, "it is small", len(url) < 120_000, true)
	testkit.Equal(t, "it is the same each time", fitted(t, file) == url, true)
	testkit.Equal(t, "clip art", fitted(t, asPNG(t, quarters(800, 600)))[:14], "data:image/png")
}

func TestAPhotoWithACutOutStaysTransparent(t *testing.T) {
	cutOut := grainy(64, 64)
	cutOut.SetRGBA(0, 0, color.RGBA{})
	pixels, _ := opened(t, fitted(t, asPNG(t, cutOut)))
	_, _, _, alpha := pixels.At(0, 0).RGBA()
	testkit.Equal(t, "the corner's alpha", alpha, 0)
}

func TestTheHeaviestResultIsLeftAlone(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, photo.Side, photo.Side))
	_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	testkit.Must(t, err)
	fitted(t, asPNG(t, noise))
}

// These files have no pixels, so a refusal for their size can come only from the header.
func TestLimitsAreRefusedBeforeDecoding(t *testing.T) {
	testkit.Must(t, photo.Check(pngHeader(8000, 8000)))
	testkit.Fails(t, photo.Check(pngHeader(8000, 8001)), snakes.ErrLimit, "64 megapixels")

	_, err := photo.Fit(pngHeader(60_000, 60_000))
	testkit.Fails(t, err, snakes.ErrLimit, "60000 × 60000")
	_, err = photo.Fit(bytes.Replace(progressive(1, 1), []byte{8, 0, 8, 0, 8}, []byte{8, 0xea, 0x60, 0xea, 0x60}, 1))
	testkit.Fails(t, err, snakes.ErrLimit, "60000 × 60000")
	_, err = photo.Fit(make([]byte, photo.MaxBytes+1))
	testkit.Fails(t, err, snakes.ErrLimit, "30 MB")
	_, err = photo.FitURL("data:image/png;base64," + strings.Repeat("?", photo.MaxBytes*3/2))
	testkit.Fails(t, err, snakes.ErrLimit, "30 MB")
	_, err = photo.Fit(progressive(1, 5000))
	testkit.Fails(t, err, nil, "damaged")
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	for _, whole := range [][]byte{asPNG(t, grainy(40, 40)), asJPEG(t, grainy(40, 40))} {
		for _, length := range []int{0, 10, 40, len(whole) / 2, len(whole) - 20} {
			_, err := photo.Fit(whole[:length])
			testkit.Fails(t, err, nil, "cut short")
			_, err = photo.FitURL(asURL("image/png", whole[:length]))
			testkit.Fails(t, err, nil, "cut short")
		}
	}
}

func TestAURLThatFitsKeepsItsPicture(t *testing.T) {
	file := asPNG(t, quarters(4, 4))
	plain := asURL("image/png", file)
	named := asURL("image/png;name=ab12", file)
	unpadded := strings.TrimRight(plain, "=")
	for given, want := range map[string]string{
		plain:                             plain,
		named:                             named,
		unpadded:                          unpadded,
		plain[:40] + "\r\n " + plain[40:]: plain,
		asURL(`image/png;a="><b`, file):   plain,
		asURL("text/html", file):          plain,
	} {
		got, err := photo.FitURL(given)
		testkit.Must(t, err)
		testkit.Equal(t, given, got, want)
	}
}

func TestAURLThatDoesNotFitIsFitted(t *testing.T) {
	small := asJPEG(t, quarters(16, 8))
	for why, file := range map[string][]byte{
		"large":  asJPEG(t, quarters(602, 8)),
		"turned": jpegWith(small, exif(6)),
		"heavy":  append(small, make([]byte, 2<<20)...),
	} {
		got, err := photo.FitURL(asURL("image/jpeg", file))
		testkit.Must(t, err)
		testkit.Equal(t, why, got, fitted(t, file))
	}
}

func TestWhatIsNoPictureIsRefused(t *testing.T) {
	for url, words := range map[string]string{
		"cat.png":                           "data: URL",
		"data:":                             "not a PNG or a JPEG",
		"data:image/svg+xml,<svg/>":         "not a PNG or a JPEG",
		asURL("image/png", []byte("GIF89")): "not a PNG or a JPEG",
		"data:image/png;base64,???":         "damaged",
	} {
		_, err := photo.FitURL(url)
		testkit.Fails(t, err, nil, words)
	}
}

func FuzzFit(f *testing.F) {
	f.Add(jpegWith(asJPEG(f, quarters(16, 8)), exif(6)))
	f.Add(pngWith(asPNG(f, quarters(16, 8)), exif(3)))
	f.Add(progressive(4, 2))
	f.Fuzz(func(t *testing.T, file []byte) {
		header, _, _ := image.DecodeConfig(bytes.NewReader(file))
		if header.Width*header.Height > 1<<20 {
			t.Skip("too slow to try many of")
		}
		_, err := photo.Fit(file)
		if err != nil {
			return
		}
		pixels, _ := opened(t, fitted(t, file))
		testkit.Equal(t, "it fits", pixels.Bounds().In(image.Rect(0, 0, photo.Side, photo.Side)), true)
	})
}

func BenchmarkFitAPhonesPhoto(b *testing.B) {
	file := jpegWith(asJPEG(b, grainy(4032, 3024)), exif(6))
	for b.Loop() {
		url, err := photo.Fit(file)
		testkit.Must(b, err)
		b.ReportMetric(float64(len(file)), "bytes/file")
		b.ReportMetric(float64(len(url)), "bytes/URL")
	}
}
