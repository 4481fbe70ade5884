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
	b.Run("baseline", func(b *testing.B) {
		game := plainGame{queue: []*plainPlayer{{}, {}}, random: rand.New(rand.NewPCG(1, 2))}
		for _, entity := range testkit.Classic().Entities {
			switch entity := entity.(type) {
			case snakes.Snake:
				game.snakes = append(game.snakes, entity)
			case snakes.Ladder:
				game.ladders = append(game.ladders, entity)
			}
		}
		for range b.N {
			if game.playTurn() {
				game.queue[0].position, game.queue[1].position = 0, 0
			}
		}
	})
	b.Run("engine", func(b *testing.B) {
		game := testkit.Game(b, testkit.Rules(b, testkit.Classic(), snakes.Variant{}), 2, snakes.WithSeed(1))
		b.ReportAllocs()
		for range b.N {
			if turn, _ := game.PlayTurn(); turn.Place == 1 {
				game.Reset(game.Seed() + 1)
				_ = game.Start()
			}
		}
	})
}
