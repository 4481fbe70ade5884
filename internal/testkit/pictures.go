package testkit

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
)

// Plain colours for pictures that a test can tell apart.
var (
	Magenta = color.RGBA{R: 255, B: 255, A: 255}
	Cyan    = color.RGBA{G: 255, B: 255, A: 255}
)

// PNG returns a square picture of one colour.
func PNG(colour color.Color, side int) string {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, pixels) // a Buffer never fails
	return file.String()
}

// PictureURL returns a small [PNG] as a data: URL.
func PictureURL(colour color.Color) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(PNG(colour, 8)))
}

// WriteFiles puts files into a folder, by their paths within it, and returns the folder.
func WriteFiles(t T, folder string, contents map[string]string) string {
	t.Helper()
	for name, content := range contents {
		path := filepath.Join(folder, name)
		Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		Must(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return folder
}
