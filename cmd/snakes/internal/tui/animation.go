package tui

import (
	"time"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/winding"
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
	a := &animation{turn: turn, frames: []frame{{turn.From, walkPause}}}
	switch turn.Movement {
	case snakes.Moved:
		a.walk(turn.From, turn.Landed)
	case snakes.Bounced:
		a.walk(turn.From, board.Size())
		a.walk(board.Size(), turn.Landed)
	case snakes.Overshot, snakes.Barred, snakes.ThirdSix:
		a.frames[0].pause = landPause
	}
	glides := 0
	for step := range turn.Steps() {
		if glides++; glides > mostGlides {
			break
		}
		a.frames[len(a.frames)-1].pause = landPause
		a.glide(step.Cell, step.To, board)
	}
	return a
}

func (a *animation) walk(from, to int) {
	steps := min(abs(to-from), mostFrames)
	for step := 1; step <= steps; step++ {
		a.frames = append(a.frames, frame{from + (to-from)*step/steps, walkPause})
	}
}

func (a *animation) glide(from, to int, board *snakes.Board) {
	row, column := winding.Place(from, board.Columns())
	endRow, endColumn := winding.Place(to, board.Columns())
	steps := min(max(abs(endRow-row), abs(endColumn-column)), mostFrames)
	for step := 1; step <= steps; step++ {
		cell := winding.Cell(row+(endRow-row)*step/steps, column+(endColumn-column)*step/steps, board.Columns())
		if cell <= board.Size() { // the top row may have a gap
			a.frames = append(a.frames, frame{cell, glidePause})
		}
	}
}

func abs(n int) int { return max(n, -n) }
