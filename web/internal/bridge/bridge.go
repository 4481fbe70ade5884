// Package bridge answers the page's requests, as JSON, through the library's public API.
// It keeps nothing that matters: each request brings its saved game or its board, so a
// worker can be replaced at any time.
package bridge

import (
	"encoding/json"
	"fmt"

	"github.com/snakes/snakes"
	"github.com/snakes/snakes/analysis"
	"github.com/snakes/snakes/questions"
)

// maxCells is the largest board that the page shows.
const maxCells = 400

// A Bridge answers one request at a time. Its zero value is ready.
type Bridge struct{ tracker analysis.Tracker }

// A request has the fields that its Op needs. page/protocol.ts lists them.
type request struct {
	Op        string
	Name      string
	Save      string
	Board     json.RawMessage // a board file
	Boards    []json.RawMessage
	Players   []string
	Computers []string
	Seed      uint64 `json:",string"`
	Roll      int
	Right     *bool

	Seats, Tables    int
	Minutes, Seconds float64
	Paper            string
	LowInk, ClassSet bool

	Questions   []snakes.Question
	Corrections questions.Corrections

	file []byte
}

// Call returns {"result": …} or {"error": "…"}.
func (h *Bridge) Call(message, file []byte) []byte {
	r := request{file: file}
	var result any
	err := json.Unmarshal(message, &r)
	if err == nil {
		result, err = h.answer(r)
	}
	var reply []byte
	if err == nil {
		reply, err = json.Marshal(map[string]any{"result": result})
	}
	if err != nil {
		reply, _ = json.Marshal(map[string]string{"error": err.Error()}) // text always encodes
	}
	return reply
}

func (h *Bridge) answer(r request) (any, error) {
	operation := map[string]func(request) (any, error){
		"new": newGame, "view": play, "roll": play, "undo": play, "join": play, "leave": play, "odds": h.odds,
		"builtins": builtins, "open": open, "yaml": asYAML, "questions": readQuestions, "order": order,
		"picture": draw, "figures": figures, "print": printPages,
	}[r.Op]
	if operation == nil {
		return nil, fmt.Errorf("the request %q is not known", r.Op)
	}
	return operation(r)
}
