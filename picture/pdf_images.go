package picture

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/snakes/snakes/internal/photo"
)

// images adds each bitmap that the pages show, and returns their entry among the resources.
func (p *pdf) images() (string, error) {
	if len(p.bitmaps) == 0 {
		return "", nil
	}
	var named strings.Builder
	for _, id := range slices.Sorted(maps.Keys(p.bitmaps)) {
		pixels, file, err := photo.Decode(p.bitmaps[id].url)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&named, "/%s %s", id, p.image(pixels, file))
	}
	return "/XObject<<" + named.String() + ">>", nil
}

// image keeps the bytes of an ordinary JPEG. Readers disagree on the colours of other kinds, such as CMYK.
func (p *pdf) image(pixels image.Image, file []byte) string {
	const inColour, inGrey = "/ColorSpace/DeviceRGB", "/ColorSpace/DeviceGray"
	const asJPEG = "<<%s/Length %d/Filter/DCTDecode>>\nstream\n%s\nendstream"
	entries := fmt.Sprintf("/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Interpolate true", pixels.Bounds().Dx(), pixels.Bounds().Dy())
	switch {
	case photo.IsJPEG(file) && pixels.ColorModel() == color.YCbCrModel:
		return p.add(asJPEG, entries+inColour, len(file), file)
	case photo.IsJPEG(file) && pixels.ColorModel() == color.GrayModel:
		return p.add(asJPEG, entries+inGrey, len(file), file)
	}
	colours, alphas := samplesOf(pixels)
	isOpaque := slices.Min(alphas) == 255
	if !isOpaque {
		entries += "/SMask " + p.packedStream(entries+inGrey, alphas)
	}
	return p.packedStream(entries+inColour, colours)
}

// samplesOf makes unseen pixels white, as a reader that smooths a picture blends them into its edges.
func samplesOf(pixels image.Image) (colours, alphas []byte) {
	area := pixels.Bounds()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colour := color.NRGBAModel.Convert(pixels.At(x, y)).(color.NRGBA)
			if colour.A == 0 {
				colour = color.NRGBA{R: 255, G: 255, B: 255}
			}
			colours = append(colours, colour.R, colour.G, colour.B)
			alphas = append(alphas, colour.A)
		}
	}
	return colours, alphas
}
