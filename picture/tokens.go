package picture

import (
	"image/color"
	"math"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

var tokenColours = []color.RGBA{rgb(0x1454c4), rgb(0xc2410c), rgb(0x9d1fa8), rgb(0x0b7261), rgb(0xb3123a), rgb(0x475069)}

// drawTokens draws the players who have not left, and rings the one whose turn it is.
func (b *boardScene) drawTokens(game *snakes.Game) {
	players := game.Players()
	current, _ := game.Current()
	symbols, seats := narration.Symbols(players), make([][]int, b.board.Size()+1)
	for seat, player := range players {
		if !player.Left {
			seats[player.Position] = append(seats[player.Position], seat)
		}
		if !b.fonts.Has(symbols[seat]) {
			symbols[seat] = strconv.Itoa(seat + 1)
		}
	}
	for position, here := range seats {
		spots, radius := b.spots(position, len(here))
		for i, at := range spots {
			symbol, colour, ring := symbols[here[i]], tokenColours[here[i]%len(tokenColours)], white
			if i == len(spots)-1 && len(here) > len(spots) {
				symbol, colour = "+"+strconv.Itoa(len(here)-i), ink
			} else if players[here[i]].Name == current.Name {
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
	if tokens == 0 {
		return nil, 0
	}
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
