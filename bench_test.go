package snakes_test

import (
	"math/rand/v2"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/testkit"
)

// plainGame is the design that most tutorials give: a queue of players, and lists
// of snakes and ladders that are scanned on each turn.
type plainGame struct {
	queue   []*plainPlayer
	snakes  []snakes.Snake
	ladders []snakes.Ladder
	random  *rand.Rand
}

type plainPlayer struct{ position int }

func (g *plainGame) playTurn() (won bool) {
	player := g.queue[0]
	copy(g.queue, g.queue[1:])
	g.queue[len(g.queue)-1] = player
	if cell := player.position + 1 + g.random.IntN(6); cell <= 100 {
		player.position = g.afterJump(cell)
	}
	return player.position == 100
}

func (g *plainGame) afterJump(cell int) int {
	for _, snake := range g.snakes {
		if snake.Head == cell {
			return snake.Tail
		}
	}
	for _, ladder := range g.ladders {
		if ladder.Bottom == cell {
			return ladder.Top
		}
	}
	return cell
}

func BenchmarkTurn(b *testing.B) {
	const turns = 100_000
	plain := plainGame{queue: []*plainPlayer{{}, {}}, random: rand.New(rand.NewPCG(1, 2))}
	for _, entity := range testkit.Classic().Entities {
		switch entity := entity.(type) {
		case snakes.Snake:
			plain.snakes = append(plain.snakes, entity)
		case snakes.Ladder:
			plain.ladders = append(plain.ladders, entity)
		}
	}
	game := testkit.Game(b, testkit.Rules(b, testkit.Classic(), snakes.Variant{}), 2, snakes.WithSeed(1))
	b.ReportAllocs()
	testkit.Ratio(b, func() {
		for range turns {
			if plain.playTurn() {
				plain.queue[0].position, plain.queue[1].position = 0, 0
			}
		}
	}, func() {
		for range turns {
			if turn, _ := game.PlayTurn(); turn.Place == 1 {
				game.Reset(game.Seed() + 1)
				_ = game.Start()
			}
		}
	})
}
