package photo

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"
)

// Fit returns a file's picture as a data: URL: upright, no larger than [Side], and without
// the file's notes, such as where it was taken. The same file always gives the same URL.
func Fit(data []byte) (url string, err error) {
	pixels, err := decode(data)
	if err != nil {
		return "", err
	}
	return fit(data, pixels), nil
}

// fit turns a picture last, when it has the fewest pixels.
func fit(data []byte, pixels image.Image) string {
	small := Scale(pixels, sizeWithin(pixels.Bounds().Size(), Side))
	return URLOf(upright(small, orientationOf(data)))
}

// sizeWithin keeps the shape, and never enlarges.
func sizeWithin(size image.Point, side int) image.Point {
	longest := max(size.X, size.Y)
	if longest <= side {
		return size
	}
	shrunk := func(length int) int {
		rounded := (int64(length)*int64(side) + int64(longest/2)) / int64(longest)
		return max(1, int(rounded))
	}
	return image.Pt(shrunk(size.X), shrunk(size.Y))
}

// Scale returns a smooth copy of a picture at another size.
func Scale(pixels image.Image, size image.Point) *image.RGBA {
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	stored := pixels.Bounds().Size()
	if stored == size {
		draw.Draw(scaled, scaled.Rect, pixels, pixels.Bounds().Min, draw.Src)
		return scaled
	}
	// The smooth way takes time and memory for every pixel, so a quick way goes first where there are many.
	const enoughPixels = 2 * Side
	halfway := sizeWithin(stored, enoughPixels)
	if halfway != stored {
		rough := image.NewRGBA(image.Rectangle{Max: halfway})
		draw.ApproxBiLinear.Scale(rough, rough.Rect, pixels, pixels.Bounds(), draw.Src, nil)
		pixels = rough
	}
	draw.CatmullRom.Scale(scaled, scaled.Rect, pixels, pixels.Bounds(), draw.Src, nil)
	return scaled
}

// URLOf writes pixels, of which there are some, in the format that suits them. Flat colours and
// sharp edges are worth a somewhat larger PNG, and what is transparent can be nothing else.
func URLOf(pixels *image.RGBA) string {
	var exact, lossy bytes.Buffer
	_ = png.Encode(&exact, pixels) // a Buffer never fails
	if !pixels.Opaque() {
		return plainURL(exact.Bytes())
	}
	const quality = 80
	_ = jpeg.Encode(&lossy, pixels, &jpeg.Options{Quality: quality})
	isFlat := exact.Len() <= 2*lossy.Len()
	if isFlat {
		return plainURL(exact.Bytes())
	}
	return plainURL(lossy.Bytes())
}
