// Package boardfile reads and writes board files and saved games, and holds the
// built-in boards.
//
// Our own form, in YAML or JSON, is read by its grammar alone. Other YAML and JSON, XML,
// the constants of source code, tables, typed lists and the counted form of coding exercises
// are told apart by their content. What cannot be read for certain is refused, with the
// line and the way out. docs/board-files.md shows each shape.
package boardfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/boardfile/internal/draft"
	"github.com/snakes/snakes/boardfile/internal/guess"
	"github.com/snakes/snakes/boardfile/internal/lexicon"
	"github.com/snakes/snakes/boardfile/internal/ownform"
	"github.com/snakes/snakes/internal/houserule"
	"github.com/snakes/snakes/internal/syntax"
	"github.com/snakes/snakes/internal/text"
	"github.com/snakes/snakes/internal/words"
)

// A File is what a board file holds.
type File struct {
	Board   *snakes.Board
	Variant snakes.Variant
	Players []string // may be empty

	// Positions are head starts by seat, or nil. Give them to [snakes.Game.Place] before the start.
	Positions []int

	SecondsPerTurn float64 // the time of one roll, or 0

	// How the file was read. These are not written.
	Shape       string   // such as "YAML" or "a table", for people to read
	Assumptions []string // what the file left unsaid
	Notes       []string // what was read in a way that its author may not expect
	Warnings    []string // what was ignored, and where

	name   string
	rules  map[string]origin // by key
	stated draft.Stated
}

// An origin is where a rule was given, and as what.
type origin struct {
	Fault
	value string
}

// An Edit changes a layout after it is read and before it is checked, as the
// command's --size and --allow-first-cell do. A Size of 0 means that the file gave none.
type Edit func(*snakes.Layout)

// Load reads the board file at a path, with the pictures that it names in its folder. An error in its content is an [*Error].
func Load(path string, edits ...Edit) (*File, error) {
	return withOpen(path, func(r io.Reader) (*File, error) {
		return ReadAll([]Source{{Name: path, Reader: InFolder(r, filepath.Dir(path))}}, edits...)
	})
}

// Read reads a board file. The name is for messages. An error in its content is an [*Error].
// It opens no other file, so it takes pictures only as data: URLs; but see [InFolder].
func Read(r io.Reader, name string, edits ...Edit) (*File, error) {
	return ReadAll([]Source{{Name: name, Reader: r}}, edits...)
}

// ReadOwn is [Read] for a file that must be in our own form, such as one that a program wrote.
// It guesses nothing, and refuses what Read would ignore with a warning.
func ReadOwn(r io.Reader, name string, edits ...Edit) (*File, error) {
	d := draft.New()
	content := begin(d, Source{Name: name, Reader: r})
	if !d.Stopped {
		ownform.ReadOrRefuse(d, &syntax.Document{Text: content})
	}
	file, err := finish(d, edits)
	if err == nil && len(file.Warnings) > 0 {
		return nil, fileError(name, errors.New(strings.TrimPrefix(file.Warnings[0], name+", ")))
	}
	return file, err
}

// A Source is one of several files. Its name is for messages.
type Source struct {
	Name   string
	Reader io.Reader
}

// InFolder lets the board file that is read from r name pictures inside a folder.
func InFolder(r io.Reader, folder string) io.Reader { return inFolder{Reader: r, folder: folder} }

type inFolder struct {
	io.Reader
	folder string
}

// ReadAll reads several files as one board, such as snakes in one and ladders in another.
// Where a file does not say which it holds, its name may. An error in their content is an [*Error].
func ReadAll(sources []Source, edits ...Edit) (*File, error) {
	if len(sources) == 0 {
		sources = []Source{{}}
	}
	d := draft.New()
	var shapes []string
	for _, source := range sources {
		d.Shape = ""
		d.Several = len(sources) > 1
		if d.Several {
			d.FileKind = lexicon.Words(filepath.Base(source.Name)).Kind()
		}
		d = readOne(d, source)
		shapes = append(shapes, d.Shape)
	}
	d.Shape = words.List(slices.Compact(shapes), "and")
	return finish(d, edits)
}

// readOne guesses only at a file that is not in our own form.
func readOne(d *draft.Draft, source Source) *draft.Draft {
	content := begin(d, source)
	if d.Stopped {
		return d
	}
	doc := &syntax.Document{Text: text.WithoutFence(content)}
	isOurs := ownform.Read(d, doc)
	if isOurs {
		return d
	}
	if text.IsLesson(content) {
		d.Stopf(0, "this is a lesson, not a board file: print it by `snakes lesson FILE -o lesson.pdf`, "+
			"or open it on the page to play a table's board")
		return d
	}
	return guess.Read(d, doc)
}

// begin turns a draft to a file, and returns its text.
func begin(d *draft.Draft, source Source) string {
	located, _ := source.Reader.(inFolder)
	d.Folder = located.folder
	content, guessed, err := text.Decode(source.Reader)
	d.Begin(source.Name, content)
	if err != nil {
		d.Stop(0, err)
	} else if guessed {
		d.Assume("The file is not UTF-8, so it was read as Windows-1252.")
	}
	return content
}

func finish(d *draft.Draft, edits []Edit) (*File, error) {
	board := d.Finish(func(layout *snakes.Layout) {
		for _, edit := range edits {
			if edit != nil {
				edit(layout)
			}
		}
	})
	if board == nil {
		return nil, errorOf(d)
	}
	file := &File{
		Board:          board,
		Variant:        d.Variant,
		Players:        d.Players,
		Positions:      d.Positions,
		SecondsPerTurn: d.Seconds,
		Shape:          d.Shape,
		Assumptions:    d.Assumptions,
		Notes:          d.Notes,
		Warnings:       d.Warnings,
		name:           d.Files[0],
		rules:          map[string]origin{},
		stated:         d.Stated,
	}
	for _, rule := range houserule.All() {
		place, value := d.PlaceOf(rule.Key)
		file.rules[rule.Key] = origin{Fault: faultOf(d, draft.Fault{Place: place}), value: value}
	}
	return file, nil
}

// Contradicts reports whether the file that was read states a rule otherwise than a variant
// has it. The rule is named by its key, such as "dice" or "six_again". What the file leaves
// unsaid is no contradiction, though [File.Variant] has the base game's value for it.
func (f *File) Contradicts(key string, other snakes.Variant) bool {
	rule := houserule.Find(key)
	return f != nil && rule != nil && f.stated.Contradicts(*rule, f.Variant, other)
}

// Rules checks the file's variant against its board, as [snakes.NewRules] does,
// and names the file in an error.
func (f *File) Rules() (*snakes.Rules, error) {
	if f == nil {
		return nil, snakes.ErrNotMade
	}
	rules, err := snakes.NewRules(f.Board, f.Variant)
	if err == nil {
		return rules, nil
	}
	var fault Fault
	bad, isOfOneRule := errors.AsType[*snakes.RuleError](err)
	if isOfOneRule && f.rules[bad.Key].value == houserule.Find(bad.Key).Get(f.Variant) {
		fault = f.rules[bad.Key].Fault // otherwise the rule has been changed since
	}
	fault.Err = err
	return nil, &Error{File: f.name, Faults: []Fault{fault}}
}

func withOpen[T any](path string, read func(io.Reader) (*T, error)) (*T, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // only read from
	return read(f)
}
