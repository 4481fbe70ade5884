package host

import (
	"context"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/narration"
)

// leastPlayOuts is how many games an estimate has room for, however long they are.
const leastPlayOuts = 50

// estimate plays the game out with other luck, again and again, for about so many turns in all.
// Package simulation is faster, but cannot promise to be done by then.
func estimate(ctx context.Context, game *snakes.Game, turns int, language narration.Language) (Chances, error) {
	chances := Chances{BySeat: make([]float64, len(game.Players())), Estimate: true, language: language}
	playOuts := 0
	for played := 0; played < turns; playOuts++ {
		if ctx != nil && ctx.Err() != nil {
			return Chances{}, ctx.Err()
		}
		fork := game.Fork(uint64(playOuts))
		_ = fork.Start() // unless it has started
		leaders := playOut(fork, turns/leastPlayOuts)
		for _, seat := range leaders {
			chances.BySeat[seat] += 1 / float64(len(leaders))
		}
		played += fork.Turns() - game.Turns() + len(chances.BySeat) // a fork costs about a turn for each seat
	}
	for seat := range chances.BySeat {
		chances.BySeat[seat] /= float64(playOuts)
	}
	return chances, nil
}

// playOut returns the seat that wins, or none. If the game is cut off, it returns those furthest along.
func playOut(game *snakes.Game, mostTurns int) []int {
	for range mostTurns {
		turn, err := game.PlayTurn()
		if turn.Place > 0 {
			return []int{turn.Seat}
		}
		if err != nil {
			return nil // a stalemate
		}
	}
	var leaders []int
	furthest := -1
	for seat, player := range game.Players() {
		switch {
		case player.Left || player.Stuck:
		case player.Position > furthest:
			leaders = []int{seat}
			furthest = player.Position
		case player.Position == furthest:
			leaders = append(leaders, seat)
		}
	}
	return leaders
}
