package picture

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"

	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes/internal/photo"
)

// A bitmap is a picture as the writers show it. It stays packed, as a board may have thousands.
type bitmap struct {
	url  string
	id   string // the same for the same URL, in any file
	size point  // in pixels
}

// A gallery has each picture by the URL that it was given as. Copies of a scene share it.
type gallery map[string]*bitmap

// With low ink, black becomes this share of white, and the other greys are spread above it.
const darkestGrey = 0.3

// picture shows a data: URL as large as fits a room, centred.
func (s *scene) picture(url string, room box) error {
	shown, err := s.bitmapOf(url)
	if err != nil {
		return err
	}
	if !s.liveText { // a page may swap the picture for one of another shape
		room = room.holding(shown.size)
	}
	s.addBitmap(shown, room)
	return nil
}

func (s *scene) addBitmap(shown *bitmap, area box) {
	if area.w > 0 && area.h > 0 {
		s.items = append(s.items, item{bitmap: shown, area: area})
	}
}

func (s *scene) bitmapOf(url string) (*bitmap, error) {
	if s.gallery[url] != nil {
		return s.gallery[url], nil
	}
	shown, err := photo.FitURL(url)
	if err != nil {
		return nil, err
	}
	pixels, _, err := photo.Decode(shown)
	if err != nil {
		return nil, err
	}
	if s.liveText {
		shown = url
	} else if s.lowInk {
		shown = photo.URLOf(paled(pixels))
	}
	size := point{float64(pixels.Bounds().Dx()), float64(pixels.Bounds().Dy())}
	s.gallery[url] = &bitmap{url: shown, id: "p" + digest(shown), size: size}
	return s.gallery[url], nil
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:8])
}

// paled returns a picture in light greys.
func paled(pixels image.Image) *image.RGBA {
	area := pixels.Bounds()
	pale := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colour := color.RGBAModel.Convert(pixels.At(x, y)).(color.RGBA)
			shade := color.GrayModel.Convert(colour).(color.Gray).Y
			lighter := shade + uint8(darkestGrey*float64(colour.A-shade)) // in these colours, white is as high as the alpha
			pale.SetRGBA(x, y, color.RGBA{R: lighter, G: lighter, B: lighter, A: colour.A})
		}
	}
	return pale
}

// emoji draws a lone emoji as large as fits a room, centred.
func (s *scene) emoji(text string, room box) {
	// Every emoji font draws within about this square, in shares of the size. Its centre is that of a capital.
	const side = 1.25
	width := max(side, s.fonts.Set(norm.NFC.String(text), false).Width)
	if s.liveText {
		width = side // the guess has room to spare
	}
	size := min(room.w/width, room.h/side)
	if size > 0 {
		s.write(text, room.centre(), style{size: size, colour: ink, align: alignCentre})
	}
}

// addEmojiOf lays pictures over the gaps that colour emoji leave in a line of text.
func (s *scene) addEmojiOf(text item) {
	size := text.style.size
	for _, glyph := range text.line.Glyphs {
		for _, drawn := range glyph.Pictures {
			shown, err := s.bitmapOf(drawn.URL)
			if err != nil {
				s.fonts.Err = fmt.Errorf("the font's picture of %q is damaged; give another font with --font, or change the text", glyph.Text)
				return
			}
			corner := text.at.plus(point{glyph.X + drawn.Left, -drawn.Top}.times(size))
			s.addBitmap(shown, box{x: corner.x, y: corner.y, w: drawn.Width * size, h: drawn.Height * size})
		}
	}
}
