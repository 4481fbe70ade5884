package words

import (
	"fmt"
	"strconv"

	"github.com/snakes/snakes"
)

// Board sums up a board: "100 cells, 10 snakes and 9 ladders".
func Board(board *snakes.Board) string {
	counts := map[string]int{}
	for cell := range board.Size() {
		switch entity := board.Entity(cell); entity.(type) {
		case nil:
		case snakes.Custom:
			counts["custom"]++
		default:
			counts[entity.Kind()]++
		}
	}
	parts := []string{Count(board.Size(), "cell")}
	for _, kind := range []string{"snake", "ladder", "power-up", "skip", "portal"} {
		if counts[kind] > 0 {
			parts = append(parts, Count(counts[kind], kind))
		}
	}
	if n := counts["custom"]; n == 1 {
		parts = append(parts, "1 custom entity")
	} else if n > 1 {
		parts = append(parts, Number(n)+" custom entities")
	}
	if len(parts) == 1 {
		parts = append(parts, "nothing on them")
	}
	return List(parts, "and")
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
			return "go to " + List(ends, "or") + ", by chance"
		}
	}
	effects, _ := entity.Effects(size) // a board's entities have passed their check
	if len(effects) > most {
		return "one of " + Count(len(effects), "effect") + ", by chance"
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
		parts = append(parts, "miss "+Count(effect.Miss, "turn"))
	} else if effect.ExtraTurn {
		parts = append(parts, "roll again")
	}
	if len(parts) == 0 {
		return "stay"
	}
	return List(parts, "and")
}
