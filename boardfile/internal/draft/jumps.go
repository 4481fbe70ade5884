package draft

import (
	"cmp"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/phrase"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// AddJump adds a snake or a ladder. It never turns one round: that is for the engine to refuse.
func (d *Draft) AddJump(kind lexicon.Kind, from, to syntax.Node) {
	start, startOK := d.Number(from, "the start")
	end, endOK := d.Number(to, "the end")
	kind = cmp.Or(kind, d.FileKind)
	switch {
	case !startOK || !endOK:
	case end < 0:
		d.Stopf(to.Line(), "the jump from %d has %d for its end: give each jump the cell that it leads to, not a distance", start, end)
	case kind == lexicon.Either && start == end:
		d.Faultf(from.Line(), "the jump from %d to %d goes nowhere: mend it or remove it", start, end)
	case kind == lexicon.SnakeKind, kind == lexicon.Either && end < start:
		d.Add(from.Line(), snakes.Snake{Head: start, Tail: end})
	default:
		d.Add(from.Line(), snakes.Ladder{Bottom: start, Top: end})
	}
	if kind == lexicon.Either {
		d.Assume("A jump with no kind is a snake if it goes down, and a ladder if it goes up.")
	}
}

// AddTyped adds the jumps in a text that is nothing but jumps, and returns them.
func (d *Draft) AddTyped(line int, typed string, kind lexicon.Kind) []phrase.Jump {
	if len(typed) > text.MaxLineBytes {
		d.Stop(line, text.ErrLongLine)
		return nil
	}
	jumps, otherWords := phrase.Jumps(typed, kind)
	d.IgnoreWordsAfterJump(line, otherWords)
	for _, j := range jumps {
		d.AddJump(j.Kind, syntax.At(line, syntax.Scalar, j.From), syntax.At(line, syntax.Scalar, j.To))
	}
	return jumps
}

// IgnoreWordsAfterJump warns of them, if there are any.
func (d *Draft) IgnoreWordsAfterJump(line int, otherWords string) {
	if otherWords != "" {
		d.Ignore(line, otherWords, "the words %.40q after the jump are ignored", otherWords)
	}
}

// Ends are the two ends of a jump, by the roles that their names gave them.
type Ends [lexicon.CellRole + 1]*syntax.Node

// AddEnds reports whether there was just one start and one end. With nothing else to go
// by, a top and a bottom are a ladder's.
func (d *Draft) AddEnds(ends Ends, kind lexicon.Kind) bool {
	start, end := ends[lexicon.BottomRole], ends[lexicon.TopRole]
	kind = cmp.Or(kind, d.FileKind)
	if kind == lexicon.SnakeKind {
		start, end = end, start
	} else if start != nil || end != nil {
		kind = lexicon.LadderKind
	}
	from, to := ends[lexicon.FromRole], ends[lexicon.ToRole]
	if from != nil && start != nil || to != nil && end != nil {
		return false
	}
	from = cmp.Or(from, start, ends[lexicon.CellRole])
	to = cmp.Or(to, end)
	if from == nil || to == nil {
		return false
	}
	d.AddJump(kind, *from, *to)
	return true
}

// Declared reads a jump's own word for its kind, which must agree with the list that it is in.
func (d *Draft) Declared(word syntax.Node, outer lexicon.Kind) lexicon.Kind {
	kind := d.KindOf(word.Text)
	switch {
	case word.Text == "" || word.Kind == syntax.Null:
	case kind == lexicon.Either:
		d.Faultf(word.Line(), "the type %.40q is not known: write snake or ladder; "+
			"other entities go under power_ups, skips, portals or custom in a YAML file", word.Text)
	case outer != lexicon.Either && kind != outer:
		d.Faultf(word.Line(), "a %v stands among the %vs: move it, or mend its type", kind, outer)
	default:
		return kind
	}
	return outer
}

// AddColumn adds to a list of starts, ends or types, which runs parallel to others.
func (d *Draft) AddColumn(role lexicon.Role, kind lexicon.Kind, values []syntax.Node) {
	d.columns[kind][role] = append(slices.Clip(d.columns[kind][role]), values...)
}

// JoinColumns makes jumps of the parallel lists so far.
func (d *Draft) JoinColumns() {
	for kind, columns := range d.columns {
		d.joinColumnsOf(lexicon.Kind(kind), columns[:])
	}
	clear(d.columns[:])
}

// joinColumnsOf takes the lists of one kind, by role.
func (d *Draft) joinColumnsOf(kind lexicon.Kind, columns [][]syntax.Node) {
	longest := slices.MaxFunc(columns, func(a, b []syntax.Node) int { return len(a) - len(b) })
	for _, column := range columns {
		if len(column) > 0 && len(column) < len(longest) {
			d.Stopf(column[0].Line(), "this list has %d, but the one that goes with it on line %d has %d: make them equally long",
				len(column), longest[0].Line(), len(longest))
		}
	}
	for i := 0; i < len(longest) && !d.Stopped; i++ {
		var ends Ends
		for role, column := range columns {
			if len(column) > 0 {
				ends[role] = &column[i]
			}
		}
		declared := kind
		if ends[lexicon.TypeRole] != nil {
			declared = d.Declared(*ends[lexicon.TypeRole], kind)
		}
		if !d.AddEnds(ends, declared) {
			d.Stopf(longest[0].Line(), "the lists here do not give one start and one end for each %v: "+
				"name them like from and to, or heads and tails", kind)
		}
	}
}

// Announce takes a file's own count of its snakes or ladders.
func (d *Draft) Announce(value syntax.Node, kind lexicon.Kind) {
	count, ok := d.Number(value, "the count of "+kind.String()+"s")
	d.Understood = true
	if !ok {
		return
	}
	d.Later(func(d *Draft) {
		found := d.Count(kind)
		if found != count && len(d.Faults) == 0 {
			d.Faultf(value.Line(), "the file announces %s but lists %d: mend the count or the list", words.Count(count, kind.String()), found)
		}
	})
}

// Count returns the number of jumps of a kind, or of all entities.
func (d *Draft) Count(kind lexicon.Kind) (count int) {
	if kind == lexicon.Either {
		return d.Entities()
	}
	if d.counted != d.Entities() {
		d.counted = d.Entities()
		d.counts = map[string]int{}
		for _, entity := range d.Layout.Entities {
			d.counts[entity.Kind()]++
		}
	}
	return d.counts[kind.String()]
}
