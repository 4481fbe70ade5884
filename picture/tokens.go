package picture

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/internal/seating"
	"github.com/snakes/snakes/narration"
)

// A token is that of a player who has not left.
type token struct {
	seat, position int
	colour, symbol string
	hasDice        bool
}

func usualTokens(game *snakes.Game) (tokens []token) {
	current, _ := game.Current()
	symbols := narration.Symbols(game.Players())
	for seat, player := range game.Players() {
		if !player.Left {
			tokens = append(tokens, token{seat: seat, position: player.Position, colour: seating.Colour(seat), symbol: symbols[seat], hasDice: player.Name == current.Name})
		}
	}
	return tokens
}

func tokensOf(match *host.Match) []token {
	players := match.Players()
	tokens := usualTokens(match.Game())
	for i, usual := range tokens {
		tokens[i].colour = players[usual.seat].Colour
		tokens[i].symbol = players[usual.seat].Symbol
	}
	return tokens
}

// colourOf takes a seat's colour, which is always #rrggbb.
func colourOf(text string) color.RGBA {
	hex, _ := strconv.ParseUint(text[1:], 16, 32)
	return rgb(uint32(hex))
}

// drawTokens rings the one whose turn it is.
func (b *boardScene) drawTokens(tokens []token) {
	byPosition := map[int][]token{}
	for _, t := range tokens {
		if !b.fonts.Has(t.symbol) {
			t.symbol = strconv.Itoa(t.seat + 1)
		}
		byPosition[t.position] = append(byPosition[t.position], t)
	}
	for _, position := range slices.Sorted(maps.Keys(byPosition)) {
		here := byPosition[position]
		spots, radius := b.spots(position, len(here))
		for i, at := range spots {
			symbol, colour, ring := here[i].symbol, colourOf(here[i].colour), white
			if i == len(spots)-1 && len(here) > len(spots) {
				symbol, colour = "+"+strconv.Itoa(len(here)-i), ink
			} else if here[i].hasDice {
				ring = finishGold
			}
			b.disc(ink, at, radius)
			b.disc(ring, at, 0.93*radius)
			b.disc(colour, at, 0.74*radius)
			b.write(symbol, at, style{size: radius * min(1.05, 2.2/float64(len(symbol)+1)), bold: true, colour: white, align: 0.5})
		}
	}
}

// spots shares a position among its tokens. A crowd gets fewer spots than it has tokens.
func (b *boardScene) spots(position, tokens int) (centres []point, radius float64) {
	const mostInCell = 9
	area := b.cell(position)
	columns, rows := int(math.Ceil(math.Sqrt(float64(min(tokens, mostInCell))))), 1
	if position == 0 {
		columns = min(tokens, max(1, int(area.w/area.h)))
		area.w = min(area.w, float64(columns)*area.h)
	} else {
		area = box{area.x, area.y + 0.22*area.h, area.w, 0.78 * area.h} // below the number
		rows = (min(tokens, mostInCell)-1)/columns + 1
	}
	for i := range min(tokens, columns*rows) {
		centres = append(centres, area.at((float64(i%columns)+0.5)/float64(columns), (float64(i/columns)+0.5)/float64(rows)))
	}
	return centres, min(0.33*b.unit, 0.5*area.w/float64(columns), 0.5*area.h/float64(rows))
}
