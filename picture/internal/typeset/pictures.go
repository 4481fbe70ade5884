package typeset

import (
	"encoding/base64"
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/vector"

	"github.com/snakes/snakes/internal/photo"
)

// This file makes a picture of a colour glyph, whether its font has bitmaps or layers.

// A Picture is a colour glyph at its place in a letter.
type Picture struct {
	URL           string  // a data: URL, which is as sound as the font
	Left, Top     float64 // from the letter's start on the baseline; Top grows upwards
	Width, Height float64
}

// pictureOf reports false for a glyph that has no colour.
func pictureOf(face *font.Face, glyph font.GID) (Picture, bool) {
	file := bitmapOf(face, glyph)
	if file == nil {
		return pictureOfLayers(face, layersOf(face, glyph))
	}
	extents, _ := face.GlyphExtents(glyph)
	em := float64(face.Upem())
	return Picture{
		URL:    "data:;base64," + base64.StdEncoding.EncodeToString(file),
		Left:   float64(extents.XBearing) / em,
		Top:    float64(extents.YBearing) / em,
		Width:  float64(extents.Width) / em,
		Height: float64(-extents.Height) / em,
	}, true
}

// bitmapOf returns a PNG or a JPEG, or nil. As no size is set on the face, it is the font's largest.
func bitmapOf(face *font.Face, glyph font.GID) []byte {
	bitmap, _ := face.GlyphDataBitmap(glyph)
	if bitmap.Format != font.PNG && bitmap.Format != font.JPG {
		return nil
	}
	return bitmap.Data
}

// layersOf returns a glyph's outlines in flat colours (COLR version 0) from back to front, or nil.
func layersOf(face *font.Face, glyph font.GID) []tables.Layer {
	coloured, _ := face.GlyphDataColor(glyph)
	layers, _ := coloured.Paint.(tables.PaintColrLayersResolved)
	return layers
}

func pictureOfLayers(face *font.Face, layers []tables.Layer) (Picture, bool) {
	const pixelsToTheEm = 320
	scale := pixelsToTheEm / float32(face.Upem())
	outlines := make([][]opentype.Segment, len(layers))
	var area image.Rectangle
	for i, layer := range layers {
		outline, _ := face.GlyphDataOutline(font.GID(layer.GlyphID))
		outlines[i] = outline.Segments
		area = area.Union(pixelsUnder(outline.Segments, scale))
	}
	const reach = 3 * pixelsToTheEm // a damaged font may put a point anywhere
	area = area.Intersect(image.Rect(-reach, -reach, reach, reach))
	if area.Empty() {
		return Picture{}, false
	}
	pixels := image.NewRGBA(area)
	for i, layer := range layers {
		fill(pixels, outlines[i], scale, colourOf(face, layer))
	}
	return Picture{
		URL:    photo.URLOf(pixels),
		Left:   float64(area.Min.X) / pixelsToTheEm,
		Top:    float64(-area.Min.Y) / pixelsToTheEm,
		Width:  float64(area.Dx()) / pixelsToTheEm,
		Height: float64(area.Dy()) / pixelsToTheEm,
	}, true
}

// pixelsUnder has Y growing downwards, from the baseline.
func pixelsUnder(outline []opentype.Segment, scale float32) (area image.Rectangle) {
	for _, segment := range outline {
		for _, p := range segment.ArgsSlice() {
			x := int(math.Floor(float64(p.X * scale)))
			y := int(math.Floor(float64(-p.Y * scale)))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

// colourOf gives black for a layer that is to have the colour of the text.
func colourOf(face *font.Face, layer tables.Layer) color.Color {
	if len(face.CPAL) == 0 || int(layer.PaletteIndex) >= len(face.CPAL[0]) {
		return color.Black
	}
	entry := face.CPAL[0][layer.PaletteIndex]
	return color.NRGBA{R: entry.Red, G: entry.Green, B: entry.Blue, A: entry.Alpha}
}

func fill(pixels *image.RGBA, outline []opentype.Segment, scale float32, colour color.Color) {
	area := pixels.Rect
	place := func(p opentype.SegmentPoint) (x, y float32) {
		return p.X*scale - float32(area.Min.X), -p.Y*scale - float32(area.Min.Y)
	}
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	Trace(raster, outline, place)
	raster.Draw(pixels, area, image.NewUniform(colour), image.Point{})
}

// Trace gives an outline to a rasterizer, with each point where place puts it.
func Trace(raster *vector.Rasterizer, outline []opentype.Segment, place func(opentype.SegmentPoint) (x, y float32)) {
	for _, segment := range outline {
		x0, y0 := place(segment.Args[0])
		x1, y1 := place(segment.Args[1])
		x2, y2 := place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(x0, y0)
		case opentype.SegmentOpLineTo:
			raster.LineTo(x0, y0)
		case opentype.SegmentOpQuadTo:
			raster.QuadTo(x0, y0, x1, y1)
		case opentype.SegmentOpCubeTo:
			raster.CubeTo(x0, y0, x1, y1, x2, y2)
		}
	}
	raster.ClosePath()
}
