package narration

import (
	"fmt"
	"strconv"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/words"
)

// Board sums up a board: "100 cells, 10 snakes and 9 ladders".
func Board(board *snakes.Board) string {
	counts := map[string]int{}
	for cell := range board.Size() {
		if _, asked := board.Question(cell); asked {
			counts["question"]++
		}
		switch entity := board.Entity(cell); entity.(type) {
		case nil:
		case snakes.Custom:
			counts["custom"]++
		default:
			counts[entity.Kind()]++
		}
	}
	parts := []string{words.Count(board.Size(), "cell")}
	for _, kind := range []string{"snake", "ladder", "power-up", "skip", "portal", "question"} {
		if counts[kind] > 0 {
			parts = append(parts, words.Count(counts[kind], kind))
		}
	}
	if n := counts["custom"]; n == 1 {
		parts = append(parts, "1 custom entity")
	} else if n > 1 {
		parts = append(parts, words.Number(n)+" custom entities")
	}
	if len(parts) == 1 {
		parts = append(parts, "nothing on them")
	}
	return words.List(parts, "and")
}

// Entity tells where an entity of a board is and what it does: "skip on 30: miss 2 turns".
func Entity(entity snakes.Entity, size int) string {
	return fmt.Sprintf("%s on %d: %s", entity.Kind(), entity.Cell(), Effects(entity, size))
}

// Effects tells a player what an entity of a board does: "go to 25 and roll again,
// or miss a turn".
func Effects(entity snakes.Entity, size int) string {
	const most = 6
	if portal, ok := entity.(snakes.Portal); ok {
		switch n := len(portal.Ends); {
		case n == 0:
			return "go to any other cell but the last, by chance"
		case n > 1 && n <= 3*most:
			var ends []string
			for _, end := range portal.Ends {
				ends = append(ends, strconv.Itoa(end))
			}
			return "go to " + words.List(ends, "or") + ", by chance"
		}
	}
	effects, _ := entity.Effects(size)
	if len(effects) == 0 { // it is on no board
		return "do nothing"
	}
	if len(effects) > most {
		return "one of " + words.Count(len(effects), "effect") + ", by chance"
	}
	text := tellEffect(effects[0], entity.Cell())
	for _, effect := range effects[1:] {
		text += ", or " + tellEffect(effect, entity.Cell())
	}
	if len(effects) > 1 {
		text += ", by chance"
	}
	return text
}

func tellEffect(effect snakes.Effect, cell int) string {
	var parts []string
	if effect.To != cell {
		parts = append(parts, fmt.Sprintf("go to %d", effect.To))
	}
	if effect.Miss > 0 {
		parts = append(parts, "miss "+words.Count(effect.Miss, "turn"))
	} else if effect.ExtraTurn {
		parts = append(parts, "roll again")
	}
	if len(parts) == 0 {
		return "stay"
	}
	return words.List(parts, "and")
}
