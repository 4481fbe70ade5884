package design

import "github.com/snakes/snakes/internal/winding"

// layOut places all the jumps at random, to begin a walk.
func (s *search) layOut() trial {
	const attempts, attemptsInAStep = 150, 10
	for attempt := 0; attempt < attempts && s.mayGoOn(); attempt++ {
		if attempt%attemptsInAStep == 0 {
			s.steps++
		}
		// A crowded board needs shorter jumps.
		rise := max(1, s.looks.rise()*(attempts-attempt)/attempts)
		if jumps, ok := s.place(rise); ok && s.looks.spread(jumps) {
			if t := s.try(jumps); t.rules != nil {
				return t
			}
		}
	}
	return trial{}
}

// place gives each jump the emptiest of a few places that fit it.
func (s *search) place(rise int) (jumps []jump, ok bool) {
	const draws, choices = 400, 3
	total := *s.order.Snakes + *s.order.Ladders
	for i := range total {
		isSnake := (i+1)**s.order.Snakes/total > i**s.order.Snakes/total // the kinds take turns
		var best jump
		bestRoom := -1
		for draw, found := 0, 0; draw < draws && found < choices; draw++ {
			from := 1 + s.random.IntN(s.order.Size)
			if j := (jump{from, s.drawEnd(from, isSnake, rise)}); j.isSnake() == isSnake && s.looks.fits(j, jumps) {
				found++
				if room := s.looks.room(j, jumps); room > bestRoom {
					best, bestRoom = j, room
				}
			}
		}
		if bestRoom < 0 || s.ctx.Err() != nil {
			return nil, false
		}
		jumps = append(jumps, best)
		s.mostPlaced = max(s.mostPlaced, len(jumps))
	}
	return jumps, true
}

// drawEnd draws a cell up to rise rows below or above another. It may be off the board.
func (s *search) drawEnd(from int, down bool, rise int) int {
	sign, columns := 1, s.looks.columns
	if down {
		sign = -1
	}
	if s.order.AllowCrossings {
		return from + sign*(1+s.random.IntN(rise*columns))
	}
	row, column := winding.Place(from, columns)
	row, column = row+sign*(1+s.random.IntN(rise)), column+s.random.IntN(2*rise+1)-rise
	if row < 0 || column < 0 || column >= columns {
		return 0
	}
	return winding.Cell(row, column, columns)
}
