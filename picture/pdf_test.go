package picture_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os/exec"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
	"github.com/snakes/snakes/picture"
)

// meanColour averages a square of pixels, as two renderers never agree on an edge.
func meanColour(page image.Image, square image.Rectangle) (mean [3]float64) {
	pixels := float64(square.Dx() * square.Dy())
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			r, g, b, _ := page.At(x, y).RGBA()
			for i, part := range [3]uint32{r, g, b} {
				mean[i] += float64(part) / 0xffff / pixels
			}
		}
	}
	return mean
}

// Poppler draws the PDF.
func TestThePDFLooksLikeThePNG(t *testing.T) {
	_, err := exec.LookPath("pdftoppm")
	testkit.Needs(t, "pdftoppm", err)
	pdf, err := draw(t, busy(), picture.Options{Format: picture.PDF})
	testkit.Must(t, err)
	renderer := exec.CommandContext(t.Context(), "pdftoppm", "-png", "-r", "200", "-")
	renderer.Stdin = bytes.NewReader(pdf)
	rendered, err := renderer.Output()
	testkit.Must(t, err)
	drawn, err := draw(t, busy(), picture.Options{Format: picture.PNG})
	testkit.Must(t, err)
	got, err := png.Decode(bytes.NewReader(rendered))
	testkit.Must(t, err)
	want, err := png.Decode(bytes.NewReader(drawn))
	testkit.Must(t, err)

	const side, tolerance = 24, 0.1 // 3 mm, and a tenth of the way from black to white
	for y := 0; y+side < want.Bounds().Dy(); y += side {
		for x := 0; x+side < want.Bounds().Dx(); x += side {
			square := image.Rect(x, y, x+side, y+side)
			inPDF, inPNG := meanColour(got, square), meanColour(want, square)
			for i := range inPDF {
				if math.Abs(inPDF[i]-inPNG[i]) > tolerance {
					t.Fatalf("in %v the PDF has the colour %.2f, and the PNG %.2f", square, inPDF, inPNG)
				}
			}
		}
	}
}
