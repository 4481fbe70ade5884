package narration

import (
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/internal/say"
)

// BoardName returns a board's name. Those of the built-in boards are translated.
func (l Language) BoardName(board *snakes.Board) string {
	builtIn := map[string]string{"standard": "game.standard", "demo": "game.demo", "mini": "game.mini", "classic": "game.classic"}
	return l.translate(builtIn, strings.TrimSpace(board.Name()))
}

// Kind returns what players call an entity: "snake". A custom one keeps its own name.
func (l Language) Kind(entity snakes.Entity) string {
	builtIn := map[string]string{"snake": "kind.snake", "ladder": "kind.ladder", "power-up": "kind.power_up", "skip": "kind.skip", "portal": "kind.portal"}
	return l.translate(builtIn, entity.Kind())
}

// translate leaves a name that has no key as it is.
func (l Language) translate(keys map[string]string, name string) string {
	key, isOurs := keys[name]
	if !isOurs {
		return name
	}
	return l.Say(key)
}

// Board sums up a board: "100 cells, 10 snakes and 9 ladders".
func (l Language) Board(board *snakes.Board) string {
	counts := map[string]int{}
	for cell := range board.Size() {
		_, asks := board.Question(cell)
		if asks {
			counts["has.questions"]++
		}
		counts[countingKey(board.Entity(cell))]++
	}
	parts := []string{l.Say("has.cells", board.Size())}
	for _, key := range []string{"has.snakes", "has.ladders", "has.power_ups", "has.skips", "has.portals", "has.questions", "has.custom"} {
		if counts[key] > 0 {
			parts = append(parts, l.Say(key, counts[key]))
		}
	}
	if len(parts) == 1 {
		parts = append(parts, l.Say("has.nothing"))
	}
	return l.spell(say.And(parts))
}

func countingKey(entity snakes.Entity) string {
	switch entity.(type) {
	case snakes.Snake:
		return "has.snakes"
	case snakes.Ladder:
		return "has.ladders"
	case snakes.PowerUp:
		return "has.power_ups"
	case snakes.Skip:
		return "has.skips"
	case snakes.Portal:
		return "has.portals"
	case snakes.Custom:
		return "has.custom"
	default:
		return ""
	}
}

// Entity tells where an entity of a board is and what it does: "skip on 30: miss 2 turns".
func (l Language) Entity(entity snakes.Entity, size int) string {
	return l.Say("effect.on_cell", l.Kind(entity), entity.Cell(), l.Effects(entity, size))
}

// Effects tells a player what an entity of a board does: "go to 25 and roll again,
// or miss 1 turn, by chance".
func (l Language) Effects(entity snakes.Entity, size int) string {
	const mostEffects, mostEnds = 6, 18
	portal, isPortal := entity.(snakes.Portal)
	switch {
	case isPortal && len(portal.Ends) == 0:
		return l.Say("effect.go_anywhere")
	case isPortal && 1 < len(portal.Ends) && len(portal.Ends) <= mostEnds:
		return l.Say("effect.go_by_chance", say.Or(portal.Ends))
	}
	effects, _ := entity.Effects(size)
	switch {
	case len(effects) == 0: // it is on no board
		return l.Say("effect.none")
	case len(effects) == 1:
		return l.tellEffect(effects[0], entity.Cell())
	case len(effects) > mostEffects:
		return l.Say("effect.many", len(effects))
	}
	text := l.tellEffect(effects[0], entity.Cell())
	for _, effect := range effects[1:] {
		text = l.Say("effect.either", text, l.tellEffect(effect, entity.Cell()))
	}
	return l.Say("effect.by_chance", text)
}

func (l Language) tellEffect(effect snakes.Effect, cell int) string {
	moves := effect.To != cell
	switch {
	case moves && effect.Miss > 0:
		return l.Say("effect.go_and_miss", effect.To, effect.Miss)
	case moves && effect.ExtraTurn:
		return l.Say("effect.go_and_again", effect.To)
	case moves:
		return l.Say("effect.go", effect.To)
	case effect.Miss > 0:
		return l.Say("effect.miss", effect.Miss)
	case effect.ExtraTurn:
		return l.Say("effect.again")
	default:
		return l.Say("effect.stay")
	}
}
