package cli

import (
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// warnOfNames tells of names that the engine allows but people cannot tell apart.
func (a *app) warnOfNames(names []string) {
	seen := map[string]string{}
	for _, name := range names {
		look := lookOf(name)
		if other, taken := seen[look]; look == "" {
			a.notef("warning: the name %+q is invisible: give one that shows", name)
		} else if taken {
			a.notef("warning: the names %+q and %+q look the same: rename one of them", other, name)
		}
		seen[look] = name
	}
}

// lookOf is the same for names that look alike, and empty for one that shows nothing.
func lookOf(name string) string {
	const blankBraille = '\u2800'
	visible := strings.Map(func(r rune) rune {
		if r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
	return confusables.Skeleton(strings.Join(strings.Fields(visible), " "))
}
