// Package boardfile reads and writes board files and saved games, and holds the
// built-in boards.
//
// It reads YAML, JSON, tables, typed lists and the counted form of coding
// exercises, and tells them apart by their content. What it cannot read for
// certain it refuses, with the line and the way out. docs/board-files.md shows
// each shape.
package boardfile

import (
	"errors"
	"io"
	"os"

	"github.com/snakes/snakes"
)

// A File is what a board file holds.
type File struct {
	Board   *snakes.Board
	Variant snakes.Variant
	Players []string // may be empty

	// Positions are head starts by seat, or nil. Give them to [snakes.Game.Place] before the start.
	Positions []int

	// How the file was read. These are not written.
	Shape       string   // such as "YAML" or "a table", for people to read
	Assumptions []string // what the file left unsaid
	Warnings    []string // what was ignored, and where

	name     string
	settings map[string]setting // by our own key
}

// An Edit changes a layout after it is read and before it is checked, as the
// command's --size and --allow-first-cell do. A Size of 0 means that the file gave none.
type Edit func(*snakes.Layout)

// Load reads the board file at a path. An error in its content is an [*Error].
func Load(path string, edits ...Edit) (*File, error) {
	return withOpen(path, func(r io.Reader) (*File, error) { return Read(r, path, edits...) })
}

// Read reads a board file. The name is for messages. An error in its content is an [*Error].
func Read(r io.Reader, name string, edits ...Edit) (*File, error) {
	d := newDraft(name)
	if text, ok := d.decode(r); ok {
		d = d.readAnyShape(text)
	}
	return d.finish(edits)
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
	fault := Fault{Err: err}
	if bad, ok := errors.AsType[*snakes.RuleError](err); ok {
		fault.Line = f.settings[bad.Key].line
	}
	return nil, &Error{f.name, []Fault{fault}}
}

func withOpen[T any](path string, read func(io.Reader) (*T, error)) (*T, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // only read from
	return read(f)
}
