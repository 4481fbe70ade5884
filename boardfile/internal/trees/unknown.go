package trees

import (
	"fmt"
	"slices"

	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/syntax"
)

// This file decides which unknown keys are harmless.

func (r *reader) unknown(key node, name lexicon.Name, value node) {
	numbers := numbersIn(value)
	misspelt := ""
	if name.Key == "" {
		misspelt = lexicon.Misspelt(key.Text)
	}
	switch {
	case misspelt != "" && (r.source != Program || r.Name(misspelt).IsJumps() && len(numbers) > 1):
		r.Faultf(key.Line(), "the key %.40q is not known: did you mean %s? Mend it or remove it", key.Text, misspelt)
		return
	case value.IsContainer() && r.KindOf(value.Text) != lexicon.Either: // s1 = Snake(27, 8)
		r.listedJump(value, lexicon.Either)
		return
	case value.Is(syntax.Reused), name.Has(lexicon.Harmless) && !r.holdsBoard(value):
	case value.Kind == syntax.Map && r.holdsBoard(value):
		r.wrapped = append(r.wrapped, wrappedBoard{key: key, board: value})
		return
	case r.source == Program:
		isConstant := !key.Is(syntax.Adds | syntax.Local)
		if isConstant || namesAnEntity(name) {
			r.refuseIfCells(key, numbers)
		}
	case r.holdsJumps(value), placesAnEntity(name, value, numbers):
		r.refuseKey(key)
		return
	case r.countNumbers(value) > 1:
		r.Later(func(d *draft.Draft) {
			if d.Entities() == 0 && len(d.Faults) == 0 {
				d.Stopf(key.Line(), "the file's shape is not known: it has no snakes or ladders, unless they are in %v; %s, or remove the key",
					key, draft.OurShape)
			}
		})
	}
	if !key.Is(syntax.Local) {
		r.PassOver(key, name.Ideas, value.Text)
	}
	r.Ignore(key.Line(), key.Text, "the key %.40q is not known, and is ignored", key.Text)
}

// namesAnEntity is true of "big snake" and "portal cell", and false of "power".
func namesAnEntity(name lexicon.Name) bool {
	namesAPlace := name.Has(lexicon.Cell | lexicon.Positions | lexicon.From | lexicon.To)
	return name.Has(lexicon.Kinds) || name.Has(lexicon.OtherEntity) && namesAPlace
}

// placesAnEntity is true of `snake_head: 27`, and false of `snake_venom: 3`.
func placesAnEntity(name lexicon.Name, value node, numbers []string) bool {
	if !namesAnEntity(name) || len(numbers) == 0 || !value.Any(node.IsNumber) {
		return false
	}
	role, _ := name.Role()
	return len(numbers) > 1 || role.IsEnd() || !name.Has(lexicon.Unknown)
}

func (r *reader) refuseKey(key node) { r.refuseKeyIn(r.Draft, key) }

// refuseKeyIn takes the draft, which for a later check may be a copy of the reader's.
func (r *reader) refuseKeyIn(d *draft.Draft, key node) {
	kind := d.Name(key.Text).Ideas.Kind()
	if kind != lexicon.Either && r.unknownLists[kind] > 1 {
		d.RefuseSeveral(key.Line(), fmt.Sprintf("%v is one of %d lists of %vs", key, r.unknownLists[kind], kind))
		return
	}
	d.Faultf(key.Line(), "the key %.40q is not known, but seems to hold part of the board: %s, or remove the key",
		key.Text, draft.OurShape)
}

func (r *reader) countNumbers(n node) (count int) {
	n.Any(func(n node) bool {
		_, dashes := phrase.Joins(n.Text)
		if n.IsNumber() || dashes > 0 {
			count += 1 + dashes
		}
		return count > 1
	})
	return count
}

// holdsBoard reports whether snakes or ladders are listed under their name, at any depth.
func (r *reader) holdsBoard(value node) bool {
	return value.Any(func(n node) bool {
		for key, value := range n.Pairs() {
			if !key.IsNumber() && r.Name(key.Text).IsJumps() && value.IsContainer() && value.Any(node.IsNumber) {
				return true
			}
		}
		return false
	})
}

// holdsJumps errs on the side of yes: a refusal does less harm than a lost snake.
func (r *reader) holdsJumps(n node) bool {
	if !n.IsContainer() {
		arrows, dashes := phrase.Joins(n.Text)
		return arrows > 0 || dashes > 1
	}
	numbers := 0
	for _, item := range n.Items {
		switch {
		case item.IsNumber():
			numbers++
		case r.holdsJumps(item):
			return true
		case n.Kind == syntax.List && r.countNumbers(item) > 0: // any record with a number in it will do
			return true
		}
	}
	for key, value := range n.Pairs() {
		if r.isPartOfABoard(key, value) {
			return true
		}
	}
	return n.Kind == syntax.List && numbers > 1
}

func (r *reader) isPartOfABoard(key, value node) bool {
	name := r.Name(key.Text)
	role, _ := name.Role()
	namesJumps := name.Has(lexicon.Kinds) || name.Key == "jumps" && !name.Has(lexicon.Items)
	takesCells := key.IsNumber() || role.IsEnd() || namesJumps || name.Key == "size"
	changesTheGame := name.IsOurKey && slices.Contains([]string{"dice", "rules", "portals"}, name.Key)
	return changesTheGame || takesCells && value.Any(node.IsNumber)
}
