// Package text is the first stage of reading a file: it turns bytes into text, and
// knows how people write numbers, remarks and tables.
package text

import (
	"bytes"
	"cmp"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// The size of the largest file.
const (
	MaxMegabytes = 32
	MaxBytes     = MaxMegabytes << 20
)

const byteOrderMark = "\ufeff"

// ReadAll reads a file of up to MaxBytes.
func ReadAll(r io.Reader) ([]byte, error) {
	if r == nil {
		return nil, nil
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err == nil && len(data) > MaxBytes {
		err = say.Refuse(snakes.ErrLimit, "reading.file_too_large", MaxMegabytes)
	}
	return data, err
}

// Decode reads text in any encoding that editors and spreadsheets save, and returns it
// as UTF-8 with \n line endings. It reports whether it had to guess at Windows-1252.
func Decode(r io.Reader) (text string, guessed bool, _ error) {
	data, err := ReadAll(r)
	if err != nil {
		return "", false, err
	}
	return DecodeBytes(data)
}

// DecodeBytes is [Decode] for a file that has been read.
func DecodeBytes(data []byte) (text string, guessed bool, err error) {
	text, guessed, err = decode(data)
	if err != nil {
		return "", false, cmp.Or(NameForeign(data), err)
	}
	return text, guessed, nil
}

// ErrPicture refuses a picture.
var ErrPicture = say.New("reading.is_picture")

// NameForeign returns an error that says what a file is, if that is a picture, a PDF or another
// program's document. It is for a file that has been refused: its signs could be part of any text.
func NameForeign(data []byte) error {
	kind := mimetype.Detect(data)
	switch {
	case strings.HasPrefix(kind.String(), "image/"):
		return ErrPicture
	case kind.Is("application/gzip"):
		return say.New("reading.is_compressed")
	case kind.Is("application/pdf"):
		return say.New("reading.is_pdf")
	}
	for ; kind != nil; kind = kind.Parent() {
		if kind.Is("application/zip") || kind.Is("application/x-ole-storage") || kind.Is("text/rtf") {
			return say.New("reading.is_binary")
		}
	}
	return nil
}

func decode(data []byte) (text string, guessed bool, err error) {
	from := encodingOf(data)
	if from != nil {
		data, err = from.NewDecoder().Bytes(data)
		if err != nil {
			return "", false, say.Refuse(err, "reading.undecodable")
		}
	}
	text = strings.TrimRight(strings.TrimLeft(string(data), byteOrderMark), "\x1a") // DOS ends a file with Ctrl-Z
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")

	control := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' })
	if control >= 0 {
		cause := say.New("reading.control_character", strconv.QuoteRune(rune(text[control])))
		return "", false, Fault{Line: LineAt(text, control), Err: cause}
	}
	if !utf8.ValidString(text) {
		return "", false, say.New("reading.false_utf8")
	}
	return text, from == charmap.Windows1252, nil
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	isWide, isLittleEndian := seemsUTF16(data)
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), isWide && isLittleEndian:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case isWide:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case starts(byteOrderMark), utf8.Valid(data), bytes.IndexByte(data, 0) >= 0: // the last is binary, and not worth decoding
		return nil
	}
	return charmap.Windows1252
}

// seemsUTF16 needs no mark: UTF-16 shows in the zero half of each digit, space and line break.
func seemsUTF16(data []byte) (isWide, isLittleEndian bool) {
	const (
		telling     = "0123456789 ,\r\n"
		enoughBytes = 1 << 16
		fewSigns    = 2
		manySigns   = 5
	)
	var little, big int
	for i := 0; i+1 < min(len(data), enoughBytes); i += 2 {
		if data[i+1] == 0 && strings.IndexByte(telling, data[i]) >= 0 {
			little++
		} else if data[i] == 0 && strings.IndexByte(telling, data[i+1]) >= 0 {
			big++
		}
	}
	signs := max(little, big)
	hasEvenLength := len(data)%2 == 0
	return signs >= manySigns || signs >= fewSigns && hasEvenLength, little > big
}
