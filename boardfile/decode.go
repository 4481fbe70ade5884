package boardfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\ufeff"

// decode reads text in any encoding that editors and spreadsheets save, and
// returns it as UTF-8 with \n line endings.
func (d *draft) decode(r io.Reader) (text string, ok bool) {
	if r == nil {
		r = strings.NewReader("")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	switch {
	case err != nil:
		d.stop(0, err)
	case len(data) > maxBytes:
		d.stop(0, errTooLarge)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		d.stopf(0, "this is a binary file, perhaps a spreadsheet or a document: save it as CSV or plain text")
	}
	if d.stopped {
		return "", false
	}

	if from := d.guessEncoding(data); from != nil {
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			d.stopf(0, "the text cannot be decoded (%v): save it as UTF-8", err)
		}
	}
	text = strings.TrimRight(strings.TrimLeft(string(data), byteOrderMark), "\x1a") // DOS ends a file with Ctrl-Z
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")

	if i := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }); i >= 0 {
		d.stopf(1+strings.Count(text[:i], "\n"), "the control character %q makes this a binary file: remove it, or give a file of plain text", text[i])
	} else if !utf8.ValidString(text) {
		d.stopf(0, "the file is marked as UTF-8 but is not: save it again as UTF-8")
	}
	return text, !d.stopped
}

// guessEncoding returns nil for UTF-8.
func (d *draft) guessEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 shows in the zero half of each digit and Latin letter.
	var zeros [2]int
	sample := data[:min(len(data), 200)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	zeroAt := func(half int) bool { return zeros[half] > len(sample)/4 && zeros[1-half] == 0 }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case starts("\xff\xfe"), zeroAt(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), zeroAt(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case starts(byteOrderMark), utf8.Valid(data), bytes.IndexByte(data, 0) >= 0: // the last is binary, and not worth decoding
		return nil
	}
	d.assume("The file is not UTF-8, so it was read as Windows-1252.")
	return charmap.Windows1252
}
