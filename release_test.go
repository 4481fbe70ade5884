package snakes_test

import (
	"encoding"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/design"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/picture"
	"github.com/snakes/snakes/simulation"
)

// The comparison of the API cannot see this break: a method that marshals a released
// type changes its JSON, and hides the fields of a user's struct that embeds it.
func TestReleasedTypesGainNoMarshaller(t *testing.T) {
	for _, released := range []any{
		snakes.Turn{}, snakes.Step{}, snakes.Effect{}, snakes.Player{}, snakes.Variant{}, snakes.Layout{}, snakes.Fault{},
		snakes.Snake{}, snakes.Ladder{}, snakes.PowerUp{}, snakes.Skip{}, snakes.Portal{}, snakes.Custom{},
		snakes.Dice{}, snakes.Board{}, snakes.Rules{}, snakes.Game{}, snakes.Finished, snakes.Moved, snakes.OvershootWin, snakes.ThreeSixesOff,
		analysis.Report{}, analysis.Solo{}, analysis.Game{}, analysis.Cell{}, analysis.WhatIf{}, analysis.Distribution{},
		simulation.Result{}, simulation.Estimate{}, design.Order{}, design.Result{}, boardfile.File{}, picture.Options{},
		snakes.Action{}, snakes.Placement{}, snakes.Given{}, snakes.Question{}, snakes.Words{}, snakes.TurnDetail{}, snakes.DiceSpec{},
		snakes.Right, snakes.Joined, analysis.Entity{}, analysis.Position{}, analysis.Options{}, simulation.Options{}, boardfile.Source{},
		lesson.Order{}, lesson.Lesson{}, lesson.Sheet{}, picture.Geometry{}, picture.Point{}, picture.Rect{},
	} {
		switch reflect.New(reflect.TypeOf(released)).Interface().(type) {
		case json.Marshaler, encoding.TextMarshaler:
			t.Errorf("%T marshals itself", released)
		}
	}
}
