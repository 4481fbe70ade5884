// Package draft collects what the readers find in a file, with the line that each part
// came from, and has the engine check it.
package draft

import (
	"cmp"
	"maps"
	"slices"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
)

// What the engine takes where a file says nothing.
var (
	UsualSize  = emptyBoard().Size()
	UsualSide  = emptyBoard().Columns()
	UsualSides = snakes.Variant{}.Dice.Spec().High // of a die
)

func emptyBoard() *snakes.Board {
	board, _ := snakes.NewBoard(snakes.Layout{}) // it has nothing that could be wrong
	return board
}

// A Draft is a board that is being read, from one file or several.
type Draft struct {
	Report
	Layout    snakes.Layout
	Variant   snakes.Variant
	Players   []string
	Positions []int
	Seconds   float64
	Stated    Stated // once it is finished

	Shape      string
	Folder     string       // of the file in hand, in which it may name pictures; empty for a stream
	IsSave     bool         // its pictures and its language stay the text that the engine carried
	Understood bool         // something in the file describes a board
	Several    bool         // the file in hand is one of several
	FileKind   lexicon.Kind // what the file's name says of its jumps, if it is one of several

	entityPlaces []Place
	labels       map[int]Place
	questions    map[int]question
	pictures     map[int]loadedPicture
	settings     map[string]setting // by key
	columns      [lexicon.LadderKind + 1][lexicon.CellRole + 1][]syntax.Node
	checks       []func(*Draft) // for when the whole board is known
	mayBeSize    []sizeDoubt
	suspects     []suspect
	passedOver   []syntax.Node // the first few things that were not understood
	others       int
	counts       map[string]int // of the first so many entities, by kind
	counted      int
	names        map[string]lexicon.Name
}

// A setting is a value that may be given only once.
type setting struct {
	place Place
	value string

	mayBePixels bool
}

// New returns an empty draft.
func New() *Draft {
	return &Draft{
		labels:    map[int]Place{},
		questions: map[int]question{},
		pictures:  map[int]loadedPicture{},
		settings:  map[string]setting{},
		names:     map[string]lexicon.Name{},
	}
}

// Clone returns a copy, on which to try one way of reading the file in hand.
func (d *Draft) Clone() *Draft {
	c := *d
	c.Report = d.clone()
	c.Layout.Entities = slices.Clip(d.Layout.Entities)
	c.Layout.Labels = maps.Clone(d.Layout.Labels)
	c.entityPlaces = slices.Clip(d.entityPlaces)
	c.checks = slices.Clip(d.checks)
	c.mayBeSize = slices.Clip(d.mayBeSize)
	c.passedOver = slices.Clip(d.passedOver)
	c.suspects = slices.Clip(d.suspects)
	c.labels = maps.Clone(d.labels)
	c.questions = maps.Clone(d.questions)
	c.settings = maps.Clone(d.settings)
	c.pictures = maps.Clone(d.pictures)
	return &c
}

// Name tells what a name means. A file may say the same few a million times.
func (d *Draft) Name(word string) lexicon.Name {
	name, known := d.names[word]
	if known {
		return name
	}
	name = lexicon.Read(word)
	if len(d.names) < maxOthers {
		d.names[word] = name
	}
	return name
}

// KindOf reads a word for a kind of jump.
func (d *Draft) KindOf(word string) lexicon.Kind {
	if word == "" || text.HasDigit(word[:1]) {
		return lexicon.Either
	}
	return d.Name(word).Kind
}

// Size returns the number of cells, as far as it is known.
func (d *Draft) Size() int { return cmp.Or(d.Layout.Size, UsualSize) }

// Entities returns the number of entities so far.
func (d *Draft) Entities() int { return len(d.entityPlaces) }

// Add adds an entity.
func (d *Draft) Add(line int, entity snakes.Entity) {
	if d.Entities() >= snakes.MaxCells {
		d.Stop(line, ErrManyEntities)
		return
	}
	d.Layout.Entities = append(d.Layout.Entities, entity)
	d.entityPlaces = append(d.entityPlaces, d.place(line))
	d.Understood = true
}

// AddLabel puts text on a cell. An empty label that is not written out is none.
func (d *Draft) AddLabel(line, cell int, label string, written bool) {
	first, isTaken := d.labels[cell]
	if isTaken {
		d.Faultf(line, "cell %d already has a label, on %s: keep one", cell, d.where(first))
	} else if len(d.labels) > snakes.MaxCells {
		d.Stop(line, ErrManyEntities)
	}
	d.labels[cell] = d.place(line)
	if written {
		if d.Layout.Labels == nil {
			d.Layout.Labels = map[int]string{}
		}
		d.Layout.Labels[cell] = label
	}
}

// CountOther keeps a large file that is no board from being read to its end.
func (d *Draft) CountOther(line int) {
	d.others++
	if d.others > maxOthers {
		d.Stop(line, errManyOthers)
	}
}

// Later puts off a check until the whole board is known. It runs as if on the present file.
func (d *Draft) Later(check func(*Draft)) {
	file := d.file
	d.checks = append(d.checks, func(d *Draft) {
		d.file = file
		check(d)
	})
}
