package photo

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

// An orientation says what brings stored pixels upright: first the mirrors, then the swap of rows for columns.
type orientation struct{ mirrorsX, mirrorsY, swaps bool }

// orientations goes by EXIF's numbers. Any other number is upright.
var orientations = map[uint16]orientation{
	2: {mirrorsX: true},
	3: {mirrorsX: true, mirrorsY: true},
	4: {mirrorsY: true},
	5: {swaps: true},
	6: {mirrorsY: true, swaps: true},
	7: {mirrorsX: true, mirrorsY: true, swaps: true},
	8: {mirrorsX: true, swaps: true},
}

func (o orientation) isUpright() bool { return o == orientation{} }

// orientationOf takes damaged EXIF to mean upright. The library recovers from its own panics, and bounds what it reads.
func orientationOf(data []byte) orientation {
	format := imagemeta.JPEG
	if isPNG(data) {
		format = imagemeta.PNG
	}
	var number uint16
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(data),
		ImageFormat: format,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && tag.Tag == "Orientation" // a thumbnail has its own
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			number, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientations[number]
}

func upright(stored *image.RGBA, o orientation) *image.RGBA {
	if o.isUpright() {
		return stored
	}
	size := stored.Rect.Size()
	turned := image.NewRGBA(image.Rectangle{Max: o.swapped(size)})
	for y := range size.Y {
		for x := range size.X {
			to := o.swapped(o.mirrored(image.Pt(x, y), size))
			turned.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return turned
}

func (o orientation) mirrored(p, size image.Point) image.Point {
	if o.mirrorsX {
		p.X = size.X - 1 - p.X
	}
	if o.mirrorsY {
		p.Y = size.Y - 1 - p.Y
	}
	return p
}

func (o orientation) swapped(p image.Point) image.Point {
	if o.swaps {
		return image.Pt(p.Y, p.X)
	}
	return p
}
