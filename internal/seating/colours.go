// Package seating gives players the colours and symbols that tell their tokens apart. A save
// leaves out a seat that has the ones given here, so a change would recolour saved games.
package seating

import "fmt"

// A Look is a colour as #rrggbb or an animal as an emoji, and the catalogue's key for its name.
type Look struct{ Value, Key string }

// Colours returns those that have a name. White letters can be read on each.
func Colours() []Look {
	return []Look{
		{"#1454c4", "colour.blue"},
		{"#c2410c", "colour.orange"},
		{"#9d1fa8", "colour.purple"},
		{"#0b7261", "colour.green"},
		{"#b3123a", "colour.red"},
		{"#2b3040", "colour.black"},
		{"#d6338a", "colour.pink"},
		{"#7c4a1e", "colour.brown"},
		{"#0e7fa8", "colour.turquoise"},
		{"#6b7410", "colour.olive"},
	}
}

// Animals returns those that a token can show.
func Animals() []Look {
	return []Look{
		{"🐱", "animal.cat"},
		{"🐶", "animal.dog"},
		{"🦊", "animal.fox"},
		{"🐸", "animal.frog"},
		{"🦁", "animal.lion"},
		{"🐵", "animal.monkey"},
		{"🐼", "animal.panda"},
		{"🐰", "animal.rabbit"},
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
