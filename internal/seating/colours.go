// Package seating gives players the colours and symbols that tell their tokens apart. A save
// leaves out a seat that has the ones given here, so a change would recolour saved games.
package seating

import (
	"fmt"

	"github.com/snakes/snakes/internal/say"
)

// A Look is a colour as #rrggbb or an animal as an emoji, and what players call it.
type Look struct{ Value, Name string }

// Colours returns those that have a name. White letters can be read on each.
func Colours() []Look {
	return []Look{
		{"#1454c4", say.Blue},
		{"#c2410c", say.Orange},
		{"#9d1fa8", say.Purple},
		{"#0b7261", say.Green},
		{"#b3123a", say.Red},
		{"#2b3040", say.Black},
		{"#d6338a", say.Pink},
		{"#7c4a1e", say.Brown},
		{"#0e7fa8", say.Turquoise},
		{"#6b7410", say.Olive},
	}
}

// Animals returns those that a token can show.
func Animals() []Look {
	return []Look{
		{"🐱", say.Cat},
		{"🐶", say.Dog},
		{"🦊", say.Fox},
		{"🐸", say.Frog},
		{"🦁", say.Lion},
		{"🐵", say.Monkey},
		{"🐼", say.Panda},
		{"🐰", say.Rabbit},
	}
}

// Colour returns the usual colour of a seat. A thousand more follow the named ones, all different.
func Colour(seat int) string {
	named := Colours()
	if seat < len(named) {
		return named[seat].Value
	}
	const stride = 387 // shares no factor with 1000, and keeps neighbours far apart
	digits := seat * stride % 1000
	return fmt.Sprintf("#%d8%d8%d8", digits/100, digits/10%10, digits%10)
}
