package tui

import (
	"slices"
	"time"

	"github.com/snakes/snakes"
)

// An animation is a turn that the game has played and the screen has yet to show.
type animation struct {
	turn   snakes.Turn
	frames []frame
}

type frame struct {
	cell  int
	pause time.Duration
}

const (
	walkPause  = 120 * time.Millisecond
	landPause  = 350 * time.Millisecond
	glidePause = 80 * time.Millisecond
	mostFrames = 12 // of one walk or glide
	mostGlides = 6  // of a chain
)

// animate walks the token to where it landed, and glides it along each jump.
func animate(turn snakes.Turn, board *snakes.Board) *animation {
	a := &animation{turn: turn, frames: []frame{{cell: turn.From, pause: walkPause}}}
	path := slices.Collect(turn.Path())
	steps := min(len(path), mostFrames)
	for step := 1; step <= steps; step++ {
		cell := path[len(path)*step/steps-1]
		a.frames = append(a.frames, frame{cell: cell, pause: walkPause})
	}
	if turn.Landed == 0 {
		a.frames[len(a.frames)-1].pause = landPause
	}
	glides := 0
	for step := range turn.Steps() {
		glides++
		if glides > mostGlides {
			break
		}
		a.frames[len(a.frames)-1].pause = landPause
		a.glide(step.Cell, step.To, board)
	}
	return a
}

func (a *animation) glide(from, to int, board *snakes.Board) {
	row, column := board.Locate(from)
	endRow, endColumn := board.Locate(to)
	steps := min(max(abs(endRow-row), abs(endColumn-column)), mostFrames)
	for step := 1; step <= steps; step++ {
		cell := board.CellAt(row+(endRow-row)*step/steps, column+(endColumn-column)*step/steps)
		if cell != 0 { // the top row may have a gap
			a.frames = append(a.frames, frame{cell: cell, pause: glidePause})
		}
	}
}

func abs(n int) int { return max(n, -n) }
