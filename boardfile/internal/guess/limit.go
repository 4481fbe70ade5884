package guess

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// maxPairs leaves room, beside the largest board, for lines that are no jumps.
const maxPairs = snakes.MaxCells + snakes.MaxCells/10

var errManyPairs = text.Limit("the file is past the limit of " + words.Number(maxPairs) +
	" lines or statements with two numbers: check that this is a board file")

// hasTooManyPairs finds at once what would take as long to refuse as the largest board takes
// to read. It counts the lines, or their parts up to a separator, that have two numbers.
func hasTooManyPairs(source string, separator byte) bool {
	pairs := 0
	for line := range strings.Lines(source) {
		if text.IsRemark(line) {
			continue
		}
		numbers := 0
		inNumber := false
		for _, c := range []byte(line) {
			isDigit := '0' <= c && c <= '9'
			if isDigit && !inNumber {
				numbers++
				if numbers == 2 {
					pairs++
				}
			}
			inNumber = isDigit
			if c == separator {
				numbers = 0
			}
		}
	}
	return pairs > maxPairs
}
