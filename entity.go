package snakes

import (
	"fmt"
	"slices"
)

// An Entity is something on a cell that acts on a token that lands there.
//
// An entity is data: [NewBoard] calls each method once and keeps the answers.
type Entity interface {
	// Kind names the sort of entity, such as "snake".
	Kind() string
	// Cell is where the entity starts.
	Cell() int
	// Effects lists what the entity may do on a board of the given size. One of
	// them is picked with equal chance. The error is the entity's own check.
	Effects(size int) ([]Effect, error)
}

// An Effect is what an entity does to the player who lands on it.
type Effect struct {
	To        int  // where the token goes; the entity's own cell if it stays
	ExtraTurn bool // the player rolls again
	Miss      int  // turns that the player misses
}

// A Snake takes a token down from its head to its tail (R6).
type Snake struct{ Head, Tail int }

// Kind returns "snake".
func (Snake) Kind() string { return "snake" }

// Cell returns the head.
func (s Snake) Cell() int { return s.Head }

// Effects returns the move to the tail.
func (s Snake) Effects(int) ([]Effect, error) {
	if s.Tail >= s.Head {
		return nil, fmt.Errorf("its tail %d is not below its head %d; swap the two, or make it a ladder", s.Tail, s.Head)
	}
	return []Effect{{To: s.Tail}}, nil
}

// A Ladder takes a token up from its bottom to its top (R7).
type Ladder struct{ Bottom, Top int }

// Kind returns "ladder".
func (Ladder) Kind() string { return "ladder" }

// Cell returns the bottom.
func (l Ladder) Cell() int { return l.Bottom }

// Effects returns the move to the top.
func (l Ladder) Effects(int) ([]Effect, error) {
	if l.Top <= l.Bottom {
		return nil, fmt.Errorf("its top %d is not above its bottom %d; swap the two, or make it a snake", l.Top, l.Bottom)
	}
	return []Effect{{To: l.Top}}, nil
}

// A PowerUp gives the player an extra turn.
type PowerUp struct{ At int }

// Kind returns "power-up".
func (PowerUp) Kind() string { return "power-up" }

// Cell returns At.
func (p PowerUp) Cell() int { return p.At }

// Effects returns the extra turn.
func (p PowerUp) Effects(int) ([]Effect, error) {
	return []Effect{{To: p.At, ExtraTurn: true}}, nil
}

// A Skip makes the player miss turns.
type Skip struct {
	At   int
	Miss int // 1 if left out
}

// Kind returns "skip".
func (Skip) Kind() string { return "skip" }

// Cell returns At.
func (s Skip) Cell() int { return s.At }

// Effects returns the missed turns.
func (s Skip) Effects(int) ([]Effect, error) {
	if s.Miss == 0 {
		s.Miss = 1
	}
	return []Effect{{To: s.At, Miss: s.Miss}}, nil
}

// A Portal takes a token to one of its ends, picked with equal chance.
type Portal struct {
	At   int
	Ends []int // if left out, every cell but At and the last
}

// Kind returns "portal".
func (Portal) Kind() string { return "portal" }

// Cell returns At.
func (p Portal) Cell() int { return p.At }

// Effects returns a move to each end.
func (p Portal) Effects(size int) ([]Effect, error) {
	var effects []Effect
	if len(p.Ends) > 0 {
		for _, end := range p.Ends {
			effects = append(effects, Effect{To: end})
		}
		return effects, nil
	}
	for cell := 1; cell < min(size, MaxCells); cell++ {
		if cell != p.At {
			effects = append(effects, Effect{To: cell})
		}
	}
	return effects, nil
}

// A Custom entity is any other entity, written out as data.
type Custom struct {
	Name  string // its kind
	At    int
	OneOf []Effect
}

// Kind returns Name.
func (c Custom) Kind() string { return c.Name }

// Cell returns At.
func (c Custom) Cell() int { return c.At }

// Effects returns OneOf.
func (c Custom) Effects(int) ([]Effect, error) { return slices.Clone(c.OneOf), nil }

func (c *Custom) hasSeveralEffects() bool { return len(c.OneOf) > 1 }

func (c *Custom) isLadder() bool {
	onlyLeadsUp := !c.hasSeveralEffects() && c.end() > c.At && c.OneOf[0] == Effect{To: c.end()}
	return onlyLeadsUp && c.Name == Ladder{}.Kind()
}

// end returns where an entity with one effect leads.
func (c *Custom) end() int { return c.OneOf[0].To }

// effect returns the one that is picked, counted from 1. With no pick, that is the first.
func (c *Custom) effect(pick int) Effect {
	if pick < 1 || pick > len(c.OneOf) {
		return c.OneOf[0]
	}
	return c.OneOf[pick-1]
}

// plainest returns a copy of c as the built-in entity that has the same kind and
// effects, if there is one.
func (c *Custom) plainest(size int) Entity {
	for _, builtIn := range c.lookalikes(size) {
		if builtIn.Kind() != c.Name {
			continue
		}
		effects, err := builtIn.Effects(size)
		if err == nil && slices.Equal(effects, c.OneOf) {
			return builtIn
		}
	}
	return Custom{Name: c.Name, At: c.At, OneOf: slices.Clone(c.OneOf)}
}

// lookalikes returns the built-in entities that c might be.
func (c *Custom) lookalikes(size int) []Entity {
	first := c.OneOf[0]
	entities := []Entity{
		Snake{Head: c.At, Tail: first.To},
		Ladder{Bottom: c.At, Top: first.To},
		PowerUp{At: c.At},
		Skip{At: c.At, Miss: first.Miss},
	}
	mayLeadAnywhere := len(c.OneOf) == size-2
	if mayLeadAnywhere {
		entities = append(entities, Portal{At: c.At})
	}
	ends := make([]int, len(c.OneOf))
	for i, effect := range c.OneOf {
		ends[i] = effect.To
	}
	return append(entities, Portal{At: c.At, Ends: ends})
}
