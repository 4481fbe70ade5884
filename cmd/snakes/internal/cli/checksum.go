package cli

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
)

// A board that we wrote has a checksum of all its other lines in its opening remark.
// While that fits, nobody has put any work into the file.
var checksumLine = regexp.MustCompile(`(?m)^# Checksum \w+.*\n`)

func checksum(data []byte) string {
	const bytesShown = 6
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:bytesShown])
}

func checksumLineOf(text []byte) []byte {
	return fmt.Appendf(nil, "# Checksum %s, by which snakes can tell that you have edited this file.\n", checksum(text))
}

func withChecksum(remark, rest []byte) []byte {
	line := checksumLineOf(slices.Concat(remark, rest))
	return slices.Concat(remark, line, rest)
}

func isUnedited(text []byte) bool {
	line := checksumLine.Find(text)
	return bytes.Equal(line, checksumLineOf(bytes.Replace(text, line, nil, 1)))
}
