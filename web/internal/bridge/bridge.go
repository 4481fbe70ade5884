// Package bridge answers the page's requests, as JSON, through the library's public API.
// It keeps nothing that matters: each request brings its saved game or its lesson, so a
// worker can be replaced at any time.
package bridge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/boardfile"
	"github.com/snakes/snakes/host"
	"github.com/snakes/snakes/lesson"
	"github.com/snakes/snakes/narration"
)

// maxCells is the largest board that the page shows.
const maxCells = lesson.MaxCells

// A Bridge answers one request at a time. Its zero value is ready.
type Bridge struct {
	tracker analysis.Tracker

	// These came with the request in hand.
	language narration.Language
	file     []byte
}

// operations lists what the page may ask. A test writes page/protocol.ts from their types.
func (b *Bridge) operations() map[string]operation {
	return map[string]operation{
		"menu":      operationOf(b.offerMenu),
		"dice":      operationOf(rangeOfDice),
		"new":       operationOf(b.newGame),
		"view":      operationOf(b.reopen),
		"roll":      operationOf(b.roll),
		"real":      operationOf(b.rollReal),
		"answer":    operationOf(b.answer),
		"choose":    operationOf(b.choose),
		"computer":  operationOf(b.playComputer),
		"undo":      operationOf(b.undo),
		"join":      operationOf(b.join),
		"leave":     operationOf(b.leave),
		"again":     operationOf(b.playAgain),
		"estimate":  operationOf(b.estimate),
		"exact":     operationOf(b.exact),
		"open":      operationOf(b.open),
		"yaml":      operationOf(asYAML),
		"questions": operationOf(b.readQuestions),
		"drill":     operationOf(drill),
		"order":     operationOf(b.makeLesson),
		"gather":    operationOf(gather),
		"lesson":    operationOf(b.viewLesson),
		"revise":    operationOf(b.revise),
		"photo":     operationOf(b.checkPhoto),
		"picture":   operationOf(b.draw),
		"figures":   operationOf(b.measure),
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

// Call returns {"result": …} or {"fault": …}, worded in the language.
func (b *Bridge) Call(name, language string, request, file []byte) []byte {
	b.language = narration.Language(language)
	b.file = file
	defer func() { b.file = nil }()
	reply, err := b.call(name, request)
	if err == nil {
		return reply
	}
	reply, _ = json.Marshal(map[string]any{"fault": b.faultOf(err)}) // text always encodes
	return reply
}

func (b *Bridge) faultOf(err error) *fault {
	worded, isWorded := errors.AsType[*fault](err)
	size, isTooLarge := errors.AsType[tooLarge](err)
	unread, isOfAFile := errors.AsType[*boardfile.Error](err)
	bad, isOfABoard := errors.AsType[*snakes.BoardError](err)
	refusal, isOfAMatch := errors.AsType[*host.Refusal](err)
	switch {
	case isWorded:
		return worded
	case isTooLarge:
		return &fault{Text: size.in(b.language)}
	case isOfAFile && b.isInEnglish():
		return &fault{Text: err.Error()}
	case isOfAFile:
		return &fault{Text: b.language.Say("page.file_unread", unread.File, err.Error())}
	case isOfABoard:
		return b.withWayOut(bad)
	case isOfAMatch:
		return &fault{Text: refusal.Line}
	default:
		return &fault{Text: b.language.Refusal(err)}
	}
}

func (b *Bridge) isInEnglish() bool {
	return cmp.Or(b.language, narration.English) == narration.English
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
