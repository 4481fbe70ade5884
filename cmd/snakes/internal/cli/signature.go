package cli

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/snakes/snakes/picture"
)

// A picture that we wrote has a checksum of all the rest in a remark near its end. While
// that fits, it is neither somebody else's picture nor one of ours that somebody has worked on.

// A remarkStyle says how a format holds a remark, and before what it may stand.
type remarkStyle struct {
	wrap   func(text string) []byte
	ending string
}

var remarkStyles = map[picture.Format]remarkStyle{
	picture.SVG: {ending: "</svg>", wrap: func(text string) []byte { return []byte("<!-- " + text + " -->\n") }},
	picture.PDF: {ending: "startxref", wrap: func(text string) []byte { return []byte("% " + text + "\n") }},
	picture.PNG: {ending: "\x00\x00\x00\x00IEND", wrap: pngComment},
}

func pngComment(text string) []byte {
	const kind = "tEXt"
	body := []byte(kind + "Comment\x00" + text)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(kind)))
	return binary.BigEndian.AppendUint32(slices.Concat(length, body), crc32.ChecksumIEEE(body))
}

func (style remarkStyle) signatureOf(drawn []byte) []byte {
	return style.wrap("Drawn by Snakes. Checksum " + checksum(drawn))
}

func signed(format picture.Format, drawn []byte) []byte {
	style := remarkStyles[format]
	end := bytes.LastIndex(drawn, []byte(style.ending))
	return slices.Concat(drawn[:end], style.signatureOf(drawn), drawn[end:])
}

func isOurPicture(file []byte) bool {
	for _, style := range remarkStyles {
		end := bytes.LastIndex(file, []byte(style.ending))
		start := end - len(style.signatureOf(nil))
		if start < 0 {
			continue
		}
		drawn := slices.Concat(file[:start], file[end:])
		if bytes.Equal(file[start:end], style.signatureOf(drawn)) {
			return true
		}
	}
	return false
}
