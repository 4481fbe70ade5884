package cli

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"
)

// A board that we wrote has a checksum of all its other lines in its opening remark.
// While that fits, nobody has put any work into the file.
var checksumLine = regexp.MustCompile(`(?m)^# Checksum \w+.*\n`)

func checksumOf(text []byte) []byte {
	sum := sha256.Sum256(text)
	return fmt.Appendf(nil, "# Checksum %x, by which snakes can tell that you have edited this file.\n", sum[:6])
}

func withChecksum(remark, rest []byte) []byte {
	return bytes.Join([][]byte{remark, checksumOf(bytes.Join([][]byte{remark, rest}, nil)), rest}, nil)
}

func isUnedited(text []byte) bool {
	line := checksumLine.Find(text)
	return bytes.Equal(line, checksumOf(bytes.Replace(text, line, nil, 1)))
}
