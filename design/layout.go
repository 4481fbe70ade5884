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
		jumps, ok := s.place(rise)
		if !ok || !s.looks.spread(jumps) {
			continue
		}
		t := s.try(jumps)
		if t.rules != nil {
			return t
		}
	}
	return trial{}
}

// place adds jumps one by one, and reports whether all fitted.
func (s *search) place(rise int) (jumps []jump, ok bool) {
	snakeCount := *s.order.Snakes
	total := snakeCount + *s.order.Ladders
	for i := range total {
		isSnake := (i+1)*snakeCount/total > i*snakeCount/total // the kinds take turns
		j, found := s.drawJump(isSnake, rise, jumps)
		if !found || s.ctx.Err() != nil {
			return nil, false
		}
		jumps = append(jumps, j)
		s.mostPlaced = max(s.mostPlaced, len(jumps))
	}
	return jumps, true
}

// drawJump takes the emptiest of a few places that fit.
func (s *search) drawJump(isSnake bool, rise int, others []jump) (best jump, found bool) {
	const draws, choices = 400, 3
	bestRoom := -1
	fitted := 0
	for draw := 0; draw < draws && fitted < choices; draw++ {
		from := 1 + s.random.IntN(s.order.Size)
		j := jump{from: from, to: s.drawEnd(from, isSnake, rise)}
		if j.isSnake() != isSnake || !s.looks.fits(j, others) {
			continue
		}
		fitted++
		room := s.looks.room(j, others)
		if room > bestRoom {
			best = j
			bestRoom = room
		}
	}
	return best, fitted > 0
}

// drawEnd draws a cell up to rise rows below or above another. It may be off the board.
func (s *search) drawEnd(from int, down bool, rise int) int {
	columns := s.looks.columns
	sign := 1
	if down {
		sign = -1
	}
	if s.order.AllowCrossings {
		return from + sign*(1+s.random.IntN(rise*columns))
	}
	row, column := winding.Place(from, columns)
	row += sign * (1 + s.random.IntN(rise))
	column += s.random.IntN(2*rise+1) - rise
	if row < 0 || column < 0 || column >= columns {
		return 0
	}
	return winding.Cell(row, column, columns)
}
