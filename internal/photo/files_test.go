package photo_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/snakes/snakes/internal/testkit"
)

// This file makes the tests' pictures, and reads the results without the package's help.

var colours = map[byte]color.RGBA{'R': {255, 0, 0, 255}, 'G': {0, 255, 0, 255}, 'B': {0, 0, 255, 255}, 'W': {255, 255, 255, 255}}

// quarters is red and green above, and blue and white below.
func quarters(width, height int) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, name := range []byte("RGBW") {
		quarter := image.Rect(0, 0, width/2, height/2).Add(image.Pt(i%2*width/2, i/2*height/2))
		draw.Draw(pixels, quarter, image.NewUniform(colours[name]), image.Point{}, draw.Src)
	}
	return pixels
}

// cornersOf names the colours in the order of reading.
func cornersOf(pixels image.Image) (names string) {
	last := pixels.Bounds().Max.Sub(image.Pt(1, 1))
	for _, corner := range []image.Point{{0, 0}, {last.X, 0}, {0, last.Y}, last} {
		r, g, b, _ := pixels.At(corner.X, corner.Y).RGBA()
		pure := color.RGBA{uint8(r >> 15 * 255), uint8(g >> 15 * 255), uint8(b >> 15 * 255), 255}
		for name, colour := range colours {
			if colour == pure {
				names += string(name)
			}
		}
	}
	return names
}

// grainy has shades and grain, as a photo has.
func grainy(width, height int) *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2))
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			grain := random.IntN(40)
			pixels.SetRGBA(x, y, color.RGBA{uint8(200*x/width + grain), uint8(200*y/height + grain), uint8(x*y/999%200 + grain), 255})
		}
	}
	return pixels
}

func asPNG(t testing.TB, pixels image.Image) []byte {
	var file bytes.Buffer
	testkit.Must(t, png.Encode(&file, pixels))
	return file.Bytes()
}

func asJPEG(t testing.TB, pixels image.Image) []byte {
	var file bytes.Buffer
	testkit.Must(t, jpeg.Encode(&file, pixels, nil))
	return file.Bytes()
}

func asURL(mediaType string, file []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(file)
}

func opened(t *testing.T, url string) (pixels image.Image, file []byte) {
	t.Helper()
	header, text, _ := strings.Cut(url, ",")
	file, err := base64.StdEncoding.DecodeString(text)
	testkit.Must(t, err)
	pixels, format, err := image.Decode(bytes.NewReader(file))
	testkit.Must(t, err)
	testkit.Equal(t, "the header", header, "data:image/"+format+";base64")
	return pixels, file
}

const secret = "taken at home"

// exif has one entry, and then a note that must not be passed on.
func exif(orientation byte) []byte {
	const start, entry = "MM\x00\x2a\x00\x00\x00\x08\x00\x01", "\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return slices.Concat([]byte(start+entry), []byte{orientation, 0, 0, 0, 0, 0, 0}, []byte(secret))
}

func segment(marker byte, content []byte) []byte {
	length := binary.BigEndian.AppendUint16(nil, uint16(len(content)+2))
	return slices.Concat([]byte{0xff, marker}, length, content)
}

func jpegWith(file, exif []byte) []byte {
	return slices.Concat(file[:2], segment(0xe1, append([]byte("Exif\x00\x00"), exif...)), file[2:])
}

func chunk(name string, content []byte) []byte {
	named := append([]byte(name), content...)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(content)))
	return binary.BigEndian.AppendUint32(append(length, named...), crc32.ChecksumIEEE(named))
}

func pngWith(file, exif []byte) []byte {
	const header = 33
	return slices.Concat(file[:header], chunk("eXIf", exif), file[header:])
}

func pngHeader(width, height uint32) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return append([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", append(size, 8, 2, 0, 0, 0))...)
}

// progressive is a JPEG of 8 × 8 pixels with each channel at its middle, which the standard
// library cannot write. Its one code, the bit 0, stands for no change. Four channels are CMYK.
func progressive(channels byte, scans int) []byte {
	frame := []byte{8, 0, 8, 0, 8, channels}
	scan := []byte{channels}
	for channel := range channels {
		frame = append(frame, channel+1, 0x11, 0)
		scan = append(scan, channel+1, 0)
	}
	codes := make([]byte, 18)
	codes[1] = 1
	return slices.Concat([]byte{0xff, 0xd8},
		segment(0xee, []byte("Adobe\x00\x64\x00\x00\x00\x00\x00")),
		segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)),
		segment(0xc2, frame),
		segment(0xc4, codes),
		bytes.Repeat(append(segment(0xda, append(scan, 0, 0, 0)), 0), scans),
		[]byte{0xff, 0xd9})
}
