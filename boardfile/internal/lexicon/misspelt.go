package lexicon

import (
	"slices"
	"strings"
)

// Misspelt returns the key of ours that a name is a slip or two from, if any.
func Misspelt(name string) string {
	folded := Fold(name)
	for slips := 1; slips <= 2; slips++ {
		for _, key := range slippery {
			// Two slips in a short word make another word: "stakes" may be a slip, "states" is not.
			ours := strings.ReplaceAll(key, "_", "")
			singular := slips == 1 && len(ours) > 5 && within(folded+"s", ours, 1)
			if singular || (slips == 1 || len(ours) > 6) && within(folded, ours, slips) {
				return key
			}
		}
	}
	return ""
}

// slippery leaves out the keys that the first release ignored, as it did their near misses.
var slippery = slices.DeleteFunc(append(strings.Fields(own+" chutes jumps entities board_size rows"), ruleKeys()...),
	func(key string) bool { return key == "right_answers" })

// within reports whether a becomes b by so many letters added, dropped, changed or swapped.
func within(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return len(a)+len(b) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b, slips-1) || within(a, b[1:], slips-1) || within(a[1:], b[1:], slips-1) ||
		swapped && within(a[2:], b[2:], slips-1)
}
