package lexicon

import (
	"slices"
	"strings"
)

// Misspelt returns the key of ours that a name is a slip or two from, if any.
func Misspelt(name string) string {
	const longestShortWord = 6
	folded := Fold(name)
	for slips := 1; slips <= 2; slips++ {
		for _, key := range keysToMisspell {
			ours := strings.ReplaceAll(key, "_", "")
			// Two slips in a short word make another word: "stakes" may be a slip, "states" is not.
			allowsSlips := slips == 1 || len(ours) > longestShortWord
			isSingular := slips == 1 && len(ours) >= longestShortWord && within(folded+"s", ours, 1)
			if isSingular || allowsSlips && within(folded, ours, slips) {
				return key
			}
		}
	}
	return ""
}

// keysToMisspell leaves out the lenient keys, as a stored file with a near miss of one must keep opening.
var keysToMisspell = slices.DeleteFunc(
	append(strings.Fields(strictKeys+" chutes jumps entities board_size rows"), ruleKeys()...),
	func(key string) bool { return key == "right_answers" },
)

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
