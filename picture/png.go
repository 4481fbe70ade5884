package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"github.com/snakes/snakes/internal/photo"
	"github.com/snakes/snakes/picture/internal/typeset"
)

const dotsPerInch = 200.0

type canvas struct {
	scene  *scene
	scale  float64 // pixels to the point
	image  *image.RGBA
	raster vector.Rasterizer
	area   image.Rectangle // of the shape in hand
	stamps map[stamp]*image.RGBA
}

// A stamp is a bitmap at one size in pixels, as it lies on the paper.
type stamp struct {
	id   string
	size image.Point
}

func writePNG(out *bytes.Buffer, s *scene) error {
	scale := s.pixelsPerPoint(dotsPerInch / 72)
	size := s.paper().times(scale)
	c := canvas{scene: s, scale: scale, image: image.NewRGBA(image.Rectangle{Max: size.nearestPixel()}), stamps: map[stamp]*image.RGBA{}}
	draw.Draw(c.image, c.image.Rect, image.White, image.Point{}, draw.Src)
	for _, it := range s.items {
		if err := c.item(it); err != nil {
			return err
		}
	}
	if s.forScreen() { // it is drawn after every turn
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(out, c.image)
	}
	var plain bytes.Buffer
	err := png.Encode(&plain, c.image)
	const header = 33 // the signature and the first chunk
	out.Write(slices.Concat(plain.Next(header), resolutionChunk(), plain.Bytes()))
	return err
}

func resolutionChunk() []byte {
	const unitIsMetre, metresToAnInch = 1, 0.0254
	dots := binary.BigEndian.AppendUint32(nil, uint32(math.Round(dotsPerInch/metresToAnInch)))
	chunk := slices.Concat([]byte("\x00\x00\x00\x09pHYs"), dots, dots, []byte{unitIsMetre})
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func (p point) nearestPixel() image.Point {
	return image.Pt(int(math.Round(p.x)), int(math.Round(p.y)))
}

func (c *canvas) item(it item) error {
	if it.bitmap != nil {
		return c.bitmap(it.bitmap, it.area)
	}
	paint := image.NewUniform(it.colour)
	if it.veil {
		paint.C = color.NRGBA{R: it.colour.R, G: it.colour.G, B: it.colour.B, A: uint8(math.Round(255 * veilOpacity))}
	}
	if it.text == "" {
		c.polygon(it.outline, paint)
	}
	for _, g := range it.line.Glyphs {
		c.letter(g.Outline, it.at.plus(point{g.X * it.style.size, 0}), it.style.size/typeset.Em, paint)
	}
	return nil
}

// begin clears just the pixels that a shape within these points can touch.
func (c *canvas) begin(points ...point) {
	c.area = image.Rectangle{}
	for _, p := range points {
		p = c.scene.onPaper(p)
		x, y := int(p.x*c.scale), int(p.y*c.scale)
		c.area = c.area.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	c.area = c.area.Intersect(c.image.Rect)
	c.raster.Reset(c.area.Dx(), c.area.Dy())
}

func (c *canvas) pixel(p point) (x, y float32) {
	p = c.scene.onPaper(p)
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

func (c *canvas) bitmap(shown *bitmap, area box) error {
	pixelAt := func(p point) image.Point { return c.scene.onPaper(p).times(c.scale).nearestPixel() }
	target := image.Rectangle{Min: pixelAt(area.at(0, 0)), Max: pixelAt(area.at(1, 1))}.Canon()
	if target.Empty() {
		return nil
	}
	key := stamp{id: shown.id, size: target.Size()}
	if c.stamps[key] == nil {
		pixels, _, err := photo.Decode(shown.url)
		if err != nil {
			return err
		}
		if c.scene.isTurned {
			pixels = withTopToTheLeft(pixels)
		}
		c.stamps[key] = photo.Scale(pixels, key.size)
	}
	draw.Draw(c.image, target, c.stamps[key], image.Point{}, draw.Over)
	return nil
}

func withTopToTheLeft(pixels image.Image) image.Image {
	size := pixels.Bounds().Size()
	turned := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for y := range size.Y {
		for x := range size.X {
			turned.Set(y, size.X-1-x, pixels.At(x, y))
		}
	}
	return turned
}

func (c *canvas) letter(outline []opentype.Segment, at point, scale float64, paint image.Image) {
	place := func(p opentype.SegmentPoint) point { return at.plus(point{float64(p.X), -float64(p.Y)}.times(scale)) }
	var points []point
	for _, segment := range outline {
		for _, p := range segment.ArgsSlice() {
			points = append(points, place(p))
		}
	}
	c.begin(points...)
	if c.area.Empty() {
		return
	}
	typeset.Trace(&c.raster, outline, func(p opentype.SegmentPoint) (x, y float32) { return c.pixel(place(p)) })
	c.end(paint)
}
