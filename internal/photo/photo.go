// Package photo makes users' PNG and JPEG files into small, upright data: URLs.
//
// An error gives the cause and the way out. It leaves the caller to name the picture.
package photo

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	"github.com/snakes/snakes/internal/refusal"
	"github.com/snakes/snakes/internal/say"
)

// The limits of a file. Past one, an error matches the engine's ErrLimit.
const (
	MaxBytes  = 30 << 20
	MaxPixels = 64_000_000
)

// Side is the longest side that a cell or a card needs, in pixels.
const Side = 600

var (
	errFormat  = say.New("photo.format")
	errDamaged = say.New("photo.damaged")
	errBytes   = say.Refuse(refusal.ErrLimit, "photo.bytes", MaxBytes>>20)
)

const (
	pngSignature  = "\x89PNG\r\n\x1a\n"
	jpegSignature = "\xff\xd8\xff"
)

func isPNG(data []byte) bool { return bytes.HasPrefix(data, []byte(pngSignature)) }

// IsJPEG goes by the first bytes of a file.
func IsJPEG(data []byte) bool { return bytes.HasPrefix(data, []byte(jpegSignature)) }

// Check tells by the header alone whether a file is a PNG or a JPEG within the limits.
func Check(data []byte) error {
	var header image.Config
	var err error
	switch {
	case len(data) == 0:
		return errDamaged
	case len(data) > MaxBytes:
		return errBytes
	case isPNG(data):
		header, err = png.DecodeConfig(bytes.NewReader(data))
	case IsJPEG(data):
		header, err = jpeg.DecodeConfig(bytes.NewReader(data))
	default:
		return errFormat
	}
	pixels := int64(header.Width) * int64(header.Height)
	if err != nil || pixels == 0 {
		return errDamaged
	}
	if pixels > MaxPixels {
		return say.Refuse(refusal.ErrLimit, "photo.pixels", header.Width, header.Height, MaxPixels/1_000_000)
	}
	return nil
}

// decode gives the pixels as they are stored, which may not be upright.
func decode(data []byte) (image.Image, error) {
	err := Check(data)
	if err != nil {
		return nil, err
	}
	if hasEndlessScans(data) {
		return nil, errDamaged
	}
	pixels, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	return pixels, nil
}

// hasEndlessScans finds a JPEG that would take hours, as each scan of a few bytes is a pass over
// all the pixels. A real one has a dozen, and a film at its end may hold the marker some hundreds of times.
func hasEndlessScans(data []byte) bool {
	const startOfScan, mostScans = "\xff\xda", 1000
	return IsJPEG(data) && bytes.Count(data, []byte(startOfScan)) > mostScans
}
