package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const dotsPerInch = 200.0

type canvas struct {
	scale  float64 // pixels to the point
	image  *image.RGBA
	raster vector.Rasterizer
	area   image.Rectangle // of the shape in hand
}

func writePNG(out *bytes.Buffer, s *scene) error {
	scale := s.pixelsPerPoint(dotsPerInch / 72)
	size := s.page.times(scale)
	c := canvas{scale: scale, image: image.NewRGBA(image.Rect(0, 0, int(math.Round(size.x)), int(math.Round(size.y))))}
	draw.Draw(c.image, c.image.Rect, image.White, image.Point{}, draw.Src)
	for _, it := range s.items {
		paint := image.NewUniform(it.colour)
		if it.glyphs == nil {
			c.polygon(it.outline, paint)
		}
		for _, g := range it.glyphs {
			c.letter(g.outline, it.at.plus(point{g.x * it.size, 0}), it.size/em, paint)
		}
	}
	var encoder png.Encoder
	if s.forScreen() { // it is drawn after every turn
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(out, c.image)
}

// begin clears just the pixels that a shape within these points can touch.
func (c *canvas) begin(points ...point) {
	c.area = image.Rectangle{}
	for _, p := range points {
		x, y := int(p.x*c.scale), int(p.y*c.scale)
		c.area = c.area.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	c.area = c.area.Intersect(c.image.Rect)
	c.raster.Reset(c.area.Dx(), c.area.Dy())
}

func (c *canvas) pixel(p point) (x, y float32) {
	return float32(p.x*c.scale - float64(c.area.Min.X)), float32(p.y*c.scale - float64(c.area.Min.Y))
}

func (c *canvas) end(paint image.Image) {
	c.raster.ClosePath()
	c.raster.Draw(c.image, c.area, paint, image.Point{})
}

func (c *canvas) polygon(outline []point, paint image.Image) {
	c.begin(outline...)
	c.raster.MoveTo(c.pixel(outline[0]))
	for _, p := range outline[1:] {
		c.raster.LineTo(c.pixel(p))
	}
	c.end(paint)
}

func (c *canvas) letter(outline sfnt.Segments, at point, scale float64, paint image.Image) {
	place := func(p fixed.Point26_6) point { return at.plus(point{fromFixed(p.X), fromFixed(p.Y)}.times(scale)) }
	bounds := outline.Bounds()
	if c.begin(place(bounds.Min), place(bounds.Max)); c.area.Empty() {
		return
	}
	for _, segment := range outline {
		x0, y0 := c.pixel(place(segment.Args[0]))
		x1, y1 := c.pixel(place(segment.Args[1]))
		x2, y2 := c.pixel(place(segment.Args[2]))
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.raster.MoveTo(x0, y0)
		case sfnt.SegmentOpLineTo:
			c.raster.LineTo(x0, y0)
		case sfnt.SegmentOpQuadTo:
			c.raster.QuadTo(x0, y0, x1, y1)
		case sfnt.SegmentOpCubeTo:
			c.raster.CubeTo(x0, y0, x1, y1, x2, y2)
		}
	}
	c.end(paint)
}
