package cli

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// warnOfNames tells of names, from a seat on, that the engine allows but people cannot tell apart.
func (a *app) warnOfNames(names []string, from int) {
	seen := map[string]string{}
	for seat, name := range names {
		look := lookOf(name)
		other, taken := seen[look]
		switch {
		case seat < from:
		case look == "":
			a.notef("warning: the name %+q is invisible: give one that shows", name)
		case taken:
			a.notef("warning: the names %+q and %+q look the same: rename one of them", other, name)
		}
		seen[look] = name
	}
}

// warnOfNewcomer tells of a new player's name that may be a slip in a script.
func (a *app) warnOfNewcomer(game *snakes.Game, name string) {
	names := namesOf(game)
	seat := len(names) - 1
	a.warnOfNames(names, seat)
	othersAreAlike := slices.ContainsFunc(names[:seat], endsLikeStep) // as Player 1 is
	if endsLikeStep(name) && !othersAreAlike {
		a.notef("warning: %q is taken as one name; if it ends in a further step, put a comma before that", name)
	}
	for _, player := range game.Players() {
		if player.Left && strings.Contains(strings.ToLower(name), strings.ToLower(player.Name)) {
			a.notef("warning: %q is a new player; to bring back %q, write just that name", name, player.Name)
		}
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

func namesOf(game *snakes.Game) []string {
	return convert(game.Players(), func(p snakes.Player) string { return p.Name })
}

// areOnlyCounted is true of Player 1, Player 2 and so on.
func areOnlyCounted(names []string) bool { return slices.Equal(names, words.PlayerNames(len(names))) }
