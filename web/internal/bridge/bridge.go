// Package bridge answers the page's requests, as JSON, through the library's public API.
// It keeps nothing that matters: each request brings its saved game or its lesson, so a
// worker can be replaced at any time.
package bridge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/snakes/snakes/analysis"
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
	decodeAndRun := func(text []byte) (any, error) {
		var request Request
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&request)
		if err != nil {
			return nil, err
		}
		return run(request)
	}
	return operation{request: reflect.TypeFor[Request](), result: reflect.TypeFor[Result](), run: decodeAndRun}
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
