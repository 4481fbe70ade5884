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
)

// A token is that of a player who has not left.
type token struct {
	seat, position int
	colour         color.RGBA
	symbol         string
	hasDice        bool
}

func usualTokens(game *snakes.Game) (tokens []token) {
	current, _ := game.Current()
	var names []string
	for _, player := range game.Players() {
		names = append(names, player.Name)
	}
	symbols := seating.Symbols(names, nil)
	for seat, player := range game.Players() {
		if !player.Left {
			tokens = append(tokens, token{
				seat:     seat,
				position: player.Position,
				colour:   colourOf(seating.Colour(seat)),
				symbol:   symbols[seat],
				hasDice:  player.Name == current.Name,
			})
		}
	}
	return tokens
}

func tokensOf(match *host.Match) []token {
	players := match.Players()
	tokens := usualTokens(match.Game())
	for i, usual := range tokens {
		tokens[i].colour = colourOf(players[usual.seat].Colour)
		tokens[i].symbol = players[usual.seat].Symbol
	}
	return tokens
}

// colourOf takes a seat's colour, which is always #rrggbb.
func colourOf(text string) color.RGBA {
	hex, _ := strconv.ParseUint(text[1:], 16, 32)
	return rgb(uint32(hex))
}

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
		if len(here) > len(spots) { // the last spot counts those that have none
			last := len(spots) - 1
			here[last] = token{symbol: "+" + strconv.Itoa(len(here)-last), colour: ink}
		}
		for i, at := range spots {
			b.drawToken(here[i], at, radius)
		}
	}
}

// drawToken rings it in gold if it is that player's turn.
func (s *scene) drawToken(t token, at point, radius float64) {
	ring := white
	if t.hasDice {
		ring = finishGold
	}
	s.disc(ink, at, radius)
	s.disc(ring, at, 0.93*radius)
	s.disc(t.colour, at, 0.74*radius)
	size := radius * min(1.05, 2.2/float64(len(t.symbol)+1))
	s.write(t.symbol, at, style{size: size, bold: true, colour: white, align: alignCentre})
}

// spots shares a position among its tokens. A crowd gets fewer spots than it has tokens.
func (b *boardScene) spots(position, tokens int) (centres []point, radius float64) {
	const mostInCell = 9
	area := b.cell(position)
	var columns, rows int
	if position == 0 {
		columns = min(tokens, max(1, int(area.w/area.h)))
		rows = 1
		area.w = min(area.w, float64(columns)*area.h)
	} else {
		area = box{x: area.x, y: area.y + 0.22*area.h, w: area.w, h: 0.78 * area.h} // below the number
		shown := min(tokens, mostInCell)
		columns = int(math.Ceil(math.Sqrt(float64(shown))))
		rows = (shown-1)/columns + 1
	}
	for i := range min(tokens, columns*rows) {
		across := (float64(i%columns) + 0.5) / float64(columns)
		down := (float64(i/columns) + 0.5) / float64(rows)
		centres = append(centres, area.at(across, down))
	}
	return centres, min(0.33*b.unit, 0.5*area.w/float64(columns), 0.5*area.h/float64(rows))
}
