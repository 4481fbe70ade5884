package words

import (
	"fmt"
)

// PlayerNames names players who are only counted.
func PlayerNames(count int) []string {
	names := make([]string, count)
	for seat := range names {
		names[seat] = fmt.Sprintf("Player %d", seat+1)
	}
	return names
}
