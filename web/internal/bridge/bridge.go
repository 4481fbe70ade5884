// Package bridge answers the page's requests, as JSON, through the library's public API.
// It keeps nothing that matters: each request brings its saved game or its lesson, so a
// worker can be replaced at any time.
package bridge

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
)

// maxCells is the largest board that the page shows.
const maxCells = lesson.MaxCells

// A Bridge answers one request at a time. Its zero value is ready.
type Bridge struct {
	tracker analysis.Tracker
	file    []byte // that came with the request in hand
}

// operations lists what the page may ask. A test writes page/protocol.ts from their types.
func (b *Bridge) operations() map[string]operation {
	return map[string]operation{
		"menu":      operationOf(offerMenu),
		"dice":      operationOf(rangeOfDice),
		"new":       operationOf(newGame),
		"view":      operationOf(reopen),
		"roll":      operationOf(roll),
		"real":      operationOf(rollReal),
		"answer":    operationOf(answer),
		"choose":    operationOf(choose),
		"computer":  operationOf(playComputer),
		"undo":      operationOf(undo),
		"join":      operationOf(join),
		"leave":     operationOf(leave),
		"again":     operationOf(playAgain),
		"estimate":  operationOf(estimate),
		"exact":     operationOf(b.exact),
		"open":      operationOf(b.open),
		"yaml":      operationOf(asYAML),
		"questions": operationOf(b.readQuestions),
		"drill":     operationOf(drill),
		"order":     operationOf(makeLesson),
		"gather":    operationOf(gather),
		"lesson":    operationOf(viewLesson),
		"revise":    operationOf(revise),
		"picture":   operationOf(draw),
		"figures":   operationOf(measure),
		"print":     operationOf(b.printPages),
	}
}

type operation struct {
	request, result reflect.Type
	run             func(request []byte) (any, error)
}

func operationOf[Request, Result any](run func(Request) (Result, error)) operation {
	return operation{reflect.TypeFor[Request](), reflect.TypeFor[Result](), func(text []byte) (any, error) {
		var request Request
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&request)
		if err != nil {
			return nil, err
		}
		return run(request)
	}}
}

// A fault is a refusal for the page to show, and the field of its form that is to blame.
type fault struct {
	Text  string
	Field string  // the name of the field, or ""
	Index int     // among the fields of that name
	Value float64 // what the way out needs: a cell, or a time that can be met
}

func (f *fault) Error() string { return f.Text }

// blame ties a host's refusal to a field.
func blame(field string, err error) error {
	refusal, isRefusal := errors.AsType[*host.Refusal](err)
	if !isRefusal {
		return err
	}
	return &fault{Text: refusal.Line, Field: field, Index: refusal.Index}
}

// Call returns {"result": …} or {"fault": …}.
func (b *Bridge) Call(name string, request, file []byte) []byte {
	b.file = file
	defer func() { b.file = nil }()
	reply, err := b.call(name, request)
	if err == nil {
		return reply
	}
	refused, isFault := errors.AsType[*fault](err)
	if !isFault {
		refused = &fault{Text: narration.Refusal(err)}
	}
	reply, _ = json.Marshal(map[string]any{"fault": refused}) // text always encodes
	return reply
}

func (b *Bridge) call(name string, request []byte) ([]byte, error) {
	operation, isKnown := b.operations()[name]
	if !isKnown {
		return nil, fmt.Errorf("the request %q is not known", name)
	}
	result, err := operation.run(request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(map[string]any{"result": result})
}
